import { readFileSync } from 'node:fs';
import { encodePicture } from '#formats/pictures/decode.ts';
import { MAZE_FORMATS } from '#formats/write/maze-formats.ts';
import { formatSchema, generateMaze, generateSchema, bestRoute } from '#library/index.ts';
import { draw } from '../support/maze-pictures.ts';
import { violationsOn } from './axe.ts';
import { untilPlayable } from './cells.ts';
import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { expectSteps, giveUp, tap } from './labyrinth.ts';

/** Wider than tall, with turns on even tiles and no outer wall. */
const BLOCKS = ['A  X    ', 'XX X XX ', '     X B'].join('\r\n');
const BLOCKS_ROUTE = 'RRDDRRUURRRDD';

const dialog = (page) => page.getByRole('dialog');

async function chooseFile(page, content) {
  await page.goto('/labyrinth/');
  await button(page, 'Open game').click();
  const file = { name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.getByLabel('Choose a file').setInputFiles(file);
}

test('a file is shown, played, resumed and scored, with no call to the API', async ({ page }) => {
  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await chooseFile(page, BLOCKS);
  await expect(dialog(page)).toContainText('Read as a block maze of 8 × 3 tiles');
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Play').click();
  await expect(page.locator('.board svg[role=img] .walls')).toHaveClass(/solid/);
  await tap(page, BLOCKS_ROUTE.slice(0, 5));
  await expectSteps(page, 5);
  await page.reload();
  await expectSteps(page, 5);
  await tap(page, BLOCKS_ROUTE.slice(5));
  await expect(heading(page, /A perfect route|You found the way/)).toBeVisible();
  await expect(page.getByText('Personal best')).toBeVisible();

  await button(page, 'Try again').click();
  await button(page, 'Hint').click();
  await tap(page, BLOCKS_ROUTE);
  await expect(page.getByText('With help')).toBeVisible();
  await expect(page.getByText('Your best here')).toBeVisible();
  await button(page, 'File').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Save schema').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe('S..#....\n##.#.##.\n.....#.D\n');
  expect(calls).toEqual([]);
});

test('a dropped file shows its warnings, and pasted text its error', async ({ page }) => {
  await page.goto('/labyrinth/');
  await expect(button(page, 'Open game')).toBeEnabled();
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(['# ###\n#   #\n### #'], 'gaps.txt'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('gap in the border');
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();

  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '#######\n#S..?.D\n#######');
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  });
  await expect(dialog(page).getByRole('alert')).toContainText('Line 2, column 5');
  await expect(dialog(page).locator('pre')).toHaveText('#S..?.D');
  await expect(dialog(page).locator('mark')).toHaveText('?');
  await expect(button(page, 'Play')).toBeHidden();
});

test('text pasted just as the dialog shuts opens it again', async ({ page }) => {
  await chooseFile(page, BLOCKS);
  // The last moment before the page's own listeners hear of the closing.
  await dialog(page).evaluate((element) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '#####\n#S?.D\n#####');
    const paste = new ClipboardEvent('paste', { clipboardData, bubbles: true });
    element.addEventListener('close', () => document.body.dispatchEvent(paste), { capture: true });
  });
  await page.keyboard.press('Escape');
  await expect(dialog(page).getByRole('alert')).toContainText('Line 2, column 3');
});

test("a solver's route is checked", async ({ page }) => {
  await chooseFile(page, BLOCKS);
  const route = page.getByLabel("Check your solver's route");
  await route.fill('E, E, E');
  await expect(dialog(page)).toContainText('Move 3 (right) runs into a wall from x 2, y 0.');
  await route.fill(`RL${BLOCKS_ROUTE}`);
  await expect(dialog(page)).toContainText('in 15 steps. The best takes 13 steps.');
});

const symbol = (page, name) =>
  page.getByRole('group', { name: 'Legend' }).getByRole('button', { name });

/** Taps the middle of a tile, or of a pixel if the maze is a picture. */
async function tapMaze(page, [width, height], x, y) {
  const maze = dialog(page).getByRole('img');
  await maze.scrollIntoViewIfNeeded();
  const box = await maze.boundingBox();
  const scale = Math.min(box.width / width, box.height / height);
  const position = {
    x: box.width / 2 + (x + 0.5 - width / 2) * scale,
    y: box.height / 2 + (y + 0.5 - height / 2) * scale,
  };
  await maze.click({ position });
}

