/** A Worker has 10 ms for a request, so the picture has four colours and is deflated cheaply. */
import { encode } from 'fast-png';
import { INKS, pixelsPerUnit, rgbOf, type Drawing, type Layer } from '#engine/drawing/drawing.ts';
import { paint } from './paint.ts';
import { Raster } from './raster.ts';

type Palette = Partial<Record<Layer['name'], number>>;

/** Places in the palette. The start shares the solution's, as a visited start does in play. */
const PLAIN: Palette = { paper: 0, walls: 1, edge: 1, start: 2, solution: 2, doors: 3 };
/** A tint takes the doors' place. Their arrows still point the other way than the start's. */
const TINTED: Palette = { ...PLAIN, doors: 2, tint: 3 };

export function toPng(drawing: Drawing): Uint8Array<ArrayBuffer> {
  const { box, layers } = drawing;
  const scale = pixelsPerUnit(drawing, 'png');
  const raster = new Raster(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
  const has = (wanted: Layer['name']): boolean => layers.some(({ name }) => name === wanted);
  const palette = has('tint') ? TINTED : PLAIN;
  for (const layer of layers) paint(raster, layer, palette[layer.name] ?? 0, box, scale);

  const inks = [
    INKS.paper,
    INKS.walls,
    has('solution') ? INKS.solution : INKS.start,
    has('tint') ? INKS.tint : INKS.doors,
  ];
  const { width, height, data } = raster;
  const image = { width, height, data, depth: 2, channels: 1, palette: inks.map(rgbOf) } as const;
  return encode(image, { zlib: { level: 1, mem: 1 } }) as Uint8Array<ArrayBuffer>;
}
