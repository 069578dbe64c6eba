import type { Random } from '#engine/random.ts';
import { WRONG_DOOR_MARGIN_PERCENT, type LevelRules } from '../levels.ts';
import { positionOf } from '../schema.ts';
import type { Survey } from './survey.ts';

/** Doors keep at least this share of an even spacing between them, so they don't bunch up. */
const SPACING_SHARE = 1 / 4;

/** A tile of the border where a door can go. */
interface Slot {
  /** Counted clockwise from the top left. */
  readonly index: number;
  readonly tile: number;
  readonly steps: number;
  readonly junctions: number;
  /** |dx| + |dy| from the start. */
  readonly crowFlight: number;
}

/** Door tiles that meet the level's rules, or nothing when this start has none. */
export function chooseDoors(
  rules: LevelRules,
  start: number,
  survey: Survey,
  random: Random,
): number[] | undefined {
  const border = slotsOf(rules.size, start, survey);
  const slots = Array.from(random.permutation(border.length), (index) => border[index]);
  const spacing = Math.floor((slots.length / rules.doors) * SPACING_SHARE);
  const areApart = (one: Slot, other: Slot): boolean => {
    const gap = Math.abs(one.index - other.index);
    return Math.min(gap, slots.length - gap) >= spacing;
  };

  for (const right of slots) {
    const { steps, junctions, crowFlight } = right;
    if (steps < rules.minSteps || steps > rules.maxSteps || junctions < rules.minJunctions)
      continue;
    const wrong = slots.filter(
      (slot) => slot.steps * 100 >= steps * (100 + WRONG_DOOR_MARGIN_PERCENT),
    );
    const doors = [right];
    if (rules.hasDecoy) {
      const decoy = wrong.find((slot) => slot.crowFlight < crowFlight && areApart(slot, right));
      if (!decoy) continue;
      doors.push(decoy);
    }
    for (const slot of wrong) {
      if (doors.every((door) => areApart(slot, door))) doors.push(slot);
      if (doors.length === rules.doors) return doors.map(({ tile }) => tile);
    }
  }
  return undefined;
}

function slotsOf(size: number, start: number, survey: Survey): Slot[] {
  const corners = [0, size - 1, size * size - 1, size * (size - 1)];
  const clockwise = [1, size, -1, -size];
  const from = positionOf(start, size);
  const slots: Slot[] = [];
  for (let side = 0; side < 4; side++) {
    for (let offset = 1; offset < size; offset += 2) {
      const tile = corners[side] + offset * clockwise[side];
      const cellInside = tile + clockwise[(side + 1) % 4];
      const { x, y } = positionOf(tile, size);
      const crowFlight = Math.abs(x - from.x) + Math.abs(y - from.y);
      const steps = survey.steps[cellInside] + 1;
      const junctions = survey.junctions[cellInside];
      slots.push({ index: slots.length, tile, steps, junctions, crowFlight });
    }
  }
  return slots;
}
