import type { Schema } from '../tiles/schema.ts';
import { drawForPrint } from './print.ts';
import { INKS, pixelsPerUnit, TEXT_ZOOM } from './drawing.ts';
import type { Drawing, Layer, TextLine } from './drawing.ts';
import { pathData, rounded } from './paths.ts';

/** Plain attributes with no CSS or script, so that drawing programs show it too. */
export function toSvg(drawing: Drawing, title: string): string {
  const { box, layers, texts } = drawing;
  const { x, y, width, height } = box;
  const scale = pixelsPerUnit(drawing, 'svg');
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${rounded(width * scale)}" height="${rounded(height * scale)}" viewBox="${x} ${y} ${width} ${height}" role="img">`,
    `<title>${escaped(title)}</title>`,
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${INKS.paper}"/>`,
    ...layers.map(groupOf),
    ...(texts ? textGroup(texts) : []),
    '</svg>\n',
  ].join('\n');
}

const escaped = (text: string): string =>
  text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** XML parsers refuse an attribute of 10 MB, so the walls of a large maze are cut into paths. */
const PATH_LENGTH = 50_000;

function groupOf({ name, path, lineWidth }: Layer): string {
  const data = pathData(path);
  const paint = lineWidth
    ? `fill="none" stroke="${INKS[name]}" stroke-width="${lineWidth}" stroke-linecap="round" stroke-linejoin="round"`
    : `fill="${INKS[name]}"`;
  const lines = [`<g id="${name}" ${paint}>`];
  for (let first = 0; first < data.length;) {
    const next = data.indexOf('M', first + PATH_LENGTH);
    const end = next < 0 ? data.length : next;
    lines.push(`<path d="${data.slice(first, end)}"/>`);
    first = end;
  }
  return [...lines, '</g>'].join('\n');
}

const FONTS = "'Source Sans 3', Helvetica, Arial, sans-serif";

function textGroup(texts: readonly TextLine[]): string[] {
  const zoomed = (length: number): number => rounded(length * TEXT_ZOOM);
  return [
    `<g id="texts" fill="${INKS.walls}" font-family="${FONTS}" text-anchor="middle" transform="scale(${1 / TEXT_ZOOM})">`,
    ...texts.map(
      ({ text, x, y, size }) =>
        `<text x="${zoomed(x)}" y="${zoomed(y)}" font-size="${zoomed(size)}">${escaped(text)}</text>`,
    ),
    '</g>',
  ];
}

export function formatSvg(schema: Schema, { solution = false } = {}): string {
  const drawing = drawForPrint(schema, { solution });
  const solved = drawing.layers[0].name === 'solution' ? ', with its solution' : '';
  return toSvg(drawing, `A maze of ${schema.width} by ${schema.height} tiles${solved}`);
}