test('a file read the wrong way round is swapped, marked and checked in the dialog', async ({
  page,
}) => {
  await chooseFile(page, '0,0,0,0,0,0\n0,1,1,1,1,0\n0,0,0,0,0,0\n');
  await button(page, 'Swap wall and floor').click();
  await expect(symbol(page, '0 × 14 Wall')).toBeVisible();
  await expect(dialog(page).getByRole('status').last()).toContainText('a grid with a legend');
  await tapMaze(page, [6, 3], 1, 1);
  await expect(page.getByLabel('a door', { exact: true })).toBeChecked();
  await tapMaze(page, [6, 3], 4, 1);
  await expect(dialog(page)).toContainText('The best route takes 3 steps.');
  await page.getByLabel('Doors, as x,y').fill('3, 1');
  await page.keyboard.press('Enter');
  await page.getByLabel("Check your solver's route").fill('(1,1) (2,1) (3,1)');
  await expect(dialog(page)).toContainText('in 2 steps, and none is shorter');

  await page.getByLabel('Or paste a maze').fill(BLOCKS);
  await expect(dialog(page)).toContainText('The best route takes 13 steps.');
  await expect(page.getByLabel("Check your solver's route")).toHaveValue('');
});

test('an unknown symbol leads to the legend, where a tap sets it', async ({ page }) => {
  await chooseFile(page, 'xxxxxxx\nxm ~~vx\nx x x x\nx     x\nxxxxxxx');
  await expect(dialog(page).getByRole('alert')).toContainText('"m" is not a tile');
  await expect(symbol(page, 'm × 1 Start')).toBeVisible();
  await expect(button(page, 'Play')).toBeHidden();
  await button(page, 'Use this legend').click();
  await expect(dialog(page)).toContainText('The best route takes 4 steps.');
  await symbol(page, '~ × 2 Floor').click();
  await expect(symbol(page, '~ × 2 Wall')).toBeFocused();
  await expect(dialog(page)).toContainText('The best route takes 8 steps.');
  expect(await violationsOn(page)).toEqual([]);
  await button(page, 'Play').click();
  await untilPlayable(page);
  await tap(page, 'DDRRRRUU');
  await expect(heading(page, /A perfect route|You found the way/)).toBeVisible();
});

test('pasted text and its legend outlast closing the dialog, a file and a reload', async ({
  page,
}) => {
  await page.goto('/labyrinth/?open');
  await page.getByLabel('Or paste a maze').fill('xxxxxxx\nxm ~~vx\nx x x x\nx     x\nxxxxxxx');
  await button(page, 'Use this legend').click();
  await symbol(page, '~ × 2 Floor').click();
  await expect(dialog(page)).toContainText('The best route takes 8 steps.');
  await page.keyboard.press('Escape');
  await button(page, 'Open game').click();
  await expect(dialog(page)).toContainText('The best route takes 8 steps.');
  const file = { name: 'notes.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7') };
  await page.getByLabel('Choose a file').setInputFiles(file);
  await expect(dialog(page)).toContainText('notes.pdf');
  await button(page, 'Back to my text').click();
  await expect(dialog(page)).toContainText('The best route takes 8 steps.');
  await page.reload();
  await expect(dialog(page)).toContainText('The best route takes 8 steps.');
  await expect(page.getByLabel('Or paste a maze')).toHaveValue(/xm ~~vx/);
});

test('overtyping keeps the legend and the route, and another maze starts afresh', async ({
  page,
}) => {
  await page.goto('/labyrinth/?open');
  const [field, route] = ['Or paste a maze', "Check your solver's route"].map((name) =>
    page.getByLabel(name),
  );
  await field.fill('xxxxxx\nxm  vx\nxx xxx\nxxxxxx');
  await button(page, 'Use this legend').click();
  await route.fill('→→↓');
  await expect(dialog(page)).toContainText('Move 3 (down) runs into a wall');
  await field.evaluate((area) => (area.focus(), area.setSelectionRange(17, 18)));
  await page.keyboard.type(' ');
  await expect(dialog(page)).toContainText('stops short of a door, at x 3, y 2');

  await field.fill('[[true,true,true],[false,false,false],[true,true,true]]');
  await expect(button(page, 'Take false for wall')).toBeVisible();
  await button(page, 'Take true for wall').click();
  await expect(dialog(page)).toContainText('The best route takes 2 steps.');
  await expect(route).toHaveValue('');

  await field.fill('mmnnoo\nmnomno\noonnmm');
  await symbol(page, 'n × 6 Floor').click();
  await expect(symbol(page, 'n × 6 Wall')).toBeVisible();
});

