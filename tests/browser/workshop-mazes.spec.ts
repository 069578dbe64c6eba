import { formatSchema } from '#library/index.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { decodeMask } from '#engine/cells/masks/bitmap.ts';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { MAZE_FORMATS } from '#formats/write/maze-formats.ts';
import { violationsOn } from './axe.ts';
import { button, expect, goBack, PHONE, test } from './fixtures.ts';
import { gauge } from './labyrinth.ts';
import { download, expectBest, field, openMore, radio, WORKSHOP } from './workshop.ts';

const queryOf = (page) => new URL(page.url()).searchParams;
const mazeAt = (page) => generateMaze(mazeOptionsFromQuery(queryOf(page)));
const downloadedMaze = async (page) => JSON.parse(await download(page, 'JSON'));

/** A PNG of 60 x 40 pixels, white but for a black box of the given size. */
async function picture(page, size) {
  const address = await page.evaluate(([width, height]) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 60, height: 40 });
    const context = canvas.getContext('2d');
    context.fillStyle = 'white';
    context.fillRect(0, 0, 60, 40);
    context.fillStyle = 'black';
    context.fillRect(5, 5, width, height);
    return canvas.toDataURL();
  }, size);
  return {
    name: 'a.png',
    mimeType: 'image/png',
    buffer: Buffer.from(address.split(',')[1], 'base64'),
  };
}

test('each look, with a shape and a level, gives the maze and the files of the library', async ({
  page,
}) => {
  await page.goto(`${WORKSHOP}?tiling=hexagon&level=7&seed=abc`);
  await radio(page, 'heart').check();
  await field(page, 'level').fill('11');
  await expect(gauge(page, 'maze-level')).toHaveText('Difficulty 11, from age 8');
  let maze;
  for (const [look, options] of [
    ['Squares', { tiling: 'square' }],
    ['Bridges', { tiling: 'square', weave: 70 }],
    ['Triangles', { tiling: 'triangle' }],
    ['Rings', { tiling: 'polar' }],
    ['Hexagons', { tiling: 'hexagon' }],
  ]) {
    await radio(page, look).check();
    maze = generateMaze({ ...options, shape: 'heart', level: 11, seed: 'abc' });
    expect(String(await download(page, 'JSON')), look).toBe(MAZE_FORMATS.json.write(maze));
    await expect(button(page, 'Text')).toHaveCount(look === 'Squares' ? 1 : 0);
  }
  await page.getByLabel('With the solution').check();
  for (const { label, write } of [MAZE_FORMATS.svg, MAZE_FORMATS.png]) {
    const expected = Buffer.from(write(maze, { solution: true }));
    expect((await download(page, label)).equals(expected), label).toBe(true);
  }
  await expect(page).toHaveURL(/tiling=hexagon&level=11&seed=abc&shape=heart$/);
  await page.goto(WORKSHOP);
  await expectBest(page, maze.bestSteps);
  await expect(radio(page, 'heart')).toBeChecked();
});

test('a size in corridors takes the place of the level, and a square maze can be edited', async ({
  page,
}) => {
  await page.goto(`${WORKSHOP}?tiling=square&level=7&seed=abc`);
  await openMore(page);
  await page.getByLabel('Corridors across').fill('6');
  await page.getByLabel('Corridors down').fill('4');
  expect((await downloadedMaze(page)).cells).toHaveLength(24);
  await button(page, 'Edit').click();
  await expect(page.getByRole('application')).toHaveAccessibleName(/13 by 9/);
  const maze = generateMaze({ columns: 6, rows: 4, seed: 'abc' });
  expect(String(await download(page, 'Text'))).toBe(formatSchema(mazeToSchema(maze)));

  await button(page, 'Make').click();
  await radio(page, 'Hexagons').check();
  await button(page, 'Edit').click();
  await expect(
    page.getByText('Only a maze of squares with no bridges can be edited'),
  ).toBeVisible();
});

