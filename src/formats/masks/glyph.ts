/** Fills a letter's outline with arithmetic alone, so that every runtime sets the same pixels. */
import type { PathCommand } from '@cantoo/fontkit';
import type { Position } from '#engine/tiles/schema.ts';
import type { Bitmap } from '#engine/cells/masks/bitmap.ts';

type Edge = readonly [from: Position, to: Position];

const CHORDS_PER_CURVE = 6;

/** Pixels side by side, from `left` up to but without `right`. */
export interface PixelRun {
  readonly row: number;
  readonly left: number;
  readonly right: number;
}

export function fillOutline({ width, height, pixels }: Bitmap, outline: PathCommand[]): void {
  for (const { row, left, right } of runsInside(outline)) {
    if (row >= 0 && row < height) pixels.fill(1, row * width + left, row * width + right);
  }
}

/** The pixels whose centres are inside the outline, by the non-zero winding rule. */
export function runsInside(outline: PathCommand[]): PixelRun[] {
  const edges = edgesOf(outline);
  const heights = edges.map(([from]) => from.y);
  const bottom = Math.max(...heights);
  const runs: PixelRun[] = [];
  for (let row = Math.floor(Math.min(...heights)); row < bottom; row++) {
    const y = row + 0.5;
    const crossings = edges
      .filter(([from, to]) => from.y < y !== to.y < y)
      .map(([from, to]) => ({
        x: Math.round(from.x + ((y - from.y) / (to.y - from.y)) * (to.x - from.x)),
        turn: Math.sign(to.y - from.y),
      }))
      .sort((a, b) => a.x - b.x);
    let winding = 0;
    crossings.forEach(({ x, turn }, index) => {
      winding += turn;
      if (winding !== 0) runs.push({ row, left: x, right: crossings[index + 1].x });
    });
  }
  return runs;
}

function edgesOf(outline: PathCommand[]): Edge[] {
  const edges: Edge[] = [];
  let first = { x: 0, y: 0 };
  let at = first;
  const lineTo = (to: Position): void => void edges.push([at, (at = to)]);
  for (const { command, args } of outline) {
    const points = args.flatMap((x, index) => (index % 2 ? [] : { x, y: args[index + 1] }));
    if (command === 'moveTo') first = at = points[0];
    else if (command === 'closePath') lineTo(first);
    else if (command === 'lineTo') lineTo(points[0]);
    else {
      const controls = [at, ...points];
      for (let chord = 1; chord <= CHORDS_PER_CURVE; chord++) {
        lineTo(pointOnCurve(controls, chord / CHORDS_PER_CURVE));
      }
    }
  }
  return edges;
}

/** De Casteljau's construction, for a Bézier curve of any degree. */
function pointOnCurve(controls: Position[], along: number): Position {
  if (controls.length === 1) return controls[0];
  const between = controls.slice(1).map((to, index) => ({
    x: controls[index].x * (1 - along) + to.x * along,
    y: controls[index].y * (1 - along) + to.y * along,
  }));
  return pointOnCurve(between, along);
}
