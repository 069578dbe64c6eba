/** Paints a sheet as an SVG. Its letters are outlines, so it needs no font and holds no user's text. */
import { outlineOf, TYPE } from './font.ts';
import { WHITE, type Figure, type Item, type Shape, type Sheet, type Text } from './sheet.ts';

export function sheetSvg({ size: { width, height }, items }: Sheet): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect width="${width}" height="${height}" fill="${WHITE}"/>`,
    ...items.map(itemSvg),
    '</svg>',
  ].join('\n');
}

function itemSvg(item: Item): string {
  if (item.kind === 'link') return '';
  return item.kind === 'text' ? textSvg(item) : figureSvg(item);
}

function textSvg(text: Text): string {
  return shapeSvg({ data: outlineOf(TYPE.shape(text.text).runs, text), fill: text.colour });
}

function figureSvg({ shapes, view, box }: Figure): string {
  const place = `x="${box.x}" y="${box.y}" width="${box.width}" height="${box.height}"`;
  const viewBox = `${view.x} ${view.y} ${view.width} ${view.height}`;
  return `<svg ${place} viewBox="${viewBox}">${shapes.map(shapeSvg).join('')}</svg>`;
}

function shapeSvg({ data, fill = 'none', stroke = 'none', lineWidth = 0 }: Shape): string {
  return `<path d="${data}" fill="${fill}" stroke="${stroke}" stroke-width="${lineWidth}"/>`;
}
