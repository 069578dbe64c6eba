/** Keys, gates and mud as layers. A lock is told by its shape as well as its colour. */
import { centreOf } from '../play/graph.ts';
import type { FloorPlan } from '../play/floor-plan.ts';
import type { Position } from '../tiles/schema.ts';
import type { Layer } from './drawing.ts';
import { circles, rectangle, type Path, type Pen } from './paths.ts';

const LOCK_INKS = ['lock0', 'lock1', 'lock2'] as const;
const GATE_RADIUS = 0.4;

/** A circle, a square or a triangle. All go clockwise, so that parts which overlap stay filled. */
function lockShape(pen: Pen, lock: number, { x, y }: Position, radius: number): void {
  if (lock === 0) circles([{ x, y }], radius)(pen);
  else if (lock === 1)
    rectangle(pen, x - 0.9 * radius, y - 0.9 * radius, 1.8 * radius, 1.8 * radius);
  else {
    pen.moveTo(x, y - 1.15 * radius);
    pen.lineBy(1.15 * radius, 2 * radius);
    pen.lineBy(-2.3 * radius, 0);
    pen.close();
  }
}

const bowOf = ({ x, y }: Position): Position => ({ x: x - 0.19, y });

function keyShape(pen: Pen, lock: number, at: Position): void {
  lockShape(pen, lock, bowOf(at), 0.23);
  rectangle(pen, at.x - 0.1, at.y - 0.05, 0.54, 0.1);
  for (const tooth of [0.18, 0.34]) rectangle(pen, at.x + tooth, at.y, 0.1, 0.2);
}

/** One key, round the point (0, 0). */
export function keyLayers(lock: number): Layer[] {
  const at = { x: 0, y: 0 };
  return [
    { name: LOCK_INKS[lock], path: (pen) => keyShape(pen, lock, at) },
    { name: 'paper', path: (pen) => lockShape(pen, lock, bowOf(at), 0.1) },
  ];
}

function puddle({ x, y }: Position): Path {
  const blobs = [
    { x: x - 0.13, y: y + 0.05 },
    { x: x + 0.08, y: y - 0.1 },
    { x: x + 0.12, y: y + 0.11 },
  ];
  return circles(blobs, 0.23);
}

/** A key that is held is gone, and its gates are only outlines. */
export function featureLayers(plan: FloorPlan, isHeld: (lock: number) => boolean): Layer[] {
  const paths = new Map<Layer['name'], Path[]>();
  const add = (name: Layer['name'], path: Path): void =>
    void paths.set(name, [...(paths.get(name) ?? []), path]);
  const holes: Path[] = [];

  for (const [cell, feature] of plan.features ?? []) {
    const at = centreOf(plan, cell);
    if (feature.kind === 'mud') {
      add('mud', puddle(at));
      continue;
    }
    const { kind, lock } = feature;
    if (kind === 'gate') {
      add(isHeld(lock) ? 'edge' : LOCK_INKS[lock], (pen) => lockShape(pen, lock, at, GATE_RADIUS));
      if (!isHeld(lock))
        holes.push(circles([at], 0.09), (pen) => rectangle(pen, at.x - 0.05, at.y, 0.1, 0.22));
    } else if (!isHeld(lock)) {
      add(LOCK_INKS[lock], (pen) => keyShape(pen, lock, at));
      holes.push((pen) => lockShape(pen, lock, bowOf(at), 0.1));
    }
  }
  for (const hole of holes) add('paper', hole);

  return [...paths].map(([name, parts]) => ({
    name,
    path: (pen) => parts.forEach((part) => part(pen)),
    ...(name === 'edge' && { lineWidth: 0.05 }),
  }));
}
