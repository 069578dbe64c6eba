import { decodePDFRawStream, PDFDocument } from '@cantoo/pdf-lib';
import jsQR from 'jsqr';
import { extractText, getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { bestRoute, generateLevel, generateSchema, optionsFromQuery } from '#library/index.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { LOOKS } from './sets/options.ts';
import { FONTS } from './testing.ts';
import { bookletOf, writeWorksheets } from './worksheets.ts';
import { PICTURE_NAMES } from './pictures/index.ts';

const BASE = { site: 'https://mazes.example/school/', seed: 'abc' };
const SQUARES = { looks: ['square'], shapes: ['rectangle'] };

const write = async (options, onProgress) =>
  writeWorksheets(bookletOf({ ...BASE, ...options }, FONTS), onProgress);

async function mazes(options) {
  const booklet = bookletOf({ ...BASE, ...options }, FONTS);
  const made = [];
  for (let index = 0; index < options.count; index++) made.push(await booklet.puzzleAt(index));
  return made;
}

/** Reads a PDF with pdf.js, which shares no code with the writer. */
async function read(options) {
  const { pdf: bytes, answers, notes } = await write(options);
  const document = await getDocumentProxy(bytes.slice());
  const { text } = await extractText(document);
  const pages = await Promise.all(text.map((_, index) => document.getPage(index + 1)));
  const annotations = await Promise.all(pages.map((page) => page.getAnnotations()));
  return {
    bytes,
    answers,
    notes,
    text,
    view: pages[0].view,
    links: annotations.flat().map((link) => link.unsafeUrl),
  };
}

async function streamsOf(bytes) {
  const { context } = await PDFDocument.load(bytes);
  return context
    .enumerateIndirectObjects()
    .filter(
      ([, object]) =>
        object.dict && !/FontFile|Length1|CIDFont/.test(String(object.dict)) && object.contents,
    )
    .map(([, stream]) => new TextDecoder().decode(decodePDFRawStream(stream).decode()));
}

/** Paints the black rectangles of each drawing that has them, and scans the result. */
async function scan(bytes) {
  const [side, scale, quiet] = [480, 4, 4.5];
  return (await streamsOf(bytes))
    .filter((content) => content.startsWith('1 j') && content.includes('\n0 g'))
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
  expect(links).toEqual(['https://mazes.example/school/labyrinth/?clock=off#schema=1.x']);

  const long = await read({ given: { schema, link: `/${'x'.repeat(5000)}` } });
  expect(long.links).toEqual([]);
  expect(long.notes).toEqual([expect.stringContaining('too long for a QR code')]);
  expect(long.text[0]).not.toContain('Scan to play');
  const wide = { schema: generateSchema({ width: 403 }), link: '/' };
  await expect(read({ given: wide })).rejects.toThrow('width must be at most 401');
});

test('worksheets come first and numbered answers last, with a code that plays each with no clock', async () => {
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
      (suffix) =>
        `https://mazes.example/school/labyrinth/?level=3&seed=abc${suffix}&limit=off&clock=off`,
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
  expect(restored).toEqual((await mazes(options)).map(({ schema }) => schema));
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
  [{ title: 'Maze 🦖' }, /"🦖", which the fonts lack/],
  [{ title: 'a\u001b[0m' }, /holds U\+001B,/],
  [{ title: 'x'.repeat(101) }, /title must be at most 100/],
  [{ count: 201 }, /count must be a whole number from 1 to 200/],
  [{ perPage: 3 }, /perPage must be one of 1, 2, 4, 6/],
  [{ paper: 'a3' }, /paper must be one of a4, letter/],
  [{ level: 5, lastLevel: 4 }, /lastLevel must be a whole number from 5 to 10/],
  [{ site: 'mazes.example' }, /site must be an address/],
  [{ site: 'ftp://mazes.example' }, /site must be an address/],
  [{ custom: { height: 153 }, perPage: 6 }, /height must be at most 151 to be readable at 6/],
  [{ custom: { width: 5, height: 5, doors: 9 } }, /at most 8 doors/],
  [{ custom: { width: 5, height: 5 }, count: 100 }, /only \d+ different mazes/],
  [{ custom: { width: 9, height: 9, minSteps: 500 } }, /No maze was found with so long a route/],
  [{ custom: { width: 301 }, paper: 'a5' }, /width must be at most 282/],
  [{ gutter: 31 }, /gutter must be from 0 to 30 millimetres/],
  [{ wall: NaN }, /wall must be from 0.1 to 5/],
  [{ wall: 5, level: 10 }, /wall must be at most 3.\d mm/],
  [{ marks: ['cat'] }, /marks must be one of arrows, mouse/],
  [{ caption: '{age}' }, /caption can hold {number}, .* but not {age}/],
  [{ labels: { nombre: 'x' } }, /no label "nombre". The labels are name, date/],
  [{ labels: { start: '🦖' } }, /The start label holds "🦖"/],
  [{ cells: SQUARES, level: 21 }, /level must be a whole number from 1 to 20/],
  [{ cells: { ...SQUARES, looks: ['polar'], weave: 50 } }, /Only a square maze can weave/],
  [{ cells: { ...SQUARES, columns: 150, rows: 150 }, perPage: 6 }, /too fine to be readable at 6/],
  [{ cells: { ...SQUARES, names: ['Ann'] }, count: 2 }, /takes no count/],
  [{ cells: { ...SQUARES, names: Array(201).fill('Ann') } }, /1 to 200 names, and this has 201/],
])('%j is refused', async ([options, message]) => {
  await expect(write(options)).rejects.toMatchObject({
    name: 'OptionError',
    message: expect.stringMatching(message),
  });
});

