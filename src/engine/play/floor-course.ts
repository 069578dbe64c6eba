/**
 * The course of any maze of cells. A spot is a cell, plus the number of cells times the keys held,
 * with one bit for each lock. A move is the number of its direction, from 0 for up.
 */
import { bestMoves } from './course-search.ts';
import {
  angleBetween,
  bearingOf,
  BEARINGS,
  type Course,
  type Exit,
  type Sight,
  type Spot,
  type Thing,
} from './course.ts';
import { MUD_STEPS, type FloorPlan } from './floor-plan.ts';
import { centreOf, passagesOf, greatest } from './graph.ts';
import { once } from './puzzle.ts';

type Cells = Pick<FloorPlan, 'passages'>;

export const keysOf = ({ passages }: Cells, spot: Spot): number =>
  Math.floor(spot / passages.count);

export function holdsKey(cells: Cells, spot: Spot, lock: number): boolean {
  return (keysOf(cells, spot) & (1 << lock)) !== 0;
}

/** Enough cells to show every way that a tiling's exits face, whatever their walls. */
const SAMPLED_CELLS = 400;

export function floorCourse(plan: FloorPlan): Course {
  const { width, height, rings, start, features } = plan;
  const { count } = plan.passages;
  const slips = new Set(plan.slips?.map(([from, to]) => from * count + to));
  const known = new Map<number, Exit[]>();
  const cellOf = (spot: Spot): number => spot % count;
  const isDoor = (spot: Spot): boolean => plan.doors.includes(cellOf(spot));

  function passagesAt(cell: number): Exit[] {
    const exits = known.get(cell) ?? findExits(plan, cell);
    known.set(cell, exits);
    return exits;
  }

  function exitsOf(spot: Spot): Exit[] {
    const cell = cellOf(spot);
    return passagesAt(cell).flatMap((exit) => {
      if (slips.has(cell * count + exit.to)) return { ...exit, to: spot, slip: exit.to };
      const feature = features?.get(exit.to);
      const to = spot - cell + exit.to;
      if (feature?.kind === 'mud') return { ...exit, to, weight: MUD_STEPS };
      if (!feature || holdsKey(plan, spot, feature.lock)) return { ...exit, to };
      if (feature.kind === 'gate') return [];
      return { ...exit, to: to + count * (1 << feature.lock) };
    });
  }

  const compass = once(() => {
    const sample = Array.from({ length: Math.min(count, SAMPLED_CELLS) }, (_, cell) => cell);
    return [...new Set(sample.flatMap(passagesAt).map(({ bearing }) => bearing))];
  });
  return {
    width,
    height,
    rings,
    start,
    exitsOf,
    isDoor,
    cellOf,
    pitch: 1,
    doors: plan.doors.map((door) => centreOf(plan, door)),
    // A referee never asks for it.
    get compass() {
      return compass();
    },
    isStop: () => true,
    pointOf: (spot) => centreOf(plan, cellOf(spot)),
    sightsFrom: (spot) => sightsOn(plan, spot, passagesAt(cellOf(spot))),
    routeFrom: (spot) => bestMoves({ exitsOf, isDoor }, spot),
  };
}

/** Each passage takes the nearest direction that is still free. Only on rings do two compete. */
function findExits(plan: FloorPlan, cell: number): Exit[] {
  const ways = plan.answers?.flatMap(({ from, to }) => (from === cell ? to : []));
  const pairs = (ways ?? passagesOf(plan, cell)).flatMap((to) => {
    const exact = bearingOf(centreOf(plan, cell), centreOf(plan, to));
    // Rounded, since runtimes differ in the last digits, and a saved walk must mean the same in all.
    const missOf = (bearing: number): number => Math.round(angleBetween(bearing, exact) * 100);
    return BEARINGS.map((bearing, eighth) => ({ to, eighth, miss: missOf(bearing) }));
  });
  const exits: Exit[] = [];
  for (let free = pairs; free.length > 0;) {
    const { to, eighth } = greatest(free, ({ miss }) => -miss);
    exits.push({ move: String(eighth), bearing: BEARINGS[eighth], weight: 1, to });
    free = free.filter((pair) => pair.to !== to && pair.eighth !== eighth);
  }
  return exits.sort((one, other) => one.bearing - other.bearing);
}

function sightsOn(plan: FloorPlan, spot: Spot, passages: readonly Exit[]): Sight[] {
  const { crossings, features, labels, answers, isDark } = plan;
  const here = spot % plan.passages.count;

  function thingsOn(cell: number): Thing[] {
    const things: Thing[] = crossings.has(cell) ? [{ kind: 'underpass' }] : [];
    const feature = features?.get(cell);
    if (feature?.kind === 'mud') things.push(feature);
    else if (feature) things.push({ ...feature, isHeld: holdsKey(plan, spot, feature.lock) });
    // Where the ways out carry answers, those are read in place of the cells beyond.
    const answer = answers?.find(({ from, to }) => from === here && to === cell);
    const text = cell === here || !answers ? labels?.[cell] : answer?.text;
    return text ? [...things, { kind: 'text', text }] : things;
  }

  const keys = [...(isDark ? [] : (features ?? []))].flatMap(([cell, feature]): Sight[] =>
    feature.kind === 'key' && !holdsKey(plan, spot, feature.lock)
      ? [{ ...feature, isHeld: false, at: centreOf(plan, cell) }]
      : [],
  );
  return [
    ...([...crossings.values()].includes(here) ? [{ kind: 'bridge' } as const] : []),
    ...thingsOn(here),
    ...passages.flatMap(({ to, bearing }) => thingsOn(to).map((thing) => ({ ...thing, bearing }))),
    ...keys,
  ];
}
