import { expect, test } from 'vitest';
import { decodeMask, encodeMask } from '#engine/cells/masks/bitmap.ts';
import { solveMaze } from '#engine/cells/maze.ts';
import { centreOf } from '#engine/play/graph.ts';
import { textMask } from '#formats/masks/text.ts';
import { FONTS } from '../testing.ts';
import { bookletOf } from '../worksheets.ts';

async function classOf(names, { nameStyle, looks = ['square'], ...options } = {}, fonts = FONTS) {
  const cells = { looks, shapes: ['rectangle'], names, nameStyle };
  const booklet = bookletOf(
    { seed: 'abc', cells, answers: 'none', landscape: true, ...options },
    fonts,
  );
  const [texts, made] = [[], []];
  for (const page of booklet.pages)
    texts.push((await booklet.sheetOf(page)).items.map(({ text }) => text));
  for (const index of names.keys()) made.push(await booklet.puzzleAt(index));
  return { made, texts, notes: [...booklet.notes] };
}

test('each pupil gets a maze in the shape of their name, in any script, and their name line', async () => {
  const names = ['LUCÍA', '李明', 'محمد', 'आरव', 'דוד', '민준', 'Bo', 'Bo'];
  const { made, texts, notes } = await classOf(names, { level: 13 });
  expect(made.map(({ maze }) => maze.options.mask)).toEqual(
    names.map((name) => encodeMask(textMask(name))),
  );
  names.forEach((name, at) => expect(texts[at]).toContain(name));
  expect(made[6].maze.open).not.toEqual(made[7].maze.open);
  expect(notes).toEqual([]);
}, 20_000);

test.for(['square', 'hexagon', 'triangle', 'polar', 'weave'])(
  'an easy %s maze has the letters along its route',
  async (look) => {
    const [{ maze, drawing, level }] = (await classOf(['Christopher'], { level: 2, looks: [look] }))
      .made;
    expect(level).toBeLessThanOrEqual(look === 'square' ? 2 : 3);
    const onRoute = solveMaze(maze).flatMap((cell) => {
      const at = centreOf(maze, cell);
      return drawing.texts.filter(({ x, y, size }) => x === at.x && Math.abs(y - at.y) < size / 2);
    });
    expect(onRoute.map(({ text }) => text).join('')).toBe('Christopher');
  },
);

test('a long name is wrapped, and a note names the pupil whose maze is harder', async () => {
  const { made, notes } = await classOf(['Muhammad Abdullah'], { level: 2, nameStyle: 'shape' });
  const { width, height } = decodeMask(made[0].maze.options.mask);
  expect(width / height).toBeLessThan(4);
  expect(notes).toEqual([expect.stringMatching(/^Muhammad Abdullah gets difficulty \d+/)]);
});

test('a name that cannot be drawn gets a plain maze and a note, and stops nobody', async () => {
  const offline = { read: () => Promise.reject(new Error('offline')) };
  const { made, notes } = await classOf(
    ['Sam 🦖', 'น้ำ', 'a'.repeat(50), 'Ana'],
    { level: 3 },
    offline,
  );
  expect(made.map(({ drawing }) => drawing.texts?.length)).toEqual([
    undefined,
    undefined,
    undefined,
    3,
  ]);
  expect(notes).toEqual([
    expect.stringMatching(/^Sam 🦖 gets a plain maze, number 1\..*fonts lack/),
    expect.stringMatching(/^น้ำ gets a plain maze, number 2\..*could not be loaded/),
    expect.stringMatching(/number 3\..*up to 40 letters/),
  ]);
});

test('where a page has several pupils, each maze is named', async () => {
  const { texts } = await classOf(['Ana', 'Bo'], { level: 3, perPage: 2 });
  expect(texts[0]).toEqual(expect.arrayContaining(['Ana · Difficulty 3', 'Bo · Difficulty 3']));
});
