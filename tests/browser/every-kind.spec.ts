/** Takes every kind of maze down the one path. Its referee and its link are tested below the browser. */
import { openLink, playLink } from '#formats/recipes/index.ts';
import { EVERY_KIND } from '../support/every-kind.ts';
import { press, untilPlayable } from './cells.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { expectSteps, gauge, tap } from './labyrinth.ts';

const reached = (page, steps) =>
  expect(page.getByText(`You reached the door in ${steps} steps`)).toBeAttached();

for (const [kind, link] of Object.entries(EVERY_KIND)) {
  test(`${kind}: embedded, spoken, played through a reload, replayed and raced`, async ({
    page,
    context,
  }) => {
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    // A word needs its font, which only a bundler can import. Its page gives its recipe.
    if (kind === 'word') {
      await page.goto(`/labyrinth/maze/${link}`);
      await expect(page).toHaveURL(/mask=/);
    }
    const { recipe, puzzle } = await openLink(kind === 'word' ? page.url() : link);
    const { solution, bestSteps } = puzzle;
    const walk = (moves) => (puzzle.schema ? tap : press)(page, moves);

    await page.goto(`/embed/${link}`);
    await page.getByRole('application').focus();
    await expect(page.getByTestId('guide')).toContainText(/Doors: .* Open: /);
    await walk(solution[0]);
    await expect(page.getByTestId('guide')).toContainText(/Open: .* Step \d/);

    await page.goto(playLink(recipe));
    await untilPlayable(page);
    await walk(solution.slice(0, 2));
    await expect(page.getByTestId('steps')).toHaveText(/^[2-6]$/);
    await page.reload();
    await untilPlayable(page);
    await walk(solution.slice(2));
    // One of the ten levels opens as a practice, which ends in a summary.
    if (kind === 'level') {
      await expect(heading(page, 'Level 1 solved')).toBeVisible();
      await button(page, 'End game').click();
    } else {
      await reached(page, bestSteps);
      await button(page, 'Replay').click();
      await expect(page.getByTestId('position')).toContainText(`of ${solution.length}`);
      await button(page, 'Back').click();
    }

    await page.getByRole('button', { name: 'Challenge' }).click();
    await expect(page.getByText('Link copied')).toBeVisible();
    await page.goto(await page.evaluate(() => navigator.clipboard.readText()));
    await button(page, 'Start the race').click();
    await expect(page.locator('.ghost')).toBeVisible();
    await expectSteps(page, 0);
  });
}

test('a friend races one maze, names themselves, and the result is replayed from their link', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const { recipe, puzzle } = await openLink(EVERY_KIND.cells);
  const copiedBy = async (label) => {
    await button(page, label).click();
    await expect(page.getByText('Link copied')).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await page.goto(playLink(recipe));
  await untilPlayable(page);
  await press(page, puzzle.solution);
  const challenge = await copiedBy('Challenge a friend');

  await page.goto(challenge);
  await expect(heading(page, 'challenges you')).toBeVisible();
  await expect(page.locator('.picture')).toHaveCount(0);
  await button(page, 'Start the race').click();
  await untilPlayable(page);
  await expect(gauge(page, 'clock')).toBeVisible();
  await expect(button(page, 'Hint')).toHaveCount(0);
  await press(page, puzzle.solution);
  await page.getByLabel('Your name').fill('Bo');
  const points = await page.getByRole('row', { name: 'Total' }).innerText();
  const reply = await copiedBy('Send the result back');

  await page.goto('/about/');
  await page.goto(challenge);
  await expect(button(page, 'Rematch')).toBeVisible();

  await page.goto(reply);
  await expect(page.getByRole('columnheader', { name: 'Bo' })).toBeVisible();
  expect(await page.getByRole('row', { name: 'Total' }).innerText()).toBe(points);
  await page.goto(reply.slice(0, -3));
  await expect(heading(page, "This link can't be opened")).toBeVisible();
});

test('a kind whose script does not come says so in plain words', async ({ page }) => {
  await page.route(/word\.kind/, (route) => route.abort());
  await page.goto('/labyrinth/maze/?tiling=square&word=I&seed=abc');
  await expect(page.getByText('could not be loaded. Check your connection.')).toBeVisible();
});
