/** A Worker has 10 ms for a request, so the picture has four colours and is deflated cheaply. */
import { encode } from 'fast-png';
import { INKS, pixelsPerUnit, rgbOf, type Drawing, type Layer } from '#engine/drawing/drawing.ts';
import type { PixelRun } from '../masks/glyph.ts';
import { paint } from './paint.ts';
import { Raster } from './raster.ts';

type Palette = Partial<Record<Layer['name'], number>>;

/** Places in the palette. The start shares the solution's, as a visited start does in play. */
const PLAIN: Palette = { paper: 0, walls: 1, edge: 1, start: 2, solution: 2, doors: 3 };
/** A tint takes the doors' place. Their arrows still point the other way than the start's. */
const TINTED: Palette = { ...PLAIN, doors: 2, tint: 3 };

/** Keys, gates and mud need more than four. */
const FEATURE_INKS: Layer['name'][] = ['mud', 'lock0', 'lock1', 'lock2'];

/** It has no fonts, so any texts are given as `lettering`. */
export function toPng(
  drawing: Drawing,
  lettering: readonly PixelRun[] = [],
): Uint8Array<ArrayBuffer> {
  const { box, layers } = drawing;
  const scale = pixelsPerUnit(drawing, 'png');
  const raster = new Raster(Math.ceil(box.width * scale), Math.ceil(box.height * scale));
  const has = (wanted: Layer['name']): boolean => layers.some(({ name }) => name === wanted);
  if (FEATURE_INKS.some(has)) return inEveryInk(drawing, scale, raster);

  const palette = has('tint') ? TINTED : PLAIN;
  for (const layer of layers) paint(raster, layer, palette[layer.name] ?? 0, box, scale);
  for (const { row, left, right } of lettering) {
    if (right > left) raster.fill(left, row, right - left, 1, palette.walls ?? 0);
  }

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

/** Several times slower. A raster holds two bits a pixel, so two hold the halves of an ink's number. */
function inEveryInk({ box, layers }: Drawing, scale: number, low: Raster): Uint8Array<ArrayBuffer> {
  const { width, height } = low;
  const high = new Raster(width, height);
  const names = [...new Set(['paper' as const, ...layers.map(({ name }) => name)])];
  for (const layer of layers) {
    const ink = names.indexOf(layer.name);
    paint(low, layer, ink % 4, box, scale);
    paint(high, layer, ink >> 2, box, scale);
  }
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      data[y * width + x] = 4 * high.colourAt(x, y) + low.colourAt(x, y);
  }
  const palette = names.map((name) => rgbOf(INKS[name]));
  return encode({ width, height, data, depth: 8, channels: 1, palette }) as Uint8Array<ArrayBuffer>;
}
