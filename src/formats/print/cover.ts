/** A book's title page, and its cover: back, spine and front on one sheet. */
import { INKS, type Box, type Size } from '#engine/drawing/drawing.ts';
import { linesOf, setText, textWidth, TYPE } from './font.ts';
import { inset, sheetSize } from './layout.ts';
import { mazeFigure } from './maze-figure.ts';
import { PRESS } from './press.ts';
import type { Printable } from './printable.ts';
import type { PageSettings } from './settings.ts';
import { onSheet, WHITE, type Item, type Sheet } from './sheet.ts';

const COVER_COLOURS = { ground: '#1f3a5f', author: '#ffdc5e' };
/** From the trim, well past what a cut may stray by. */
const SAFE_MARGIN = 36;
/** From the top of an accent to the foot of a tail, in ems. */
const LINE_HEIGHT = 1.25;
const MOST_SPINE_TYPE = 14;

export function titlePage(settings: PageSettings, area: Box, sample: Printable): Item[] {
  const top = inset(area, { top: 0.14 * area.height });
  const { items, bottom } = titleBlock(settings, top, 0.11 * Math.min(area.width, area.height));
  const height = area.y + area.height - bottom;
  const room = {
    x: area.x + 0.25 * area.width,
    y: bottom + 0.15 * height,
    width: area.width / 2,
    height: 0.6 * height,
  };
  return [...items, ...mazeFigure(sample, sample.drawing, room, {}).items];
}

/** The front shows one maze of the book, and the back another with its answer. */
export function coverOf(
  settings: PageSettings,
  pageCount: number,
  front: Printable,
  back: Printable,
): Sheet {
  const trim = sheetSize(settings);
  const { bleed, barcode } = PRESS;
  const spine = pageCount * PRESS.leaf[settings.stock];
  const size = { width: 2 * (bleed + trim.width) + spine, height: 2 * bleed + trim.height };
  const safeFrom = (left: number): Box => ({
    x: left + SAFE_MARGIN,
    y: bleed + SAFE_MARGIN,
    width: trim.width - 2 * SAFE_MARGIN,
    height: trim.height - 2 * SAFE_MARGIN,
  });
  const [backArea, frontArea] = [safeFrom(bleed), safeFrom(bleed + trim.width + spine)];
  const titleSize = 0.14 * Math.min(frontArea.width, frontArea.height);
  const title = titleBlock(settings, frontArea, titleSize, WHITE, COVER_COLOURS.author);
  const frontPanel = inset(frontArea, { top: title.bottom - frontArea.y + SAFE_MARGIN / 2 });
  const backPanel = shrunk(
    inset(backArea, { bottom: barcode.height + barcode.margin }),
    SAFE_MARGIN,
  );
  return {
    size,
    items: [
      block(size, { x: 0, y: 0, ...size }, COVER_COLOURS.ground),
      ...title.items,
      block(size, frontPanel, WHITE),
      ...mazeFigure(front, front.drawing, shrunk(frontPanel, 14), {}).items,
      block(size, backPanel, WHITE),
      ...mazeFigure(back, back.answer, shrunk(backPanel, 14), {}).items,
      ...(pageCount >= PRESS.spineText.leastPages ? spineText(settings, size, spine) : []),
    ],
  };
}

function titleBlock(
  { title, author }: PageSettings,
  area: Box,
  largest: number,
  colour: string = INKS.walls,
  authorColour = colour,
): { items: Item[]; bottom: number } {
  const lines = linesOf(title, largest, area.width, 3);
  const size = Math.min(largest, ...lines.map((line) => area.width / textWidth(line, 1)));
  const style = { size, colour, align: 0.5, maxWidth: area.width };
  const middle = area.x + area.width / 2;
  let y = area.y - 0.2 * size;
  const items = lines.map((line) => setText(line, middle, (y += 1.15 * size), style));
  const byline = { ...style, size: 0.42 * largest, colour: authorColour };
  if (author) items.push(setText(author, middle, (y += 2 * byline.size), byline));
  return { items, bottom: y + 0.2 * size };
}

/** It reads downwards. A spine with no room for the least type stays blank. */
function spineText({ title, author }: PageSettings, sheet: Size, spine: number): Item[] {
  const { runs, width } = TYPE.shape([title, author].filter(Boolean).join('  ·  '));
  const across = (spine - 2 * PRESS.spineText.clearance) / LINE_HEIGHT;
  const size = Math.min(MOST_SPINE_TYPE, across, (sheet.height - 3 * SAFE_MARGIN) / width);
  if (size < PRESS.leastType) return [];
  const [baseline, top] = [sheet.width / 2 - 0.3 * size, (sheet.height - width * size) / 2];
  const paths = runs.flatMap(({ font, glyphs }) => {
    const unit = size / font.unitsPerEm;
    return glyphs.map(({ glyph, x, y }) =>
      glyph.path.transform(0, unit, unit, 0, baseline + y * size, top + x * size).toSVG(),
    );
  });
  return [onSheet(sheet, { data: paths.join(''), fill: WHITE })];
}

function block(sheet: Size, { x, y, width, height }: Box, fill: string): Item {
  return onSheet(sheet, { data: `M${x} ${y}h${width}v${height}h${-width}z`, fill });
}

function shrunk({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}