test('progress counts up through the pages', async () => {
  const reports = [];
  await write({ count: 2 }, (...report) => reports.push(report));
  expect(reports).toEqual([
    [1, 3],
    [2, 3],
    [3, 3],
  ]);
});

test('the code of a maze of cells restores it, in every look', async () => {
  const options = {
    count: 5,
    level: 6,
    lastLevel: 7,
    cells: { looks: LOOKS, shapes: ['rectangle', 'heart'] },
  };
  const { bytes, links } = await read(options);
  expect(await scan(bytes)).toEqual(links);
  expect(links[0]).toContain('https://mazes.example/school/labyrinth/maze/?');
  const restored = links.map(
    (link) => generateMaze(mazeOptionsFromQuery(new URL(link).searchParams)).open,
  );
  expect(restored).toEqual((await mazes(options)).map(({ maze }) => maze.open));
});

test('with no site there is no code, and the name line can go', async () => {
  const { text, links, notes } = await read({ site: undefined, nameLine: false });
  expect([links, notes]).toEqual([[], []]);
  expect(text[0]).not.toMatch(/Scan|Name|Date/);
});

test('answers can be left out, or have a file of their own', async () => {
  expect((await read({ count: 3, answers: 'none' })).text).toHaveLength(3);
  const { text, answers } = await read({ count: 3, answers: 'apart' });
  expect(text.at(-1)).toContain('Page 3 of 3');
  const keys = await extractText(await getDocumentProxy(answers));
  expect(keys.text).toEqual([expect.stringMatching(/Answer key.*Page 1 of 1.*Answer 3/s)]);
});

test('every printed word can be replaced', async () => {
  const labels = {
    name: 'Имя',
    date: 'Дата',
    instruction: 'Найди выход.',
    number: '№ {number}',
    start: 'Вход',
    finish: 'Выход',
    scan: 'Играть',
    answers: 'Ответы',
    answer: 'Ответ {number}',
    steps: 'шагов: {steps}',
    page: '{page} из {pages}',
    seed: 'Зерно',
  };
  const { text } = await read({
    cells: SQUARES,
    level: 4,
    title: 'Лабиринт',
    caption: 'Уровень {level}',
    labels,
  });
  expect(text.join()).not.toMatch(/[a-z{]/i);
  for (const words of ['№ 1', 'Уровень 4', 'Вход', '1 из 2']) expect(text[0]).toContain(words);
});

test('in black there is no colour or grey, in pictures, names and answers either', async () => {
  const cells = { ...SQUARES, names: ['A', 'B', 'C', 'D', 'E', 'F'] };
  const inksOf = async (black) => {
    const { pdf } = await write({ cells, marks: PICTURE_NAMES, black });
    const inks = (await streamsOf(pdf)).join('\n').match(/^[\d. ]+ (g|rg|k)$/gim);
    return new Set(inks.map((ink) => ink.toLowerCase()));
  };
  expect(await inksOf(true)).toEqual(new Set(['0 g', '1 g']));
  expect((await inksOf(false)).size).toBeGreaterThan(10);
});

test('a PDF holds 200 mazes', async () => {
  const { text } = await read({
    count: 200,
    level: 4,
    cells: SQUARES,
    perPage: 6,
    site: undefined,
    answers: 'none',
  });
  expect(text).toHaveLength(34);
  expect(text[33]).toContain('200');
});
