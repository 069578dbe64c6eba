/** A Worker has 10 ms for a request, so the picture has four colours and is deflated cheaply. */
import { encode } from 'fast-png';
import { INKS, pixelsPerUnit, rgbOf, type Drawing } from '../../engine/drawing/drawing.ts';
import { paint } from './paint.ts';
import { Raster } from './raster.ts';

/** Places in the palette. The start shares the solution's, as a visited start does in play. */
const COLOURS = { paper: 0, walls: 1, edge: 1, start: 2, solution: 2, doors: 3 };

export function toPng(drawing: Drawing): Uint8Array<ArrayBuffer> {
  const { box, layers } = drawing;
  const scale = pixelsPerUnit(drawing, 'png');
  const raster = new Raster(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
  for (const layer of layers) paint(raster, layer, COLOURS[layer.name], box, scale);

  const isSolved = layers.some(({ name }) => name === 'solution');
  const inks = [INKS.paper, INKS.walls, isSolved ? INKS.solution : INKS.start, INKS.doors];
  const { width, height, data } = raster;
  const image = { width, height, data, depth: 2, channels: 1, palette: inks.map(rgbOf) } as const;
  return encode(image, { zlib: { level: 1, mem: 1 } }) as Uint8Array<ArrayBuffer>;
}
