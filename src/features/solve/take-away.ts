/** The ways in which a solved picture leaves the page: as a file, and under the pawn. */
import { Background } from '#client/background.ts';
import { downloadFile } from '#client/download.ts';
import { randomSeed } from '#client/random-text.ts';
import { INKS, type Box } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { REPAIR_WIDTHS } from '#formats/pictures/trace/repair.ts';
import type { WorksheetOptions } from '#formats/print/sets/options.ts';
import type { Worksheets } from '#formats/print/worksheets.ts';
import { keepBackdrop } from '#games/labyrinth/single/backdrop.ts';
import { blankCanvas } from './picture.ts';
import type { Solved } from './solver.svelte.ts';

/** How wide the route is drawn, in corridors. */
export const ROUTE_WIDTH = 0.3;
/** A small picture is saved larger, so that its route is no blur. */
const LEAST_SAVED_SIDE = 800;
/** The longer side of the picture that is kept to play on. */
const BACKDROP_SIDE = 1100;

export const lineOf = (points: readonly Position[]): string =>
  points.map(({ x, y }, at) => `${at ? 'L' : 'M'}${x} ${y}`).join('') +
  (points.length === 1 ? 'h0' : '');

export function lengthOf(points: readonly Position[]): number {
  return points.reduce(
    (sum, { x, y }, at) => sum + (at && Math.hypot(x - points[at - 1].x, y - points[at - 1].y)),
    0,
  );
}

/** A part of the picture with its repairs. The context is left in the picture's own pixels. */
function painted(
  { picture, paper, changes, solution }: Solved,
  box: Box,
  scale: number,
): CanvasRenderingContext2D {
  const context = blankCanvas({
    width: Math.ceil(box.width * scale),
    height: Math.ceil(box.height * scale),
  });
  context.fillStyle = paper;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.scale(scale, scale);
  context.translate(-box.x, -box.y);
  context.imageSmoothingEnabled = scale < 2;
  context.drawImage(picture.image, 0, 0, picture.width, picture.height);
  context.lineCap = context.lineJoin = 'round';
  for (const { kind, points } of changes.repairs) {
    context.strokeStyle = kind === 'wall' ? INKS.walls : INKS.paper;
    context.lineWidth = REPAIR_WIDTHS[kind] * solution.corridor;
    context.stroke(new Path2D(lineOf(points)));
  }
  return context;
}

/** With as much of the route as is shown, from 0 to 1. */
export async function savePicture(solved: Solved, share: number): Promise<void> {
  const { given, picture, solution } = solved;
  const { width, height } = picture;
  const scale = Math.ceil(LEAST_SAVED_SIDE / Math.max(width, height));
  const context = painted(solved, { x: 0, y: 0, width, height }, scale);
  const { route = [], corridor } = solution;
  context.strokeStyle = INKS.solution;
  context.lineWidth = ROUTE_WIDTH * corridor;
  if (share < 1) context.setLineDash([share * lengthOf(route), 2 * lengthOf(route)]);
  if (share > 0) context.stroke(new Path2D(lineOf(route)));

  const isPhoto = given instanceof File && /jpe?g|hei|avif/.test(given.type);
  const blob = await new Promise<Blob | null>((resolve) =>
    context.canvas.toBlob(resolve, isPhoto ? 'image/jpeg' : 'image/png'),
  );
  if (!blob) throw new Error('This browser has no room to save so large a picture.');
  const name = given instanceof File ? given.name.replace(/\.\w+$/, '') : 'maze';
  downloadFile(`${name}-solved.${isPhoto ? 'jpg' : 'png'}`, blob);
}

const printer = new Background<WorksheetOptions, Worksheets>(
  () => new Worker(new URL('./print.worker.ts', import.meta.url), { type: 'module' }),
);

/** A worksheet of the maze alone, with its answer. */
export async function savePdf(recipe: string): Promise<void> {
  const made = await printer.run({ links: [recipe], seed: randomSeed(), site: location.origin });
  if (made) downloadFile('maze.pdf', new Blob([made.pdf], { type: 'application/pdf' }));
}

/** Keeps the picture on this device, for the page that plays its maze. */
export function keepToPlayOn(solved: Solved): void {
  const { link, solution } = solved;
  if (!link?.frame || !solution.traced) return;
  const { box } = solution.traced;
  const { x, y, scale } = link.frame;
  const { canvas } = painted(solved, box, BACKDROP_SIDE / Math.max(box.width, box.height));
  keepBackdrop(link.recipe, {
    href: canvas.toDataURL('image/jpeg', 0.7),
    x: (box.x - x) * scale,
    y: (box.y - y) * scale,
    width: box.width * scale,
    height: box.height * scale,
  });
}
