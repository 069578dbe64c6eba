/** What stands above and below the mazes of a page. */
import { INKS, type Box } from '#engine/drawing/drawing.ts';
import { linesOf, setText, textWidth } from './font.ts';
import { DEFAULT_LABELS, fillIn } from './labels.ts';
import { inset, isRightHand, printArea, sheetSize, typeScale } from './layout.ts';
import type { Page } from './paginate.ts';
import { PRESS } from './press.ts';
import type { PageSettings } from './settings.ts';
import { onSheet, type Item } from './sheet.ts';

export const GREY = INKS.edge;
const SIZES = { title: 22, heading: 14, instruction: 13, text: 10, small: 8.5 };
/** The height of each line of the head, and of the foot. */
const LINES = { title: 30, runningTitle: 22, nameLine: 32, heading: 24, foot: 22 };
const DATE_SHARE = 0.3;

interface Words {
  readonly instruction?: string;
  /** Written on the name line. */
  readonly pupil?: string;
}

export interface Frame {
  /** What is left for the mazes. */
  readonly body: Box;
  readonly itemsWith: (words: Words) => Item[];
}

/** A worksheet has a large title. A book has a small one, and its page numbers at the outer edge. */
export function frameOf(settings: PageSettings, page: Page): Frame {
  const { part, number, pageCount } = page;
  const isBook = settings.book;
  const labels = { ...DEFAULT_LABELS, ...(isBook && { page: '{page}' }), ...settings.labels };
  const area = printArea(settings, page);
  const [left, right, bottom] = [area.x, area.x + area.width, area.y + area.height];
  const scale = typeScale(settings);
  const write = (text: string, x: number, y: number, size: number, style = {}): Item =>
    setText(text, x, y, { size: size * scale, colour: INKS.walls, maxWidth: area.width, ...style });

  function blank(label: string, from: number, to: number, y: number, filling = ''): Item[] {
    if (!label) return [];
    const maxWidth = (to - from) / 2;
    const begin = from + Math.min(maxWidth, textWidth(label, SIZES.text * scale)) + 5;
    return [
      write(label, from, y, SIZES.text, { colour: GREY, maxWidth }),
      onSheet(sheetSize(settings), {
        data: `M${begin} ${y + 2}H${to}`,
        stroke: GREY,
        lineWidth: 0.5,
      }),
      write(filling, begin + 6, y - 2, SIZES.heading, { maxWidth: to - begin - 6 }),
    ];
  }

  /** Each line of the head is drawn on its baseline. */
  const head: { height: number; draw: (y: number, words: Words) => Item[] }[] = [];
  const addLine = (height: number, draw: (typeof head)[number]['draw']): number =>
    head.push({ height: height * scale, draw });
  if (settings.title && isBook) {
    const style = { colour: GREY, align: 0.5 };
    addLine(LINES.runningTitle, (y) => [
      write(settings.title, (left + right) / 2, y, SIZES.text, style),
    ]);
  } else if (settings.title) {
    addLine(LINES.title, (y) => [write(settings.title, left, y, SIZES.title)]);
  }
  if (part === 'mazes' && settings.nameLine) {
    const dateLeft = right - DATE_SHARE * area.width;
    addLine(LINES.nameLine, (y, { pupil }) => [
      ...blank(labels.name, left, dateLeft - 20, y, pupil),
      ...blank(labels.date, dateLeft, right, y),
    ]);
  }
  if (part === 'mazes' && !isBook && labels.instruction) {
    addLine(LINES.heading, (y, { instruction = '' }) => [
      write(instruction, left, y, SIZES.instruction),
    ]);
  }
  if (part === 'answers' && labels.answers) {
    addLine(LINES.heading, (y) => [
      write(labels.answers, left, y, SIZES.heading, { colour: INKS.solution }),
    ]);
  }

  function foot({ instruction = '' }: Words): Item[] {
    const folio = fillIn(labels.page, { page: String(number), pages: String(pageCount) });
    const [outer, inner] = isBook && !isRightHand(number) ? [0, 1] : [1, 0];
    const atEdge = (text: string, align: number, share: number, above = 0): Item =>
      write(
        text,
        left + align * area.width,
        bottom - above * SIZES.text * scale,
        isBook ? SIZES.text : SIZES.small,
        {
          colour: GREY,
          align,
          maxWidth: share * area.width,
        },
      );
    const lines = isBook ? linesOf(instruction, SIZES.text * scale, 0.7 * area.width, 2) : [];
    return [
      atEdge(folio, outer, 0.25),
      ...lines.map((line, at) => atEdge(line, inner, 0.7, lines.length - 1 - at)),
    ];
  }

  const heightOf = (lines: typeof head): number =>
    lines.reduce((sum, { height }) => sum + height, 0);
  const belowBaseline = 12 * scale;
  return {
    body: inset(area, { top: heightOf(head), bottom: LINES.foot * scale }),
    itemsWith: (words) => [
      ...head.flatMap(({ draw }, index) =>
        draw(area.y + heightOf(head.slice(0, index + 1)) - belowBaseline, words),
      ),
      ...foot(words),
    ],
  };
}

/** Small, at the foot of the last page, so that the set can be made again from a printed copy. */
export function seedLine(settings: PageSettings, page: Page, seed: string): Item {
  const { x, y, width, height } = printArea(settings, page);
  const text = fillIn(settings.labels.seed ?? DEFAULT_LABELS.seed, { seed });
  const style = { size: PRESS.leastType, colour: GREY, maxWidth: width };
  // A book's foot is full, so there it goes on the line below.
  return setText(text, x, y + height + (settings.book ? 10 : 0), style);
}
