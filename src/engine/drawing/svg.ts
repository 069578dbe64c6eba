import type { Schema } from '../labyrinth/schema.ts';
import { DRAWING_MARGIN, INKS, layersOf, type Layer } from './drawing.ts';

const PREFERRED_PIXELS = 720;
const PIXELS_PER_TILE = { least: 2, most: 32 };

/** A picture in plain attributes, with no CSS or script, so that drawing programs show it too. */
export function formatSvg(schema: Schema, { solution = false } = {}): string {
  const width = schema.width - 1 + 2 * DRAWING_MARGIN;
  const height = schema.height - 1 + 2 * DRAWING_MARGIN;
  const fitting = Math.floor(PREFERRED_PIXELS / Math.max(width, height));
  const scale = Math.min(PIXELS_PER_TILE.most, Math.max(PIXELS_PER_TILE.least, fitting));
  const corner = -DRAWING_MARGIN;
  const layers = layersOf(schema, { solution });
  const isSolved = layers.some(({ name }) => name === 'solution');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width * scale}" height="${height * scale}" viewBox="${corner} ${corner} ${width} ${height}" role="img">`,
    `<title>A maze of ${schema.width} by ${schema.height} tiles${isSolved ? ', with its solution' : ''}</title>`,
    `<rect x="${corner}" y="${corner}" width="${width}" height="${height}" fill="${INKS.paper}"/>`,
    ...layers.map(groupOf),
    '</svg>\n',
  ].join('\n');
}

/** XML parsers refuse an attribute of 10 MB, so the walls of a large maze are cut into paths. */
const PATH_LENGTH = 50_000;

function groupOf({ name, path, colour, lineWidth }: Layer): string {
  const paint = lineWidth
    ? `fill="none" stroke="${colour}" stroke-width="${lineWidth}" stroke-linecap="round" stroke-linejoin="round"`
    : `fill="${colour}"`;
  const lines = [`<g id="${name}" ${paint}>`];
  for (let first = 0; first < path.length;) {
    const next = path.indexOf('M', first + PATH_LENGTH);
    const end = next < 0 ? path.length : next;
    lines.push(`<path d="${path.slice(first, end)}"/>`);
    first = end;
  }
  return [...lines, '</g>'].join('\n');
}
