import { describe, expect, test } from 'vitest';
import { effortOf } from '#engine/play/effort.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { formatSchema, generateSchema } from '#library/index.ts';
import { pointsOn } from './badges.ts';
import { textWidth } from './font.ts';
import { overlap } from './layout.ts';
import { LOOKS } from './sets/options.ts';
import { printableSchema } from './sets/printables.ts';
import { sheetSvg } from './preview.ts';
import { PAPERS, PER_PAGE } from './settings.ts';
import { POINTS_PER_MM } from './sheet.ts';
import { FONTS } from './testing.ts';
import * as worksheets from './worksheets.ts';

const SQUARES = { looks: ['square'], shapes: ['rectangle'] };
const bookletOf = (options) => worksheets.bookletOf({ seed: 'abc', ...options }, FONTS);

async function puzzles(options) {
  const booklet = bookletOf(options);
  const made = [];
  for (const { part, indexes } of booklet.pages) {
    for (const index of part === 'mazes' ? indexes : []) made.push(await booklet.puzzleAt(index));
  }
  return made;
}

async function sheets(options) {
  const booklet = bookletOf(options);
  const drawn = [];
  for (const page of booklet.pages)
    if (page.indexes.length) drawn.push(await booklet.sheetOf(page));
  return drawn;
}

const textsOf = ({ items }) => items.filter(({ kind }) => kind === 'text').map(({ text }) => text);
const boxOf = (item) =>
  item.box ?? {
    x: item.x,
    y: item.y - 0.7 * item.size,
    width: textWidth(item.text, item.size),
    height: 0.7 * item.size,
  };
/** Lines to write on are drawn in a box as large as the page. */
const boxesOf = ({ items, size }) => items.map(boxOf).filter(({ width }) => width < size.width);

describe('schemas', () => {
  test('all differ, also where seeds often give the same', async () => {
    const made = await puzzles({ custom: { width: 7, height: 7 }, count: 40 });
    expect(new Set(made.map(({ schema }) => formatSchema(schema))).size).toBe(40);
    expect(made.at(-1).link).not.toMatch(/abc-40$/);
  });

  test.for([
    [6, 2, 4, '2 2 3 3 4 4'],
    [4, 1, 10, '1 4 7 10'],
    [1, 3, 10, '3'],
  ])('%i of them rise from level %i to %i', async ([count, level, lastLevel, levels]) => {
    expect(
      (await puzzles({ count, level, lastLevel })).map((puzzle) => puzzle.level).join(' '),
    ).toBe(levels);
  });

  test('a first seed that misses the least steps is passed over like any other', async () => {
    const custom = { width: 21, height: 21, minSteps: 180 };
    const misses = (seed) => {
      try {
        return !generateSchema({ ...custom, seed });
      } catch {
        return true;
      }
    };
    const seed = [...'abcdefghijklmnop'].find(misses);
    expect(seed).toBeDefined();
    const made = await puzzles({ custom, seed, count: 2 });
    expect(made.map((puzzle) => puzzle.steps >= custom.minSteps)).toEqual([true, true]);
  });

  test.for([
    ['a rectangle', generateSchema({ width: 21, height: 15, doors: 6 })],
    ['even sides', generateSchema({ width: 20, height: 14, doors: 6 })],
    ['a heart', generateSchema({ shape: 'heart', doors: 12 })],
    ['a maze of cells', mazeToSchema(generateMaze({ columns: 5, rows: 5 }))],
  ])('each door of %s is an open gap that faces out', ([, schema]) => {
    const {
      drawing: { layers },
      ends: { doors },
    } = printableSchema(schema, '/');
    expect(layers.map(({ name }) => name)).toEqual(['walls']);
    const walls = pointsOn(layers[0].path, 0.25);
    for (const { x, y, facing } of doors) {
      for (const out of [0, 0.5, 1]) {
        const distances = walls.map((at) =>
          Math.hypot(at.x - x - out * facing.x, at.y - y - out * facing.y),
        );
        expect(Math.min(...distances)).toBeGreaterThan(0.9);
      }
    }
  });
});

