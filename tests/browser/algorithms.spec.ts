import { generateMaze, solveMazeWith } from '#library/index.ts';
import { button, expect, heading, test } from './fixtures.ts';

const PATH = '/labyrinth/algorithms/';

const slider = (page) => page.getByRole('slider', { name: 'Step' });
const stepOf = async (page) => Number(await slider(page).inputValue());
const side = (page, name) => page.getByRole('region', { name: `${name} solver` });
const counts = (scope) => scope.getByRole('definition');
const pictures = (page) =>
  page
    .locator('main svg[role=img]')
    .evaluateAll((all) =>
      all.map((svg) => svg.textContent + [...svg.children].map((part) => part.getAttribute('d'))),
    );

/** The page writes all its settings into the address once it has started. */
async function open(page, query) {
  await page.goto(`${PATH}?${query}`);
  await expect(page).toHaveURL(/&right=.*&step=\d+$/);
}

test('a generator plays, pauses, steps and scrubs', async ({ page }) => {
  await page.goto(PATH);
  await expect.poll(() => stepOf(page)).toBeGreaterThan(3);
  await button(page, 'Pause').click();
  const paused = await stepOf(page);
  await expect(page).toHaveURL(new RegExp(`step=${paused}$`));
  await button(page, 'One step back').dblclick();
  expect(await stepOf(page)).toBe(paused - 2);

  await page.getByLabel('Generator').selectOption('prim');
  await expect(heading(page, 'Prim: how it works')).toBeVisible();
  await slider(page).fill('30');
  await expect(counts(page).first()).toHaveText('30');
  await page.getByLabel('Speed').selectOption('Fastest');
  await button(page, 'Play').click();
  await expect(button(page, 'Replay')).toBeVisible();
  await expect(counts(page)).toHaveText(['144', '0', '0']);
});

test('two solvers run side by side, and a link restores the moment', async ({ page }) => {
  await open(page, 'size=10&loops=60&seed=abc');
  await page.getByLabel('Cells').selectOption('Rings');
  await button(page, 'Solve').click();
  await slider(page).fill('6');
  await side(page, 'Left').getByRole('combobox').selectOption('dfs');
  await expect(page).toHaveURL(/left=dfs.*step=6$/);
  const before = await pictures(page);
  await page.reload();
  await expect(counts(side(page, 'Left')).first()).toHaveText('6');
  expect(await pictures(page)).toEqual(before);

  await button(page, 'To the end').click();
  const maze = generateMaze({ tiling: 'polar', rings: 5, loops: 60, seed: 'abc' });
  for (const [name, solver] of Object.entries({ Left: 'dfs', Right: 'astar' })) {
    const { visited, steps } = solveMazeWith(maze, solver);
    await expect(counts(side(page, name))).toHaveText([`${visited}`, /\d/, `${steps}`]);
  }
  await expect(side(page, 'Right')).toContainText('Found a shortest route.');
});

test('a wall follower that circles an island says so', async ({ page }) => {
  await open(page, 'view=carve');
  await page.getByRole('link', { name: 'When does a hand on the wall fail?' }).click();
  await expect(page).toHaveURL(/left=wall-follower.*step=0$/);
  await button(page, 'To the end').click();
  await expect(side(page, 'Left')).toContainText('came back to where it began');
});

test('a generator for squares takes the tiling with it, and a bad link says what it lost', async ({
  page,
}) => {
  await open(page, 'tiling=hexagon&size=900');
  await expect(page.getByRole('alert')).toContainText('size must be a whole number from 4 to 30');
  await page.getByLabel('Generator').selectOption('division');
  await expect(page.getByLabel('Cells')).toHaveValue('square');
  await expect(page.getByText('One empty room.', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Walk this maze' }).click();
  await expect(page.getByTestId('steps')).toHaveText('0');
});
