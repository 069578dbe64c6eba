import { AxeBuilder } from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { getDocumentProxy } from 'unpdf';
import { bestRoute, formatSchema, generateSchema } from '../../src/library/index.ts';
import { FORMATS } from '../../src/formats/write/formats.ts';
import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { expectSteps, gauge, tap } from './labyrinth.ts';

const WORKSHOP = '/labyrinth/workshop/';

const canvas = (page) => page.getByRole('application');
const field = (page, name) => page.locator(`[name=${name}]`);
const expectBest = (page, steps) => expect(gauge(page, 'bestSteps')).toHaveText(String(steps));

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

/** Opens the editor on an empty room of 7 x 5 tiles. Gives a tile's place on the screen. */
async function emptyRoom(page) {
  await page.goto(`${WORKSHOP}?width=7&height=5&edit`);
  await button(page, 'Clear').click();
  return async (x, y) => {
    await canvas(page).scrollIntoViewIfNeeded();
    const box = await canvas(page).boundingBox();
    const scale = box.width / 7;
    return { x: box.x + (x + 0.5) * scale, y: box.y + box.height / 2 + (y - 2) * scale };
  };
}

test('the address restores every option, and each file is that of the library', async ({
  page,
}) => {
  const options = { width: 40, height: 33, doors: 3, loops: 20, minSteps: 15, seed: 'é & ?' };
  const choices = { shape: 'heart', algorithm: 'wilson' };
  const schema = generateSchema({ ...options, ...choices });
  await page.goto(WORKSHOP);
  for (const [name, value] of Object.entries(choices)) await field(page, name).selectOption(value);
  for (const [name, value] of Object.entries(options)) await field(page, name).fill(String(value));
  await expect(page).toHaveURL(/seed=%C3%A9/);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expectBest(page, bestRoute(schema).steps);

  await page.route('**/api/**', (route) => route.abort());
  for (const solution of [false, true]) {
    await page.getByLabel('With the solution').setChecked(solution);
    for (const { label, write } of Object.values(FORMATS)) {
      const expected = Buffer.from(write(schema, { solution, seed: options.seed }));
      expect((await download(page, label)).equals(expected), label).toBe(true);
    }
  }
  await button(page, 'Play').click();
  await expectSteps(page, 0);
  await expect(page).toHaveURL(/\?custom&.*shape=heart/);
});

test('a wish that cannot be met says what is possible, and offers it', async ({ page }) => {
  await page.goto(`${WORKSHOP}?width=5&height=5&doors=50`);
  await expect(page.getByText('at most 8 doors')).toBeVisible();
  await expect(button(page, 'Play')).toBeDisabled();
  await button(page, 'Ask for 8').click();
  await expect(button(page, 'Play')).toBeEnabled();
  await field(page, 'width').fill('1002');
  await expect(page.getByText('Width must be a whole number from 5 to 1001.')).toBeVisible();
});

test('a drawing follows the mouse, is undone, survives a reload and is played by its link', async ({
  page,
  browser,
}) => {
  const placeOf = await emptyRoom(page);
  const drag = async (tool, from, to = from) => {
    await button(page, tool).click();
    const [a, b] = [await placeOf(...from), await placeOf(...to)];
    await page.mouse.move(a.x, a.y);
    await page.mouse.down();
    await page.mouse.move(b.x, b.y, { steps: 3 });
    await page.mouse.up();
  };
  await expect(page.getByText('Place the start and a door.')).toBeVisible();
  await drag('Start', [1, 1]);
  await drag('Door', [6, 1]);
  await expectBest(page, 5);
  await drag('Wall', [3, 1], [3, 2]);
  await expectBest(page, 9);
  await button(page, 'Undo').click();
  await expectBest(page, 5);
  await page.keyboard.press('Control+Shift+Z');
  await expectBest(page, 9);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.reload();
  await expectBest(page, 9);
  expect(String(await download(page, 'Text'))).toBe(
    '#######\n#S.#..D\n#..#..#\n#.....#\n#######\n',
  );
  await button(page, 'Play').click();
  await expectSteps(page, 0);

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expectSteps(friend, 0);
  await tap(friend, 'DDRRRUURR');
  await expect(heading(friend, 'Maze solved')).toBeVisible();
  await friend.close();
});

test('other options begin another drawing, and the earlier one can be brought back', async ({
  page,
}) => {
  await emptyRoom(page);
  await canvas(page).focus();
  for (const key of ['3', 'Space', 'End', '4', 'Space', 'Home', '2', 'Shift+ArrowDown'])
    await page.keyboard.press(key);
  await expect(page.getByText('x 0, y 2: floor, 2 steps from the start.')).toBeVisible();
  await button(page, 'Make').click();
  await field(page, 'width').fill('21');
  await button(page, 'Edit').click();
  const made = formatSchema(generateSchema({ width: 21, height: 5 }));
  await expect(canvas(page)).toHaveAccessibleName(/21 by 5/);
  expect(String(await download(page, 'Text'))).toBe(made);
  await expect(page).toHaveURL(/width=21.*&edit/);
  await page.reload();
  await button(page, 'Bring back the earlier drawing').click();
  await expectBest(page, 5);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger paints, and two zoom without painting', async ({ page }) => {
    const placeOf = await emptyRoom(page);
    const session = await page.context().newCDPSession(page);
    const touch = async (...frames) => {
      for (const [index, tiles] of frames.entries()) {
        const touchPoints = [];
        for (const tile of tiles) touchPoints.push(await placeOf(...tile));
        const type = index ? 'touchMove' : 'touchStart';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await canvas(page).focus();
    for (const key of ['3', 'Space', 'End', '4', 'Space', '1']) await page.keyboard.press(key);
    await touch([[3, 1]], [[3, 2]]);
    await expectBest(page, 9);
    // prettier-ignore
    await touch([[3, 3], [4, 3]], [[1, 3], [6, 3]]);
    await expect(button(page, 'Zoom out')).toBeEnabled();
    expect(String(await download(page, 'Text'))).toContain('#..#..#\n#.....#');
  });
});

test('thirty worksheets take two clicks, and long work can be cancelled', async ({ page }) => {
  await page.goto(`${WORKSHOP}?width=401&height=401`);
  await button(page, 'Print worksheets').click();
  const pdf = await download(page, 'Make PDF');
  expect(pdf.toString('latin1', 0, 5)).toBe('%PDF-');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.getByLabel('How many').fill('100');
  await page.getByRole('combobox', { name: 'Mazes' }).selectOption('custom');
  await button(page, 'Make PDF').click();
  await expect(page.getByRole('progressbar')).not.toHaveJSProperty('value', 0);
  await button(page, 'Cancel').click();
  await expect(page.getByText('Cancelled.')).toBeVisible();

  await page.getByLabel('Title').fill('迷路');
  await button(page, 'Make PDF').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('font lacks');
});

test('the maze in the editor can be printed, and the form counts the pages', async ({ page }) => {
  await page.goto(`${WORKSHOP}?width=21&height=15&seed=abc&edit`);
  await expect(button(page, 'Play')).toBeEnabled();
  await button(page, 'Print worksheets').click();
  await expect(page.getByText('35 pages')).toBeVisible();
  await page.getByRole('combobox', { name: 'Mazes' }).selectOption('given');
  await expect(page.getByText('2 pages')).toBeVisible();
  const document = await getDocumentProxy(new Uint8Array(await download(page, 'Make PDF')));
  expect(document.numPages).toBe(2);
  const [link] = await (await document.getPage(1)).getAnnotations();
  expect(link.unsafeUrl).toContain('/labyrinth/#schema=1.');
});