describe('mazes of cells', () => {
  test('a rising set goes round its looks and shapes, and each takes more effort than the last', async () => {
    const cells = { looks: LOOKS, shapes: ['rectangle', 'heart', 'cat'] };
    const mazes = (await puzzles({ cells, count: 30, level: 8, lastLevel: 12 })).map(
      ({ maze }) => maze,
    );
    const efforts = mazes.map(effortOf);
    expect(efforts.filter((effort, at) => effort <= efforts[at - 1])).toEqual([]);
    expect(
      mazes.map(({ options }) => [
        options.weave ? 'weave' : options.tiling,
        options.shape,
        options.level,
      ]),
    ).toEqual(mazes.map((_, at) => [LOOKS[at % 5], cells.shapes[at % 3], 8 + Math.floor(at / 6)]));
  });

  test('shapes can wait for a level', async () => {
    const made = await puzzles({
      cells: { ...SQUARES, shapes: ['star', 'fish'], shapesFrom: 9 },
      count: 4,
      level: 7,
      lastLevel: 10,
    });
    expect(made.map(({ maze }) => maze.options.shape)).toEqual([
      'rectangle',
      'rectangle',
      'star',
      'fish',
    ]);
  });

  test.for([
    [
      'out of reach of the level',
      { level: 1, cells: { looks: ['triangle'], shapes: ['cat', 'rectangle'] } },
    ],
    [
      'too fine for the page',
      { level: 20, paper: '6x9', cells: { looks: ['square'], shapes: ['dinosaur', 'rectangle'] } },
    ],
  ])('a shape that is %s gives way to the next, with a note', async ([, options]) => {
    const [{ maze, note }] = await puzzles(options);
    expect([maze.options.shape, note]).toEqual([
      'rectangle',
      expect.stringContaining('takes its place'),
    ]);
  });

  test('in a list of tilings, weave is for the squares', async () => {
    const made = await puzzles({
      cells: { ...SQUARES, looks: ['square', 'polar'], weave: 40 },
      count: 2,
      level: 8,
    });
    expect(made.map(({ maze }) => maze.options.weave)).toEqual([40, 0]);
  });

  test('those of one level all differ, even the smallest', async () => {
    const made = await puzzles({ cells: SQUARES, count: 30, level: 1 });
    expect(new Set(made.map(({ maze }) => formatSchema(mazeToSchema(maze)))).size).toBe(30);
  });
});

describe('pages', () => {
  test.for(PAPERS)(
    'on %s everything stays within the margins, and no code touches a maze',
    async (paper) => {
      for (const [at, perPage] of PER_PAGE.entries()) {
        const set =
          at % 2
            ? { level: 3 }
            : { level: 5, cells: { looks: LOOKS, shapes: ['rectangle', 'star'] } };
        for (const landscape of [false, true]) {
          const page = {
            paper,
            perPage,
            landscape,
            site: 'https://mazes.example',
            marks: [landscape ? 'mouse' : 'arrows'],
          };
          for (const sheet of await sheets({ ...set, ...page, count: perPage })) {
            const { width, height } = sheet.size;
            const boxes = boxesOf(sheet);
            expect(
              boxes.filter(
                (box) =>
                  Math.min(box.x, box.y, width - box.x - box.width, height - box.y - box.height) <
                  30,
              ),
            ).toEqual([]);
            for (const { box } of sheet.items.filter(({ kind }) => kind === 'link')) {
              expect(boxes.filter((other) => other !== box && overlap(box, other))).toEqual([]);
            }
          }
        }
      }
    },
  );

  test('a gutter lies left on odd pages and right on even ones', async () => {
    const margins = (
      await sheets({
        cells: SQUARES,
        level: 9,
        count: 2,
        paper: '6x9',
        gutter: 10,
        answers: 'none',
        labels: { seed: '' },
      })
    ).map((sheet) => {
      const boxes = boxesOf(sheet);
      const right = sheet.size.width - Math.max(...boxes.map(({ x, width }) => x + width));
      return (Math.min(...boxes.map(({ x }) => x)) - right) / POINTS_PER_MM;
    });
    expect(margins).toEqual([expect.closeTo(10), expect.closeTo(-10)]);
  });

  test('walls are as wide as was asked', async () => {
    const [{ items }] = await sheets({ cells: SQUARES, level: 5, wall: 2.5 });
    const { shapes, box, view } = items.findLast((item) => item.shapes?.length === 1);
    expect((shapes[0].lineWidth * box.width) / view.width).toBeCloseTo(2.5 * POINTS_PER_MM);
  });

  test('the pages go round the marks, each with its instruction', async () => {
    const pages = (
      await sheets({ cells: SQUARES, level: 3, count: 3, marks: ['mouse', 'arrows'] })
    ).map(textsOf);
    expect(pages[0]).toContain('Help the mouse find the cheese.');
    expect(pages[0]).not.toContain('Start');
    expect(pages[1]).toEqual(expect.arrayContaining(['Start', 'Finish']));
    expect(pages[2]).toContain('Help the mouse find the cheese.');
  });

  test('answers get more room as the levels rise', () => {
    const { pages } = bookletOf({
      cells: SQUARES,
      count: 20,
      level: 1,
      lastLevel: 20,
      paper: '6x9',
    });
    expect(pages.slice(20).map(({ indexes }) => indexes.length)).toEqual([6, 4, 4, 2, 2, 2]);
  });

  test("a preview holds none of the user's text", async () => {
    const [sheet] = await sheets({ title: '<script>' });
    expect(textsOf(sheet)).toContain('<script>');
    expect(sheetSvg(sheet)).not.toContain('script');
  });
});
