/** A maze that was traced from a picture, as lines alone. */
import type { Drawing, Layer } from '../drawing/drawing.ts';
import { circles } from '../drawing/paths.ts';
import { traced } from '../drawing/tracer.ts';
import type { FloorPlan } from '../play/floor-plan.ts';
import { floorPuzzle } from '../play/floor-puzzle.ts';
import { CellsBuilder, stepsFrom } from '../play/graph.ts';
import type { Puzzle } from '../play/puzzle.ts';
import type { Position } from '../tiles/schema.ts';

/** A sketch's points are whole numbers, of which this many make one step. */
export const SKETCH_UNIT = 16;

export interface Sketch {
  readonly walls: readonly (readonly Position[])[];
  /** The pawn stands on each of their points. Lines meet where they have the same point. */
  readonly corridors: readonly (readonly Position[])[];
  readonly start: Position;
  readonly goal: Position;
}

const MOST_PASSAGES = 8;
const MARGIN = 0.7;
const WALL_WIDTH = 0.13;

const inSteps = ({ x, y }: Position): Position => ({ x: x / SKETCH_UNIT, y: y / SKETCH_UNIT });

/** Nothing, unless its corridors lead from the start to a goal that is somewhere else. */
export function sketchPuzzle(sketch: Sketch): Puzzle | undefined {
  const plan = planOf(sketch);
  if (!plan) return undefined;
  const { width, height } = plan;
  const walls = traced((tracer) => {
    for (const line of sketch.walls) {
      line.map(inSteps).forEach((point, at) => (at ? tracer.to(point) : tracer.from(point)));
    }
  });
  const layers: Layer[] = [
    { name: 'walls', path: walls, lineWidth: WALL_WIDTH },
    { name: 'start', path: circles([inSteps(sketch.start)], 0.2), lineWidth: 0.1 },
    { name: 'doors', path: circles([inSteps(sketch.goal)], 0.3) },
  ];
  const box = { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  return floorPuzzle(plan, { screen: (): Drawing => ({ box, layers, isFine: true }) });
}

function planOf({ walls, corridors, start, goal }: Sketch): FloorPlan | undefined {
  const cells: { point: Position; beside: Set<number> }[] = [];
  const numbers = new Map<string, number>();
  function cellAt(point: Position): number {
    const key = `${point.x},${point.y}`;
    const cell = numbers.get(key) ?? cells.push({ point: inSteps(point), beside: new Set() }) - 1;
    numbers.set(key, cell);
    return cell;
  }
  const [first, door] = [cellAt(start), cellAt(goal)];
  for (const line of corridors.map((points) => points.map(cellAt))) {
    line.slice(1).forEach((cell, before) => {
      if (cell === line[before]) return;
      cells[cell].beside.add(line[before]);
      cells[line[before]].beside.add(cell);
    });
  }
  if (cells.some(({ beside }) => beside.size > MOST_PASSAGES)) return undefined;

  const builder = new CellsBuilder(cells.length, MOST_PASSAGES);
  for (const { point, beside } of cells) {
    builder.addCell(point.x, point.y);
    for (const next of beside) builder.addSide(next);
  }
  const passages = builder.finish();
  if (stepsFrom(passages, first)[door] < 1) return undefined;
  const points = [...walls, ...corridors].flat();
  const extent = (axis: 'x' | 'y'): number =>
    points.reduce((most, point) => Math.max(most, point[axis] / SKETCH_UNIT), 1);
  return {
    tiling: 'traced',
    width: extent('x'),
    height: extent('y'),
    passages,
    x: passages.x,
    y: passages.y,
    start: first,
    doors: [door],
    crossings: new Map(),
  };
}
