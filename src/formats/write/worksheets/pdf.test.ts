import { decodePDFRawStream, PDFDocument } from '@cantoo/pdf-lib';
import jsQR from 'jsqr';
import { extractText, getDocumentProxy } from 'unpdf';
import { describe, expect, test } from 'vitest';
import {
  bestRoute,
  formatSchema,
  generateLevel,
  generateSchema,
  optionsFromQuery,
} from '../../../library/index.ts';
import { arrange, PAPER_SIZES, slotOnPage } from './layout.ts';
import { mazesOf } from './mazes.ts';
import { checkWorksheetOptions, PAPERS, PER_PAGE } from './options.ts';
import { writeWorksheets } from './pdf.ts';

const BASE = { site: 'https://mazes.example/school/', seed: 'abc' };
const mazes = (options) => [...mazesOf(checkWorksheetOptions({ ...BASE, ...options }))];

/** Reads a PDF with pdf.js, which shares no code with the writer. */
async function read(options) {
  const bytes = await writeWorksheets({ ...BASE, ...options });
  const document = await getDocumentProxy(bytes.slice());
  const { text } = await extractText(document);
  const pages = await Promise.all(text.map((_, index) => document.getPage(index + 1)));
  const annotations = await Promise.all(pages.map((page) => page.getAnnotations()));
  return {
    bytes,
    text,
    view: pages[0].view,
    links: annotations.flat().map((link) => link.unsafeUrl),
  };
}

/** Paints the black rectangles of each drawing that has them, and scans the result. */
async function scan(bytes) {
  const [side, scale, quiet] = [480, 4, 4.5];
  const { context } = await PDFDocument.load(bytes);
  return context
    .enumerateIndirectObjects()
    .filter(([, object]) => String(object.dict).includes('/Form'))
    .map(([, stream]) => new TextDecoder().decode(decodePDFRawStream(stream).decode()))
    .filter((content) => content.includes('\n0 0 0 rg'))
    .map((content) => {
      const pixels = new Uint8ClampedArray(4 * side * side).fill(255);
      for (const corners of content.matchAll(/(\S+) (\S+) m\n(\S+) \S+ l/g)) {
        const [left, top, right] = corners.slice(1).map((value) => (Number(value) + quiet) * scale);
        for (let y = top; y < top + scale; y++) {
          pixels.fill(0, 4 * (y * side + left), 4 * (y * side + right));
        }
      }
      return jsQR(pixels, side, side)?.data;
    });
}

test('a given maze is printed once, with no code if its link is too long for one', async () => {
  const schema = generateSchema({ width: 21, height: 15 });
  const { text, links } = await read({
    count: 30,
    given: { schema, link: '/labyrinth/#schema=1.x' },
  });
  expect(text).toHaveLength(2);
  expect(text[1]).toContain(`Answer 1 · 21 × 15 · ${bestRoute(schema).steps} steps`);
  expect(links).toEqual(['https://mazes.example/school/labyrinth/#schema=1.x']);

  const long = await read({ given: { schema, link: `/${'x'.repeat(5000)}` } });
  expect(long.links).toEqual([]);
  expect(long.text[0]).not.toContain('Scan to play');
  const wide = { schema: generateSchema({ width: 403 }), link: '/' };
  await expect(read({ given: wide })).rejects.toThrow('width must be at most 401');
});

test('worksheets come first and numbered answers last, with a code that plays each', async () => {
  const { bytes, text, view, links } = await read({
    count: 7,
    perPage: 4,
    level: 3,
    paper: 'letter',
  });
  expect(view).toEqual([0, 0, 612, 792]);
  expect(text.map((page) => page.includes('Answer key'))).toEqual([false, false, true, true]);
  expect(text[1]).toContain('Page 2 of 4');
  const { steps } = bestRoute(generateLevel(3, 'abc-7'));
  expect(text[3]).toContain(`Answer 7 · Level 3 · ${steps} steps`);
  expect(links).toEqual(
    ['', '-2', '-3', '-4', '-5', '-6', '-7'].map(
      (suffix) => `https://mazes.example/school/labyrinth/?level=3&seed=abc${suffix}`,
    ),
  );
  expect(await scan(bytes)).toEqual(links);
});

