import { readFileSync } from 'node:fs';
import { extractText, getDocumentProxy } from 'unpdf';
import { encodeGrid } from '#formats/grid-code.ts';
import { generateSchema } from '#library/index.ts';
import { violationsOn } from './axe.ts';
import { button, doubleTap, expect, PHONE, test } from './fixtures.ts';
import { download, field, WORKSHOP } from './workshop.ts';

const FORM = `${WORKSHOP}?worksheets`;

const control = (page, name) => page.getByRole('dialog').getByLabel(name, { exact: true });
const choice = (page, name) =>
  page.getByRole('dialog').getByRole('combobox', { name, exact: true });
const preview = (page) => page.getByRole('img', { name: /^Preview of page/ });
const expectPreview = (page, words) =>
  expect(preview(page)).toHaveAccessibleName(words, { timeout: 30_000 });

async function read(bytes) {
  const document = await getDocumentProxy(new Uint8Array(bytes));
  const first = await document.getPage(1);
  const links = (await first.getAnnotations()).map(({ unsafeUrl }) => unsafeUrl);
  return { text: (await extractText(document)).text, view: first.view, links };
}

test('presets and fields show in the preview, are remembered, and make the PDF', async ({
  page,
}) => {
  await page.goto(FORM);
  await button(page, 'Ages 4–5').click();
  await control(page, 'Title').fill('Owls');
  await control(page, 'How many').fill('201');
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    /number of mazes must be .* 1 to 200/,
    { timeout: 30_000 },
  );
  await control(page, 'How many').fill('3');
  await expectPreview(page, /Owls.*Help the mouse.*Difficulty 1/);
  await button(page, 'Next page').click();
  await expectPreview(page, /rocket.*Page 2 of 4/);
  expect(await violationsOn(page)).toEqual([]);

  await page.mouse.click(2, 2);
  await expect(control(page, 'Title')).toHaveValue('Owls');
  await page.goto(FORM);
  await choice(page, 'Paper').selectOption('A5');
  const { text, view, links } = await read(await download(page, 'Make PDF'));
  expect(text).toHaveLength(4);
  expect(text[2]).toMatch(/Owls.*Difficulty 6/s);
  expect(view[2]).toBeCloseTo(419.53);
  // This site is on 127.0.0.1, which no phone could open.
  expect(links).toEqual([]);
});

test("a class list from a file gives each pupil their name, and a sheet's link plays it", async ({
  page,
}) => {
  await page.goto(FORM);
  await choice(page, 'Mazes').selectOption('Each pupil’s name');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a file').click(),
  ]);
  const buffer = Buffer.from('García;Lucía\r\nRoe;Zoë\r\n', 'latin1');
  await chooser.setFiles({ name: 'class.csv', mimeType: 'text/csv', buffer });
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(/Choose the column/);
  await choice(page, 'The names are in').selectOption('Lucía, Zoë');
  await control(page, 'QR code').check();
  await expectPreview(page, /Name, Lucía/);
  const { text, links } = await read(await download(page, 'Make PDF'));
  expect(text[1]).toContain('Zoë');

  await page.goto(links[0]);
  await expect(page.getByTestId('steps')).toHaveText('0');
  await expect(page.getByTestId('clock')).toHaveCount(0);
});

test('a class list is a table, keeps no book’s paper, and fetches a font only for its script', async ({
  page,
  context,
}) => {
  const fonts = [];
  context.on(
    'request',
    (request) => request.url().includes('/fonts/') && fonts.push(request.url()),
  );
  await page.goto(FORM);
  await button(page, 'A book').click();
  await choice(page, 'Mazes').selectOption('Each pupil’s name');
  await expect(choice(page, 'Paper')).not.toHaveValue('6x9');
  await button(page, 'Ages 4–5').click();
  const list = page.getByRole('textbox', { name: /^Names/ });
  await list.fill('Roe,Ana\nFox,Ben');
  await choice(page, 'The names are in').selectOption('Ana, Ben');
  await expectPreview(page, /Name, Ana.*Follow the letters.*Difficulty 3/);
  expect(fonts).toEqual([]);

  await list.fill('First name,Surname\nCy,Child\nדוד,Levi\n2 pupils');
  await control(page, 'Line 2: Cy, Child').uncheck();
  await expect(page.getByTestId('names')).toContainText('1 name. 3 lines are left out.');
  await expectPreview(page, /Name, דוד/);
  expect([...new Set(fonts)]).toEqual([expect.stringContaining('noto-sans-hebrew')]);
  expect(await violationsOn(page)).toEqual([]);
});