test('a name becomes a maze whose link needs no font, and a missing letter is named', async ({
  page,
}) => {
  await page.goto(`${WORKSHOP}?tiling=square&level=12&seed=abc`);
  await button(page, 'Word').click();
  await field(page, 'word').fill('🦖');
  await expect(page.getByRole('alert')).toContainText('🦖');
  await expect(button(page, 'Play')).toBeDisabled();
  await field(page, 'word').fill('LUCÍA');
  await expect(page).toHaveURL(/word=LUC%C3%8DA&mask=/);
  const { width, height } = decodeMask(queryOf(page).get('mask'));
  expect(width).toBeGreaterThan(2 * height);
  const made = await downloadedMaze(page);
  expect(await violationsOn(page)).toEqual([]);

  await page.reload();
  await expect(field(page, 'word')).toHaveValue('LUCÍA');
  await expectBest(page, made.bestSteps);
  await button(page, 'Play').click();
  await expect(page).toHaveURL(/\/labyrinth\/maze\/\?/);
  expect(queryOf(page).has('word')).toBe(false);
  expect(mazeAt(page).bestSteps).toBe(made.bestSteps);
});

test('a picture and a painting each give an outline, and neither loses the other', async ({
  page,
}) => {
  const maskSize = async () => {
    const { width, height } = decodeMask(queryOf(page).get('mask'));
    return [width, height];
  };
  const expectMask = (size) =>
    expect(async () => expect(await maskSize()).toEqual(size)).toPass({ timeout: 20_000 });
  await page.goto(`${WORKSHOP}?tiling=square&level=9&seed=abc`);
  await button(page, 'Picture').click();
  const chooser = page.locator('input[type=file]');
  await chooser.setInputFiles(await picture(page, [0, 0]));
  await expect(page.getByRole('alert')).toContainText('The picture is all white.');
  await chooser.setInputFiles(await picture(page, [40, 20]));
  await expectMask([40, 20]);

  await button(page, 'Paint').click();
  await page.getByRole('application').focus();
  for (const key of ['Right', 'Down'])
    for (let step = 0; step < 6; step++) await page.keyboard.press(`Shift+Arrow${key}`);
  await expectMask([9, 9]);
  await button(page, 'Undo').click();
  await expectMask([9, 8]);
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Picture').click();
  await expectMask([40, 20]);
  await page.reload();
  await button(page, 'Paint').click();
  await expectMask([9, 8]);
});

test('the HTML for another site plays the maze, and can be copied with no clipboard', async ({
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  for (const query of ['tiling=polar&level=3&seed=a%22b', 'width=9&height=7', 'width=9&edit']) {
    await page.goto(`${WORKSHOP}?${query}`);
    await expect(gauge(page, 'bestSteps')).toHaveText(/\d/);
    await button(page, 'Copy link').click();
    await expect(page.getByLabel('Text to copy')).toHaveValue(/^http.*\/labyrinth\/.+/);
    await expect(page.getByLabel('Text to copy')).toBeFocused();
    await page.getByText('Put it on your own site').click();
    const html = await page.getByLabel('HTML that shows this maze').inputValue();
    // The snippet is for another site, and this one's policy refuses its style.
    await page.goto('about:blank');
    const source = await page.evaluate(
      (text) => new DOMParser().parseFromString(text, 'text/html').querySelector('iframe').src,
      html,
    );
    expect(source).toContain('/embed/');
    await page.goto(source);
    await expect(gauge(page, 'steps')).toHaveText('0');
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the reason for a refusal is on screen, and nothing covers it', async ({ page }) => {
    for (const [query, name, typed, reason] of [
      ['tiling=hexagon&level=3', 'loops', '101', 'Loops, % must be a whole number from 0 to 100.'],
      ['width=5&height=5', 'doors', '50', 'at most 8 doors'],
      ['width=5&height=5', 'width', '2', 'Width in tiles must be'],
    ]) {
      await page.goto(`${WORKSHOP}?${query}`);
      await openMore(page);
      await field(page, name).fill(typed);
      const note = page.getByText(reason);
      await expect(note).toBeInViewport({ ratio: 1 });
      const isOnTop = (element) => {
        const { x, y } = element.getBoundingClientRect();
        return document.elementFromPoint(x + 2, y + 2) === element;
      };
      expect(await note.evaluate(isOnTop)).toBe(true);
    }
  });
});

test('Back from Play shows the word that was typed just before', async ({ page }) => {
  await page.goto(`${WORKSHOP}?tiling=square&level=9&seed=abc&word=ANA`);
  await expect(page).toHaveURL(/mask=/);
  await field(page, 'word').evaluate((input) => {
    input.value = '李明';
    input.dispatchEvent(new Event('input', { bubbles: true }));
    document.querySelector('.sharing .primary').click();
  });
  await expect(page).toHaveURL(/labyrinth\/maze/);
  await goBack(page);
  await expect(field(page, 'word')).toHaveValue('李明');
});