test("a custom maze's code restores it, whatever its seed", async () => {
  const custom = { width: 20, height: 14, doors: 2, loops: 5, shape: 'heart', algorithm: 'prim' };
  const options = { custom, count: 2, seed: `:) \\ & ${'迷'.repeat(57)}` };
  const { bytes, links } = await read(options);
  expect(await scan(bytes)).toEqual(links);
  const restored = links.map((link) =>
    generateSchema(optionsFromQuery(new URL(link).searchParams)),
  );
  expect(restored).toEqual(mazes(options).map(({ schema }) => schema));
  expect(links[0]).toContain('/labyrinth/?custom&width=20&');
});

test.for(['Zażółć Tiếng Việt İş', 'Λαβύρινθοι ᾧ', 'Лабиринты Қазақ Їжак', '<b>(1)</b> \\ & co'])(
  'the title %s is printed as typed, in a subset of the font',
  async (title) => {
    const { bytes, text } = await read({ title: title.normalize('NFD') });
    for (const page of text) expect(page).toContain(title);
    expect(bytes.length).toBeLessThan(40_000);
  },
);

test.for([
  [{ title: 'Maze 迷' }, /"迷", which the worksheets' font lacks/],
  [{ title: 'a\u001b[0m' }, /holds U\+001B,/],
  [{ title: 'x'.repeat(101) }, /title must be at most 100/],
  [{ count: 101 }, /count must be a whole number from 1 to 100/],
  [{ perPage: 3 }, /perPage must be one of 1, 2, 4, 6/],
  [{ paper: 'a3' }, /paper must be one of a4, letter/],
  [{ level: 5, lastLevel: 4 }, /lastLevel must be a whole number from 5 to 10/],
  [{ site: 'mazes.example' }, /site must be an address/],
  [{ site: 'ftp://mazes.example' }, /site must be an address/],
  [{ custom: { height: 153 }, perPage: 6 }, /height must be at most 151 to be readable at 6/],
  [{ custom: { width: 5, height: 5, doors: 9 } }, /at most 8 doors/],
  [{ custom: { width: 5, height: 5 }, count: 100 }, /only \d+ different mazes/],
])('%j is refused', async ([options, message]) => {
  await expect(writeWorksheets({ ...BASE, ...options })).rejects.toMatchObject({
    name: 'OptionError',
    message: expect.stringMatching(message),
  });
});

describe('the mazes', () => {
  test('all differ, also where seeds often give the same', () => {
    const made = mazes({ custom: { width: 7, height: 7 }, count: 40 });
    expect(new Set(made.map(({ schema }) => formatSchema(schema))).size).toBe(40);
    expect(made.at(-1).link).not.toMatch(/abc-40$/);
  });

  test.for([
    [6, 2, 4, '2 2 3 3 4 4'],
    [4, 1, 10, '1 4 7 10'],
    [1, 3, 10, '3'],
  ])('%i of them rise from level %i to %i', ([count, level, lastLevel, levels]) => {
    const captions = mazes({ count, level, lastLevel }).map(({ caption }) => caption);
    expect(captions.join(' ').replaceAll('Level ', '')).toBe(levels);
  });
});

test('on every paper and layout, mazes and codes stay on the page and apart', () => {
  const apart = (a, b) => a.x + a.width <= b.x || a.y + a.height <= b.y;
  for (const paper of PAPERS) {
    for (const perPage of PER_PAGE) {
      for (const [width, height, codeSide] of [
        [33, 33, 54],
        [153, 7, 54],
        [7, 153, 135],
      ]) {
        const boxes = Array.from({ length: perPage }, (_, index) =>
          arrange({ width, height }, codeSide, slotOnPage(paper, perPage, index)),
        ).flatMap(({ picture, code }) => [picture, code]);
        for (const [index, box] of boxes.entries()) {
          expect(box.x + box.width).toBeLessThan(PAPER_SIZES[paper].width - 36);
          expect(box.y + box.height).toBeLessThan(PAPER_SIZES[paper].height - 50);
          const others = boxes.slice(index + 1);
          expect(others.filter((other) => !apart(box, other) && !apart(other, box))).toEqual([]);
        }
      }
    }
  }
});

test('progress counts up through the mazes and their answers', async () => {
  const reports = [];
  await writeWorksheets({ ...BASE, count: 2 }, { onProgress: (...report) => reports.push(report) });
  expect(reports).toEqual([
    [1, 4],
    [2, 4],
    [3, 4],
    [4, 4],
  ]);
});
