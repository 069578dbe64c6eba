import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { generateMaze } from '#engine/cells/generate.ts';
import { drawMaze } from '#engine/drawing/maze.ts';
import { pathData } from '#engine/drawing/paths.ts';
import { MAZE_FORMATS } from '#formats/write/maze-formats.ts';
import { button, expect, heading, PHONE } from './fixtures.ts';
import { expectAccessible, solveAny, test } from './rooms.ts';

const PHOTOS = 'tests/fixtures/photos';
const verdict = (page) => page.locator('.panel > [role=status]');
const playLink = (page) => page.getByRole('link', { name: 'Play it' });

async function give(page, file) {
  const given =
    typeof file === 'string'
      ? `${PHOTOS}/${file}`
      : { name: 'maze', mimeType: '', buffer: Buffer.from(file) };
  await expect(page.getByLabel('Choose a file')).toBeEnabled();
  await page.getByLabel('Choose a file').setInputFiles(given);
}

/** Drags through points of the hand-drawn picture, which is 700 pixels wide. */
async function drag(page, ...points) {
  await page.locator('.stage').scrollIntoViewIfNeeded();
  const { x, y, width } = await page.getByAltText('The maze that you gave').boundingBox();
  for (const [at, [across, down]] of points.entries()) {
    await page.mouse.move(x + (across * width) / 700, y + (down * width) / 700);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path());
}

test.describe(() => {
  test.use(PHONE);

  test('a drawing is solved, mended, saved, printed and played on the picture', async ({
    page,
  }) => {
    const sent = [];
    page.on('request', (request) => request.method() === 'GET' || sent.push(request.url()));
    await page.goto('/solve/');
    await expect(page.getByText('Take a photo')).toBeVisible();
    await give(page, 'hand-drawn.jpg');
    await expect(verdict(page)).toHaveText('Here is the way through.');
    const route = page.locator('.stage .route');
    const whole = await route.getAttribute('d');
    await expectAccessible(page);
    await button(page, 'Show just a little').click();
    await expect(route).toHaveAttribute('stroke-dasharray');

    await drag(page, [380, 110], [200, 130], [170, 130]);
    await expect(route).not.toHaveAttribute('d', whole);
    await button(page, 'Show walls').click();
    await button(page, 'Close a leak').click();
    await drag(page, [130, 350], [570, 350]);
    await expect(verdict(page)).toContainText('No way leads');
    await page.reload();
    await expect(verdict(page)).toContainText('No way leads');
    await button(page, 'Open a gap').click();
    await drag(page, [350, 180], [350, 520]);
    await expect(verdict(page)).toContainText('way through');
    for (let change = 0; change < 3; change++) await button(page, 'Undo').click();
    await expect(route).toHaveAttribute('d', whole);

    expect(await sharp(await download(page, 'Save picture')).metadata()).toMatchObject({
      format: 'jpeg',
    });
    const pdf = await download(page, 'Print it clean');
    expect(pdf.toString('latin1', 0, 5)).toBe('%PDF-');
    await playLink(page).click();
    await expect(page.locator('svg image')).toBeVisible();
    for (const key of ['ArrowDown', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await page.evaluate(() => localStorage.removeItem('labyrinth-arcade/labyrinth/backdrop'));
    await page.reload();
    await expect(page.locator('svg .walls').first()).toBeVisible();
    await expect(page.locator('svg image')).toHaveCount(0);
    expect(sent).toEqual([]);
  });
});

test('it takes any SVG, any picture, our own files and text, and keeps a maze past a bad file', async ({
  page,
}) => {
  await page.goto('/solve/');
  await give(page, 'lines.svg');
  await expect(verdict(page)).toContainText('26 steps');
  await give(page, await sharp(`${PHOTOS}/cut-corners.png`).webp().toBuffer());
  await expect(verdict(page)).toHaveText('Here is the way through.');
  await expect(playLink(page)).toBeVisible();

  const { path } = drawMaze(generateMaze({ tiling: 'hexagon', level: 2, seed: 'a' })).layers.find(
    ({ name }) => name === 'walls',
  );
  const whiteLines = `<path d="${pathData(path)}" fill="none" stroke="white" stroke-width=".1"/>`;
  await give(page, Buffer.from(`<svg viewBox="-1 -1 7 7">${whiteLines}</svg>`));
  await expect(page.getByAltText('The maze that you gave')).toHaveCSS(
    'background-color',
    'rgb(0, 0, 0)',
  );
  await expect(verdict(page)).toHaveText('Here is the way through.');

  const weave = generateMaze({ tiling: 'square', weave: 100, seed: 'a' });
  await give(page, MAZE_FORMATS.png.write(weave));
  await expect(verdict(page)).toContainText(`${weave.bestSteps} steps`);
  await expect(playLink(page)).toHaveAttribute('href', /weave=100/);

  const blank = await sharp({ create: { width: 99, height: 99, channels: 3, background: 'white' } })
    .png()
    .toBuffer();
  await give(page, blank);
  await expect(page.getByText('No maze was found in this picture.')).toBeVisible();
  blank.writeUInt32BE(9000, 16);
  blank.writeUInt32BE(9000, 20);
  await give(page, blank);
  await expect(page.getByText('over the limit of 65,000,000 pixels')).toBeVisible();
  await expect(verdict(page)).toContainText(`${weave.bestSteps} steps`);

  await page.getByText('Type a maze').click();
  await page.getByLabel('A maze as text').fill('#####\n#S..D\n#####');
  await button(page, 'Solve it').click();
  await expect(verdict(page)).toContainText('3 steps');
  await page.getByLabel('A maze as text').fill('qqqqq\nqmwwv\nqqqqq');
  await button(page, 'Solve it').click();
  await button(page, 'Say how to read it').click();
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('a pasted photo is raced in a room, and its link opens for printing with no route shown', async ({
  page,
}) => {
  await page.goto('/solve/');
  await expect(page.getByLabel('Choose a file')).toBeEnabled();
  await page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.jpg'));
      document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    },
    [...readFileSync(`${PHOTOS}/hand-drawn.jpg`)],
  );
  const link = await playLink(page).getAttribute('href');
  await page.getByRole('link', { name: 'Race it' }).click();
  await button(page, 'Make a room').click();
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Play too').click();
  await button(page, 'Start round 1').click();
  await solveAny(page, 1);
  await expect(heading(page, 'wins round 1')).toBeVisible();

  await page.goto(link.replace('/labyrinth/maze/', '/solve/'));
  await expect(button(page, 'Print it clean')).toBeVisible();
  await expect(page.locator('.stage .route')).toHaveCount(0);
});
