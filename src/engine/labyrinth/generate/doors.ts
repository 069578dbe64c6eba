import type { Random } from '../../random.ts';
import { WRONG_DOOR_MARGIN_PERCENT, type LevelRules } from '../levels.ts';
import { cellsAcross } from './carve.ts';
import type { Survey } from './survey.ts';

/** Doors keep at least this share of an even spacing between them, so they don't bunch up. */
const SPACING_SHARE = 1 / 4;

/** The places where a door can go, called slots, clockwise from the top left. */
interface Border {
  readonly tiles: Int32Array;
  readonly steps: Int32Array;
  readonly junctions: Int32Array;
  /** |dx| + |dy| from the start. */
  readonly crowFlight: Int32Array;
}

/** Door tiles that meet the level's rules, or nothing when this start has none. */
export function chooseDoors(
  rules: LevelRules,
  start: number,
  survey: Survey,
  random: Random,
): number[] | undefined {
  const border = measureBorder(rules.size, start, survey);
  const order = random.permutation(border.tiles.length);
  const spacing = Math.floor((order.length / rules.doors) * SPACING_SHARE);
  const nearSlots: number[] = [];
  const farSlots: number[] = [];
  for (let index = 0; index < order.length; index++) {
    const slot = order[index];
    const steps = border.steps[slot];
    if (steps < rules.minSteps) continue;
    if (steps <= rules.maxSteps && border.junctions[slot] >= rules.minJunctions)
      nearSlots.push(slot);
    if (isFarEnough(steps, rules.minSteps)) farSlots.push(slot);
  }

  for (const rightDoor of nearSlots) {
    const slots = [rightDoor];
    if (rules.hasDecoy) {
      // The second door is the decoy: it looks nearer than the right one, and is further to walk.
      addWrongDoors(slots, 2, farSlots, border, spacing, border.crowFlight[rightDoor]);
      if (slots.length < 2) continue;
    }
    addWrongDoors(slots, rules.doors, farSlots, border, spacing, Infinity);
    if (slots.length === rules.doors) return slots.map((slot) => border.tiles[slot]);
  }
  return undefined;
}

function measureBorder(size: number, start: number, survey: Survey): Border {
  const perSide = cellsAcross(size);
  const tiles = new Int32Array(4 * perSide);
  const steps = new Int32Array(4 * perSide);
  const junctions = new Int32Array(4 * perSide);
  const crowFlight = new Int32Array(4 * perSide);
  const corners = [0, size - 1, size * size - 1, size * (size - 1)];
  const clockwise = [1, size, -1, -size];
  const startX = start % size;
  const startY = Math.floor(start / size);

  for (let side = 0, slot = 0; side < 4; side++) {
    for (let offset = 1; offset < size; offset += 2, slot++) {
      const tile = corners[side] + offset * clockwise[side];
      const cellInside = tile + clockwise[(side + 1) % 4];
      tiles[slot] = tile;
      steps[slot] = survey.steps[cellInside] + 1;
      junctions[slot] = survey.junctions[cellInside];
      crowFlight[slot] =
        Math.abs((tile % size) - startX) + Math.abs(Math.floor(tile / size) - startY);
    }
  }
  return { tiles, steps, junctions, crowFlight };
}

/** Fills `slots`, whose first is the right door, up to `count` from the candidates. */
function addWrongDoors(
  slots: number[],
  count: number,
  candidates: number[],
  border: Border,
  spacing: number,
  closerThan: number,
): void {
  for (let index = 0; index < candidates.length && slots.length < count; index++) {
    const slot = candidates[index];
    if (!isFarEnough(border.steps[slot], border.steps[slots[0]])) continue;
    if (border.crowFlight[slot] >= closerThan) continue;
    if (isClear(slot, slots, spacing, border.tiles.length)) slots.push(slot);
  }
}

function isFarEnough(steps: number, bestSteps: number): boolean {
  return steps * 100 >= bestSteps * (100 + WRONG_DOOR_MARGIN_PERCENT);
}

function isClear(slot: number, taken: number[], spacing: number, slotCount: number): boolean {
  for (const other of taken) {
    const apart = Math.abs(slot - other);
    if (Math.min(apart, slotCount - apart) < spacing) return false;
  }
  return true;
}