test('an address opens the form on the maze of any link', async ({ page }) => {
  await page.goto(`${FORM}=${encodeURIComponent('?world=vault&stage=2')}`);
  await expectPreview(page, /the key of its shape/);
});

test("a level's link from a sheet has no clock, also after a reload", async ({ page }) => {
  await page.goto(FORM);
  await choice(page, 'Mazes').selectOption('Levels of the game');
  await control(page, 'How many').fill('1');
  await control(page, 'QR code').check();
  const { links } = await read(await download(page, 'Make PDF'));
  await page.goto(links[0]);
  await expect(page.getByTestId('steps')).toBeVisible();
  await expect(page.getByTestId('clock')).toHaveCount(0);
  await page.reload();
  await expect(page.getByTestId('steps')).toBeVisible();
  await expect(page.getByTestId('clock')).toHaveCount(0);
});

test('"Like the workshop’s maze" and "Only" print it, with the answers apart', async ({ page }) => {
  await page.goto(`${WORKSHOP}?tiling=polar&level=4&seed=mine&worksheets`);
  await choice(page, 'Mazes').selectOption('Like the workshop’s maze');
  await control(page, 'How many').fill('2');
  await control(page, 'QR code').check();
  const like = await read(await download(page, 'Make PDF'));
  expect(like.links[0]).toContain('tiling=polar&level=4&seed=mine');
  expect(like.text).toHaveLength(3);

  await choice(page, 'Mazes').selectOption('Only the workshop’s maze');
  await choice(page, 'Answers').selectOption('Own file');
  const files = [];
  page.on('download', (file) => files.push(file));
  await button(page, 'Make PDF').press('Enter');
  await expect
    .poll(() => files.map((file) => file.suggestedFilename()))
    .toEqual(['worksheets.pdf', 'answers.pdf']);
  expect((await read(readFileSync(await files[0].path()))).links).toEqual(like.links);
});

test('the form opens on a word that was typed, until other mazes are chosen', async ({ page }) => {
  await page.goto(WORKSHOP);
  await button(page, 'Word').click();
  await field(page, 'word').fill('ANA');
  await button(page, 'Print worksheets').click();
  await expect(choice(page, 'Mazes')).toHaveValue('given');
  await button(page, 'Ages 4–5').click();
  await page.goto(FORM);
  await expectPreview(page, /Help the mouse/);

  await page.keyboard.press('Escape');
  await field(page, 'word').fill('BEN');
  await button(page, 'Print worksheets').click();
  await expect(choice(page, 'Mazes')).toHaveValue('given');
});

test('the form says when a drawing is too large for a QR code', async ({ page }) => {
  await page.goto(`${WORKSHOP}#schema=${encodeGrid(generateSchema({ width: 201, height: 201 }))}`);
  await button(page, 'Print worksheets').click();
  await button(page, 'The workshop’s maze').click();
  await control(page, 'QR code').check();
  await expectPreview(page, /201 × 201/);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/too long for a QR code/);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, serviceWorkers: 'block' });

  test('neither a double tap, a tap outside nor Escape ends the job, and Cancel does', async ({
    page,
    context,
  }) => {
    const { promise: loaded, resolve: load } = Promise.withResolvers();
    await context.route(/pdf\.worker.*\.js$/, (route) => loaded.then(() => route.continue()));
    await page.goto(FORM);
    await control(page, 'How many').fill('2');
    await button(page, 'Make PDF').press('Enter');
    await button(page, 'Cancel').press('Enter');
    await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Cancelled.');

    await doubleTap(button(page, 'Make PDF'));
    await button(page, 'Make PDF').press('Enter');
    await page.touchscreen.tap(2, 2);
    await page.keyboard.press('Escape');
    await button(page, 'Keep going').press('Enter');
    await expect(page.getByRole('progressbar')).toBeVisible();
    const downloading = page.waitForEvent('download');
    load();
    const { text } = await read(readFileSync(await (await downloading).path()));
    expect(text).toHaveLength(3);

    await page.goto(FORM);
    await page.getByRole('dialog').getByText('More', { exact: true }).click();
    await expect(button(page, /last PDF’s seed/)).toContainText(/Seed (\S+)/.exec(text[2])[1]);
  });
});
