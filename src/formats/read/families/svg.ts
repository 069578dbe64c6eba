/** The SVG that we write of a schema, in which the centre of tile (x, y) is the point (x, y). */
import { MARGIN } from '#engine/drawing/print.ts';
import type { Grid } from '#engine/tiles/schema.ts';
import { DOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { restoreHiddenWalls } from '#formats/pictures/hidden-walls.ts';
import { SchemaError } from '../error.ts';
import type { HeaderFamily } from '../family.ts';
import { requireSize } from '../limits.ts';
import { childrenOf, isXml, rootOf, type XmlElement } from '../xml.ts';

const NUMBER = String.raw`(-?[\d.]+)`;
const shape = (source: string): RegExp => new RegExp(source.replaceAll('N', NUMBER), 'y');

/** A rectangle of tiles, by the centre of its first and how far its last is from that. */
type Stretch = [x: number, y: number, right: number, down: number];

/** For each layer, the pattern of one shape, and the tiles that the numbers in it stand for. */
const SHAPES: Record<string, [RegExp, (numbers: number[]) => Stretch]> = {
  lines: [shape('MN N(?:hN|vN)'), ([x, y, right, down]) => [x, y, right || 0, down || 0]],
  blocks: [shape('MN NhNv1h-[\\d.]+z'), ([x, y, length]) => [x + 0.5, y + 0.5, length - 1, 0]],
  start: [shape('MN NaN[^Mz]*z'), ([x, y, radius]) => [x + radius, y, 0, 0]],
  doors: [
    shape('MN Nv-[\\d.]+aN[^Mz]*z'),
    ([x, y, radius]) => [x + radius, y - 1.05 * radius, 0, 0],
  ],
};

export const svg: HeaderFamily = {
  label: 'our own SVG',
  readFile({ text, limits }) {
    if (!isXml(text, 'svg')) return undefined;
    const root = rootOf(text);
    const title = childrenOf(root, 'title').at(0)?.text ?? '';
    const [, width, height] = (/^A maze of (\d+) by (\d+) tiles/.exec(title) ?? []).map(Number);
    const viewBox = [-MARGIN, -MARGIN, width + 2, height + 2].join(' ');
    if (root.attributes.viewBox !== viewBox) throw foreign();
    requireSize(width, height, limits);

    const grid = { width, height, tiles: new Uint8Array(width * height) };
    const layers = childrenOf(root, 'g');
    const layer = (id: string): XmlElement | undefined =>
      layers.find(({ attributes }) => attributes.id === id);
    const isThin = layer('walls')?.attributes.fill === 'none';
    const known = [...childrenOf(root, 'title', 'rect'), ...layers];
    const drawn = childrenOf(root, 'path', 'line', 'polyline', 'polygon', 'circle', 'use');
    if (drawn.length > 0 || known.length > 6) throw foreign();
    draw(grid, layer('walls'), isThin ? 'lines' : 'blocks', WALL);
    draw(grid, layer('start'), 'start', START);
    draw(grid, layer('doors'), 'doors', DOOR);
    if (isThin) restoreHiddenWalls(grid);
    return { grid, warnings: [], locate: () => undefined };
  },
};

function draw(
  { width, height, tiles }: Grid,
  layer: XmlElement | undefined,
  kind: string,
  tile: number,
): void {
  if (!layer || 'transform' in layer.attributes) throw foreign();
  const [pattern, stretchOf] = SHAPES[kind];
  // Our lines cover a tile at most twice, once each way.
  let room = 2 * tiles.length;
  for (const { attributes } of childrenOf(layer, 'path')) {
    const { d = '' } = attributes as Partial<typeof attributes>;
    for (pattern.lastIndex = 0; pattern.lastIndex < d.length;) {
      const match = pattern.exec(d);
      if (!match) throw foreign();
      const [x, y, right, down] = stretchOf(match.slice(1).map(Number)).map(Math.round);
      const isInside = Math.min(x, y, right, down) >= 0 && x + right < width && y + down < height;
      if (!isInside || (room -= right + down + 1) < 0) throw foreign();
      for (let row = y; row <= y + down; row++) {
        tiles.fill(tile, row * width + x, row * width + x + right + 1);
      }
    }
  }
}

function foreign(): SchemaError {
  const message =
    'An SVG is read here only if this site wrote it for a maze of squares with no bridges. Save any other as a PNG, or give it to the Solve page.';
  return new SchemaError('binary_file', message);
}
