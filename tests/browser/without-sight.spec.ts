import { button, expect, heading, test } from './fixtures.ts';
import { expectSteps, practise, tap } from './labyrinth.ts';

const MOVES = { up: 'U', down: 'D', left: 'L', right: 'R' };
const BACK = { U: 'D', D: 'U', L: 'R', R: 'L' };
const guide = (page) => page.getByTestId('guide');

test('a level is finished from the announcements alone', async ({ page }) => {
  await page.goto('/labyrinth/?level=1&limit=off');
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.press('p');
  await expect(guide(page)).toContainText('Doors:');

  // Level 1 has no loop, so trying each way in turn and coming back finds a door.
  const way = [];
  const tried = new Set();
  for (let step = 1; ; step++) {
    const heard = await guide(page).textContent();
    const door = /Door: (\w+)/.exec(heard)?.[1];
    const open = /Open: ([^.]+)/
      .exec(heard)[1]
      .split(', ')
      .map((word) => MOVES[word]);
    const onward =
      MOVES[door] ??
      open.find((move) => move !== BACK[way.at(-1)] && !tried.has(way.join('') + move));
    if (onward) tried.add((way.push(onward), way.join('')));
    await tap(page, onward ?? BACK[way.pop()]);
    if (door) break;
    await expect(guide(page)).toContainText(`Step ${step}.`);
  }
  await expect(page.locator('[aria-live]').getByText('level 1 was solved')).toBeAttached();
});

test('a wall, a hint and the bearings are spoken', async ({ page }) => {
  await practise(page, 1, 'abc');
  await page.keyboard.press('p');
  await expect(guide(page)).toContainText('Column 2 of 11');
  await tap(page, 'U');
  await expect(guide(page)).toHaveText('Wall. Open: down, right.');
  await page.keyboard.press('h');
  await expect(guide(page)).toHaveText('Hint: 8 right, 2 down.');
  await tap(page, 'R');
  await expectSteps(page, 1);
  await page.keyboard.press('p');
  await expect(guide(page)).toHaveText(
    /^Column 3 of 11, row 2 of 11\. Doors: 3 right and 9 down; 8 right and 6 down\. Open: left, right\. \d+ seconds left\.$/,
  );
});

test('sounds are off at first, and then mark steps, walls, junctions and the door', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = [];
    OscillatorNode.prototype.start = function (time) {
      window.tones.push(this.frequency.value);
      start.call(this, time);
    };
  });
  const heardAfter = async (moves, steps) => {
    await tap(page, moves);
    await expectSteps(page, steps);
    await expect(guide(page)).toContainText(moves === 'U' ? 'Wall' : `Step ${steps}.`);
    return page.evaluate(() => window.tones.splice(0));
  };
  await page.goto('/labyrinth/?level=1&seed=abc&limit=off');
  await expectSteps(page, 0);
  await page.keyboard.press('p');
  await expect(guide(page)).toContainText('Doors:');
  expect(await heardAfter('RRRR', 4)).toEqual([]);
  await button(page, 'Options').click();
  await button(page, 'Settings').click();
  await page.getByLabel('Sounds').check();
  await page.keyboard.press('Escape');
  expect(await heardAfter('R', 5)).toEqual([440]);
  expect(await heardAfter('U', 5)).toEqual([110]);
  expect(await heardAfter('R', 6)).toEqual([660, 880]);
  await heardAfter('RRDDDDDD', 14);
  await tap(page, 'R');
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  expect(await page.evaluate(() => window.tones)).toEqual([523, 659, 784, 1047]);
});