test("the legend of the workshop's picture has light for floor", async ({ page }) => {
  const maze = generateMaze({ tiling: 'square', level: 10, seed: 'xyz' });
  await chooseFile(page, MAZE_FORMATS.png.write(maze));
  await expect(symbol(page, /^light × \d+ Floor$/)).toBeVisible();
  await expect(symbol(page, 'green × 1 Door')).toBeVisible();
});

test('a pasted picture shows the grid that was found, takes a mark and is played', async ({
  page,
}) => {
  const schema = generateSchema({ width: 9, height: 7, seed: 'pasted' });
  const picture = draw(schema, { wall: 4, cell: 24, margin: 10 });
  await page.goto('/labyrinth/?open');
  await page.getByLabel('Or paste a maze').evaluate(
    (field, bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([Uint8Array.from(bytes)], 'image.jpg'));
      field.dispatchEvent(
        new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [...(await encodePicture(picture, 'JPEG'))],
  );
  await expect(dialog(page)).toContainText('Read as a picture of 9 × 7 tiles');
  await expect(dialog(page)).toContainText(`The best route takes ${bestRoute(schema).steps} steps`);
  const canvas = page.getByRole('img', { name: 'the grid that was found' }).locator('canvas');
  const bluePixels = (element) => {
    const { data } = element.getContext('2d').getImageData(0, 0, element.width, element.height);
    return data.filter((red, at) => at % 4 === 0 && data[at + 2] > red + 100).length;
  };
  await expect.poll(() => canvas.evaluate(bluePixels)).toBeGreaterThan(1000);
  await tapMaze(page, [picture.width, picture.height], 26, 26);
  await expect(page.getByLabel('Start, as x,y')).toHaveValue('1,1');
  const moved = { ...schema, start: { x: 1, y: 1 } };
  await expect(dialog(page)).toContainText(`The best route takes ${bestRoute(moved).steps} steps`);
  await button(page, 'Play').click();
  await expect(page.locator('.board svg[role=img]')).toBeVisible();
  await tap(page, bestRoute(moved).moves);
  await expect(heading(page, /A perfect route|You found the way/)).toBeVisible();
});

test('a picture of hexagons and a file past the limit are refused', async ({ page }) => {
  await chooseFile(page, MAZE_FORMATS.png.write(generateMaze({ tiling: 'hexagon', seed: 'a' })));
  await expect(dialog(page).getByRole('alert')).toContainText('no clean square grid');
  await chooseFile(page, ['#'.repeat(1002), `S${'.'.repeat(1000)}D`, '#'.repeat(1002)].join('\n'));
  await expect(dialog(page).getByRole('alert')).toContainText('limit of 1,001 tiles');
});

test('a damaged link and an impossible one say what is wrong', async ({ page }) => {
  await page.goto('/labyrinth/#schema=1.eJxjYGZg3s9wgAEA');
  await expect(page.getByRole('alert')).toContainText('damaged');
  await page.goto('/labyrinth/?custom&width=1002');
  await expect(page.getByRole('alert')).toContainText('from 5 to 1001');
});

test('a custom link plays the schema of its options', async ({ page }) => {
  const options = { width: 12, height: 9, doors: 2, algorithm: 'prim', seed: 'a & b' };
  await page.goto(`/labyrinth/?custom&${new URLSearchParams(options)}`);
  await expectSteps(page, 0);
  await tap(page, bestRoute(generateSchema(options)).moves);
  await expect(page.getByText('Personal best')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the largest schema is played by a map, and only its view is drawn and saved', async ({
    page,
  }) => {
    const schema = generateSchema({ width: 1001, height: 1001, seed: 'large' });
    await chooseFile(page, formatSchema(schema));
    await button(page, 'Play').click();
    await expect(page.getByRole('img', { name: 'A map of the whole maze' })).toBeInViewport();
    await tap(page, bestRoute(schema).moves.slice(0, 40));
    await expectSteps(page, 40);
    await page.reload();
    await expectSteps(page, 40);
    await expect(page.locator('.board .pawn')).toBeInViewport({ ratio: 1 });
    expect((await page.locator('.board .walls').getAttribute('d')).length).toBeLessThan(10_000);
    expect(await page.evaluate(() => JSON.stringify(localStorage).length)).toBeLessThan(2000);
    await giveUp(page);
    await expect(page.getByRole('img', { name: 'your trail and the best route' })).toBeVisible();
  });
});
