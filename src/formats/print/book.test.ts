/** A printer's rules, measured with pdf.js on the files themselves. */
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { expect, test } from 'vitest';
import { LOOKS } from './sets/options.ts';
import { FONTS } from './testing.ts';
import { bookletOf, writeWorksheets } from './worksheets.ts';

const INCH = 72;
const SQUARES = { looks: ['square'], shapes: ['rectangle'] };
const BOOK = {
  seed: 'abc',
  book: true,
  paper: '6x9',
  nameLine: false,
  title: 'Mazes',
  author: 'A. Writer',
};

const write = (options) => writeWorksheets(bookletOf({ ...BOOK, ...options }, FONTS));

/** Each line's width, each text's size, and where all of them lie, in points from the lower left. */
async function measure(page) {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const { items } = await page.getTextContent();
  const texts = items.filter(({ str }) => str.trim());
  const boxes = texts.map(({ transform: [, , , , x, y], width, height }) => [
    x,
    y - height / 4,
    x + width,
    y + height,
  ]);
  const lines = [];
  const stack = [{ a: 1, d: 1, x: 0, y: 0, width: 1 }];
  const strokes = [OPS.stroke, OPS.closeStroke, OPS.fillStroke, OPS.eoFillStroke];
  fnArray.forEach((operator, at) => {
    const [args, state] = [argsArray[at], stack.at(-1)];
    if ([OPS.save, OPS.paintFormXObjectBegin].includes(operator)) stack.push({ ...state });
    if ([OPS.restore, OPS.paintFormXObjectEnd].includes(operator)) stack.pop();
    if (operator === OPS.setLineWidth) state.width = args[0];
    if (operator === OPS.transform) {
      const { a, d, x, y } = state;
      Object.assign(state, {
        a: a * args[0],
        d: d * args[3],
        x: x + a * args[4],
        y: y + d * args[5],
      });
    }
    if (operator !== OPS.constructPath || !args[2]) return;
    if (strokes.includes(args[0])) lines.push(state.width * state.a);
    const [xs, ys] = [
      [0, 2].map((side) => state.x + state.a * args[2][side]),
      [1, 3].map((side) => state.y + state.d * args[2][side]),
    ];
    boxes.push([Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]);
  });
  return {
    lines,
    boxes,
    sizes: texts.map(({ transform }) => transform[0]),
    text: texts.map(({ str }) => str).join(' '),
  };
}

function marginsOf({ view: [, , width, height], pageNumber }, boxes) {
  const left = Math.min(...boxes.map((box) => box[0]));
  const right = width - Math.max(...boxes.map((box) => box[2]));
  const ends = Math.min(...boxes.flatMap((box) => [box[1], height - box[3]]));
  const [inside, outside] = pageNumber % 2 ? [left, right] : [right, left];
  return { inside, others: Math.min(outside, ends) };
}

test.for([
  { cells: { looks: LOOKS, shapes: ['rectangle'] }, level: 3, lastLevel: 20, black: true },
  {
    cells: SQUARES,
    level: 4,
    count: 7,
    perPage: 4,
    paper: '8.5x8.5',
    marks: ['bee'],
    nameLine: true,
  },
])(
  'a book keeps the rules for lines, type, margins, links and pages: %#',
  async (options) => {
    const { pdf } = await write({ ...options, site: 'https://mazes.example' });
    const book = await getDocumentProxy(pdf);
    expect(book.numPages % 2).toBe(0);
    const pages = [];
    for (let number = 1; number <= book.numPages; number++) {
      const page = await book.getPage(number);
      const measured = await measure(page);
      const { inside, others } = marginsOf(page, measured.boxes);
      expect(await page.getAnnotations()).toEqual([]);
      expect(inside).toBeGreaterThanOrEqual(0.375 * INCH);
      expect(others).toBeGreaterThanOrEqual(0.25 * INCH);
      pages.push(measured);
    }
    const thinnest = Math.min(...pages.flatMap(({ lines }) => lines));
    expect(thinnest).toBeGreaterThanOrEqual(0.75);
    expect(thinnest).toBeLessThan(0.8);
    expect(Math.min(...pages.flatMap(({ sizes }) => sizes))).toBe(7);
    expect(pages[0].text).toBe('Mazes A. Writer');
    expect(pages[2].text).toContain('Scan to play');
    expect(pages.at(-1).text).toContain('Seed abc');
  },
  30_000,
);

test('a thick book gets a wider inside margin, and its cover a spine to match', async () => {
  const options = {
    cells: SQUARES,
    level: 3,
    count: 151,
    gutter: 0,
    answers: 'none',
    stock: 'cream',
  };
  const { pdf, cover, notes } = await write(options);
  const book = await getDocumentProxy(pdf);
  expect([book.numPages, notes]).toEqual([154, []]);
  for (const page of [await book.getPage(3), await book.getPage(4)]) {
    expect(marginsOf(page, (await measure(page)).boxes).inside).toBeCloseTo(0.5 * INCH);
  }

  const sheet = await (await getDocumentProxy(cover)).getPage(1);
  const spine = 154 * 0.0025;
  expect(sheet.view.slice(2).map((side) => side / INCH)).toEqual([
    expect.closeTo(12.25 + spine, 4),
    9.25,
  ]);
  // The first is the ground, which covers all.
  const [, ...boxes] = (await measure(sheet)).boxes
    .map((box) => box.map((side) => side / INCH))
    .sort((one, other) => one[0] - other[0]);
  const touching = ([left, bottom, right, top]) =>
    boxes.filter((box) => box[0] < right && box[2] > left && box[1] < top && box[3] > bottom);
  expect(touching([3.875, 0.375, 5.875, 1.575])).toEqual([]);
  const [[left, , right]] = touching([6.125, 0, 6.125 + spine, 9.25]);
  expect(Math.min(left - 6.125, 6.125 + spine - right)).toBeGreaterThanOrEqual(0.0625);
}, 30_000);

test('a thin book is noted, and words that would be too small are refused', async () => {
  expect((await write({ level: 1 })).notes).toEqual([
    expect.stringMatching(/4 pages.*at least 24/),
  ]);
  await expect(write({ level: 1, perPage: 6, caption: 'long '.repeat(19) })).rejects.toThrow(
    'at least 7 points',
  );
});
