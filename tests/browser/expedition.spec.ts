import { AxeBuilder } from '@axe-core/playwright';
import { generateStage } from '#engine/stages/generate.ts';
import { WORLD_NAMES } from '#engine/stages/worlds.ts';
import { sprintMaze } from '#engine/cells/sprint.ts';
import { bestMoves, press, untilPlayable, waysIn } from './cells.ts';
import { button, expect, goBack, heading, test } from './fixtures.ts';
import { gauge } from './labyrinth.ts';

const link = (page, name) => page.getByRole('link', { name, exact: true });
const stars = (page, count) => page.getByRole('img', { name: `${count} of 3 stars` });

async function openStage(page, world, number) {
  await page.goto(`/labyrinth/expedition/stage/?world=${world}&stage=${number}`);
  await untilPlayable(page);
}

for (const [world, name] of Object.entries(WORLD_NAMES)) {
  test(`${name} 1 is played from the map for three stars, with a reload on the way`, async ({
    page,
  }) => {
    const moves = bestMoves(generateStage(world, 1));
    await page.goto('/labyrinth/expedition/');
    await expect(link(page, `${name} 2`)).toHaveCount(0);
    await link(page, `${name} 1`).click();
    await untilPlayable(page);
    await press(page, moves.slice(0, -2));
    await expect(gauge(page, 'steps')).toHaveText(String(moves.length - 2));
    await page.reload();
    await untilPlayable(page);
    await press(page, moves.slice(-2));
    await expect(stars(page, 3)).toBeVisible();
    await expect(link(page, `On to ${name} 2`)).toBeFocused();

    // With no motion, the stars are in their place when their colours are checked.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const audit = await new AxeBuilder({ page }).withRules('color-contrast').analyze();
    expect(audit.violations).toEqual([]);
    await link(page, 'Map').click();
    await expect(gauge(page, 'stars')).toHaveText('3 of 90 stars');
    await expect(link(page, `${name} 2`)).toBeVisible();
  });
}

test('a worse try keeps the stars, and Back shows them on the map', async ({ page }) => {
  const moves = bestMoves(generateStage('hive', 1));
  const thereAndBack = moves[0] + ((Number(moves[0]) + 4) % 8);
  await page.goto('/labyrinth/expedition/');
  await link(page, 'Set out').click();
  await untilPlayable(page);
  await press(page, moves);
  await button(page, 'Try again').click();
  await untilPlayable(page);
  await press(page, thereAndBack.repeat(2) + moves);
  await expect(stars(page, 1)).toBeVisible();
  await goBack(page);
  await expect.poll(() => page.evaluate(() => document.body.innerText)).toContain('3 of 90 stars');
});

test('a link opens an endless stage, or says what is wrong with it', async ({ page }) => {
  await openStage(page, 'rings', 41);
  await expect(gauge(page, 'par')).toHaveText(String(generateStage('rings', 41).par));
  await page.goto('/labyrinth/expedition/stage/?world=moon');
  await expect(page.getByRole('alert')).toContainText('hive, rings, bridges, night or vault');
});

for (const world of ['night', 'vault']) {
  test(`${WORLD_NAMES[world]} 1 is finished from the announcements alone`, async ({ page }) => {
    await openStage(page, world, 1);
    const guide = page.getByTestId('guide');
    await expect(guide).toContainText('Doors:');

    // These stages have no loop, so trying each way in turn and coming back finds everything.
    let [way, tried, hasKey] = [[], new Set(), false];
    const back = (move) => String((Number(move) + 4) % 8);
    for (let step = 1; ; step++) {
      const heard = await guide.textContent();
      // What was locked may now be open, so the search begins again from here.
      if (!hasKey && heard.includes('You have the round key'))
        [way, tried, hasKey] = [[], new Set(), true];
      const movesIn = (label) => waysIn(heard, label).map(({ move }) => String(move));
      const [open, [door]] = [movesIn('Open'), movesIn('Door')];
      const onward =
        door ?? open.find((move) => move !== back(way.at(-1)) && !tried.has(way.join('') + move));
      if (onward) tried.add((way.push(onward), way.join('')));
      await press(page, onward ?? back(way.pop()));
      if (door) break;
      await expect(guide).toContainText(`Step ${step}.`);
    }
    expect(hasKey).toBe(world === 'vault');
    await expect(page.locator('[aria-live]').getByText('You reached the door')).toBeAttached();
  });
}

test('a Sprint goes on through a reload, keeps its best, and gives a friend the same mazes', async ({
  page,
  browser,
}) => {
  const movesOf = (number) => bestMoves({ maze: sprintMaze('abc', number) });
  await page.clock.install();
  await page.goto('/labyrinth/sprint/?seed=abc&beat=1');
  await expect(page.getByText('Your friend solved 1 of these')).toBeVisible();
  await button(page, 'Start the clock').click();
  await untilPlayable(page);
  await press(page, movesOf(1));
  await expect(gauge(page, 'solved')).toHaveText('1');
  await press(page, movesOf(2).slice(0, 2));
  await expect(page.getByTestId('guide')).toContainText('Step 2.');
  await page.clock.fastForward('01:00');
  await page.reload();
  await untilPlayable(page);
  await expect(gauge(page, 'clock')).toHaveText(/^1:\d\d$/);
  await press(page, movesOf(2).slice(2));
  await expect(gauge(page, 'solved')).toHaveText('2');

  await page.clock.fastForward('02:00');
  await expect(heading(page, '2 mazes in three minutes')).toBeFocused();
  await expect(page.getByText('Your best sprint yet')).toBeVisible();
  await expect(page.getByText('so you win!')).toBeVisible();
  await page.evaluate(
    () => (navigator.clipboard.writeText = async (text) => (window.copied = text)),
  );
  await button(page, 'Copy link for a friend').click();
  const sent = await page.evaluate(() => window.copied);
  await using device = await browser.newContext();
  const friend = await device.newPage();
  await friend.goto(sent);
  await expect(friend.getByText('Your friend solved 2 of these')).toBeVisible();
  await button(friend, 'Start the clock').click();
  await friend.goto(sent.split('?')[0]);
  await expect(gauge(friend, 'to-beat')).toHaveText('2');
  await expect(friend.locator('.ghost')).toBeVisible();

  await page.goto('/about/');
  await page.goto(sent);
  await expect(heading(page, '2 mazes in three minutes')).toBeVisible();
  await expect(page.getByText('A tie')).toHaveCount(0);
  await page.goto('/labyrinth/sprint/');
  await expect(page.getByText('Your best is 2 mazes.')).toBeVisible();
});
