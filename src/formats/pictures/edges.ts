/** Where walls begin and end along each axis. A square grid has them only at regular places. */
import { lengthOf, type Area, type Ink } from './ink.ts';

export interface Edge {
  /** Counted from the start of the area. The edge lies before this pixel. */
  readonly at: number;
  /** In how many lines a wall begins here, and in how many one ends. */
  readonly begins: number;
  readonly ends: number;
}

export interface Axis {
  readonly from: number;
  readonly length: number;
  readonly edges: Edge[];
  /** The thickness of the outer wall that the axis begins with. */
  readonly wall: number;
  /** The share of the stretches of floor that have each length. */
  readonly corridors: Float64Array;
}

export function axesOf(ink: Ink, area: Area): [across: Axis, down: Axis] {
  return [axisOf(ink, area.x, area.y, 1, ink.width), axisOf(ink, area.y, area.x, ink.width, 1)];
}

function axisOf(
  { pixels }: Ink,
  along: Area['x'],
  lines: Area['x'],
  step: number,
  lineStep: number,
): Axis {
  const length = lengthOf(along);
  const [begins, ends, corridors] = [0, 1, 2].map(() => new Float64Array(length + 1));
  const walls: number[] = [];
  for (let line = lines[0]; line < lines[1]; line++) {
    const first = line * lineStep + along[0] * step;
    let since = 0;
    for (let at = 1, pixel = first + step; at < length; at++, pixel += step) {
      if (pixels[pixel] === pixels[pixel - step]) continue;
      if (pixels[pixel]) {
        begins[at]++;
        corridors[at - since]++;
      } else {
        ends[at]++;
        if (since <= 1) walls.push(at);
      }
      since = at;
    }
  }
  const count = corridors.reduce((sum, some) => sum + some, 0);
  return {
    from: along[0],
    length,
    edges: Array.from(begins, (some, at) => ({ at, begins: some, ends: ends[at] })).filter(
      (edge) => weightOf(edge) > 0,
    ),
    // In the longer ones an inner wall joins on.
    wall: walls.sort((a, b) => a - b).at(walls.length / 5) ?? 0,
    corridors: corridors.map((some) => some / count),
  };
}

/** Whether at most the share `allowed` of the edges is out of place. It gives up as soon as it knows. */
export function edgesFit(
  { edges }: Axis,
  total: number,
  allowed: number,
  misses: (edge: Edge) => number,
): boolean {
  let left = allowed * total;
  return edges.every((edge) => (left -= misses(edge)) >= 0);
}

/** In how many lines a wall begins or ends at an edge. */
export const weightOf = ({ begins, ends }: Edge): number => begins + ends;

export function edgeCount({ edges }: Axis): number {
  return edges.reduce((sum, edge) => sum + weightOf(edge), 0);
}
