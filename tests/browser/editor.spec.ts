import { encodeGrid } from '#formats/grid-code.ts';
import { formatSchema, generateSchema } from '#library/index.ts';
import { violationsOn } from './axe.ts';
import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { expectSteps, tap } from './labyrinth.ts';
import { download, expectBest, field, WORKSHOP } from './workshop.ts';

const canvas = (page) => page.getByRole('application');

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

async function press(page, keys) {
  await canvas(page).focus();
  for (const key of keys.split(' ')) await page.keyboard.press(key);
}

/** Draws a start and a door five steps apart, and names the drawing. */
async function drawCastle(page) {
  await emptyRoom(page);
  await press(page, '3 Space End 4 Space');
  await expectBest(page, 5);
  await page.getByLabel('Name of this drawing').fill('Castle');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/&edit=\w+/);
}

test('a dropped maze file opens in the editor, and any other file is named with its fault', async ({
  page,
}) => {
  const drop = (name, text) =>
    canvas(page).evaluate(
      (target, [name, text]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], name));
        target.dispatchEvent(
          new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      [name, text],
    );
  await drawCastle(page);
  await drop('maze.txt', '#####\n#S.D#\n#####\n');
  await expectBest(page, 2);
  await expect(page.getByText('Castle')).toBeVisible();
  await drop('report.pdf', '%PDF-1.7');
  await expect(page.getByText("report.pdf can't be opened. This is a PDF.")).toBeVisible();
  await expectBest(page, 2);
});

test('a name is kept as it is typed', async ({ page }) => {
  await drawCastle(page);
  await page.getByLabel('Name of this drawing').pressSequentially('Old tower');
  const typed = await page.getByLabel('Name of this drawing').inputValue();
  expect(typed).toContain('Old tower');
  await page.reload();
  await expect(page.getByLabel('Name of this drawing')).toHaveValue(typed);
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
  expect(await violationsOn(page)).toEqual([]);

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
  await expect(heading(friend, /A perfect route|You found the way/)).toBeVisible();
  await friend.close();
});

test('a drawing stays in the list while others are opened, changed and played', async ({
  page,
}) => {
  await drawCastle(page);
  await press(page, 'Home 2 Shift+ArrowDown');
  await expect(page.getByText('x 0, y 2: floor, 2 steps from the start.')).toBeVisible();
  await button(page, 'Make').click();
  await field(page, 'width').fill('21');
  await button(page, 'Edit').click();
  await expect(canvas(page)).toHaveAccessibleName(/21 by 5/);
  const made = formatSchema(generateSchema({ width: 21, height: 5 }));
  expect(String(await download(page, 'Text'))).toBe(made);

  for (const width of [9, 11]) {
    await page.goto(`${WORKSHOP}#schema=${encodeGrid(generateSchema({ width, height: 9 }))}`);
    await expect(canvas(page)).toHaveAccessibleName(new RegExp(`${width} by 9`));
    await press(page, '2 ArrowRight ArrowDown Space');
    await button(page, 'Play').click();
    await expectSteps(page, 0);
  }
  await page.goto(WORKSHOP);
  await expect(canvas(page)).toHaveAccessibleName(/11 by 9/);
  await expect(page.getByRole('button', { name: /^Delete / })).toHaveCount(3);
  await page.getByRole('button', { name: /^Castle/ }).click();
  await expectBest(page, 5);

  await button(page, 'Delete Castle').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('button', { name: /^Delete / })).toHaveCount(2);
});

test('two tabs share the strokes of one drawing, and keep two drawings apart', async ({
  page,
  context,
}) => {
  await drawCastle(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await expectBest(other, 5);
  await press(other, 'ArrowRight ArrowRight Space');
  await expectBest(page, 7);
  await press(page, 'ArrowLeft ArrowLeft ArrowLeft 1 ArrowDown Space');
  await expectBest(other, 9);

  await button(other, 'New drawing').click();
  await expect(other.getByText('Place the start and a door.')).toBeVisible();
  await press(other, '3 Space');
  await expect(button(page, 'Delete Drawing 1')).toBeVisible();
  await page.reload();
  await expectBest(page, 9);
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
    await press(page, '3 Space End 4 Space 1');
    await touch([[3, 1]], [[3, 2]]);
    await expectBest(page, 9);
    // prettier-ignore
    await touch([[3, 3], [4, 3]], [[1, 3], [6, 3]]);
    await expect(button(page, 'Zoom out')).toBeEnabled();
    expect(String(await download(page, 'Text'))).toContain('#..#..#\n#.....#');
  });
});
