import { expect, test } from 'vitest';
import { openLink } from '#formats/recipes/index.ts';
import { EVERY_KIND } from '#tests/support/every-kind.ts';
import { FONTS } from '../testing.ts';
import { bookletOf, writeWorksheets } from '../worksheets.ts';

const booklet = (options) => bookletOf({ seed: 'set', ...options }, FONTS);

test.for(Object.entries(EVERY_KIND))(
  'a %s is printed with its answer, and its code plays it',
  async ([, link]) => {
    const printed = booklet({ links: [link] });
    await writeWorksheets(printed);
    const printable = await printed.puzzleAt(0);
    const inks = ({ layers }) => layers.map(({ name }) => name);
    expect(inks(printable.drawing)).not.toContain('solution');
    expect(inks(printable.answer)).toContain('solution');
    expect((await openLink(printable.link)).recipe).toBe((await openLink(link)).recipe);
  },
);

test('one link and a count give its maze, and then different ones like it', async () => {
  const printed = booklet({ links: ['?tiling=square&level=1&seed=mine'], count: 30 });
  const mazes = [];
  for (let index = 0; index < 30; index++)
    mazes.push(await openLink((await printed.puzzleAt(index)).link));
  expect(mazes[0].seed).toBe('mine');
  expect(new Set(mazes.map(({ puzzle }) => JSON.stringify(puzzle.send()))).size).toBe(30);
});

test.for([
  [{ links: [EVERY_KIND.drawing], count: 2 }, /one fixed maze/],
  [{ links: [EVERY_KIND.level, 'https://other.example/maze'] }, /^Link 2 can't be printed/],
  [{ links: [EVERY_KIND.level, EVERY_KIND.cells], count: 5 }, /take no count/],
])('what cannot be printed is refused with the cause: %#', async ([options, message]) => {
  await expect(async () => writeWorksheets(booklet(options))).rejects.toThrow(message);
});
