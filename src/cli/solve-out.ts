/** `solve --out`: the maze with its best route, as a file. */
import { extname } from 'node:path';
import { trailOf } from '#engine/tiles/moves.ts';
import { encodePicture } from '#formats/pictures/decode.ts';
import { drawRoute, routeOverGrid, type PictureRoute } from '#formats/pictures/draw-route.ts';
import type { PictureType, Pixels } from '#formats/pictures/pixels.ts';
import { formatList } from '#formats/words.ts';
import { FORMAT_NAMES, FORMATS } from '#formats/write/formats.ts';
import { writeOutput } from './files.ts';
import { UsageError } from './program.ts';
import type { readMaze } from './read-maze.ts';

const PICTURE_TYPES: Partial<Record<string, PictureType>> = {
  png: 'PNG',
  jpg: 'JPEG',
  jpeg: 'JPEG',
  gif: 'GIF',
  bmp: 'BMP',
};

/** A picture gets the route drawn over it. Any other maze is written as `generate` would. */
export async function writeSolved(
  path: string,
  { schema, picture, pixels }: Awaited<ReturnType<typeof readMaze>>,
  moves: string,
): Promise<void> {
  const extension = extensionOf(path);
  if (PICTURE_TYPES[extension] && picture && pixels) {
    return writeOverPicture(path, pixels, routeOverGrid(picture, trailOf(schema.start, moves)));
  }
  const format = FORMAT_NAMES.find((name) => name === extension);
  if (format) return writeOutput(path, FORMATS[format].write(schema, { solution: true }));
  const known = new Set([...FORMAT_NAMES, ...(pixels ? Object.keys(PICTURE_TYPES) : [])]);
  throw wrongEnding([...known]);
}

export async function writeOverPicture(
  path: string,
  pixels: Pixels,
  route: PictureRoute,
): Promise<void> {
  const type = PICTURE_TYPES[extensionOf(path)];
  if (!type) throw wrongEnding(Object.keys(PICTURE_TYPES));
  drawRoute(pixels, route);
  return writeOutput(path, await encodePicture(pixels, type));
}

export const extensionOf = (path: string): string => extname(path).slice(1).toLowerCase();

export function wrongEnding(extensions: string[]): UsageError {
  const endings = extensions.map((name) => `.${name}`);
  return new UsageError(`--out must end in ${formatList(endings, 'or')}.`);
}
