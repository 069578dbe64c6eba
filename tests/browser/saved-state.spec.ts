import { readFileSync } from 'node:fs';
import { button, expect, heading, test } from './fixtures.ts';
import { expectSteps, gauge, giveUp, tap } from './labyrinth.ts';

/** All that a released version stored after some play in every game. Never edit it: add another. */
const STORED = JSON.parse(readFileSync('tests/fixtures/browser-1.json', 'utf8'));

async function store(page, write) {
  await page.goto('/about/');
  const entries = Object.entries(STORED).map(([key, envelope]) => [key, write(envelope)]);
  await page.evaluate(
    (all) => all.forEach(([key, text]) => localStorage.setItem(key, text)),
    entries,
  );
}

test('the saved state of the first release opens whole', async ({ page }) => {
  const valueOf = (name) => STORED[`labyrinth-arcade/${name}`].value;
  const totalOf = (slot) => String(valueOf(`labyrinth/${slot}`).results[0].total);
  await store(page, JSON.stringify);
  // The games were played on another server. One that doesn't know them would have them marked as erased.
  await page.route('**/api/v1/runs/*', (route) => route.fulfill({ json: { results: [] } }));

  await page.goto('/labyrinth/');
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await expect(gauge(page, 'points')).toHaveText(totalOf('game'));
  await button(page, 'File').click();
  await button(page, 'Back to last game').click();
  await expect(gauge(page, 'points')).toHaveText(totalOf('shelved'));
  await page.route('**/api/v1/daily', (route) =>
    route.fulfill({ json: { date: valueOf('labyrinth/daily').daily.date, nextInMs: 1e6 } }),
  );
  await page.goto('/labyrinth/?daily');
  await expect(heading(page, 'Saved as Zoë')).toBeVisible();
  await page.goto('/labyrinth/?level=2&seed=abc&limit=off');
  await expectSteps(page, 7);
  await expect(button(page, 'Zoom')).toHaveAttribute('aria-pressed', 'true');
  await page.goto('/labyrinth/?custom&width=7&height=7&seed=abc');
  await expectSteps(page, 3);
  await giveUp(page);
  await expect(page.getByText('Your best here')).toBeVisible();

  await page.goto('/records/');
  await expect(page.getByRole('row', { name: 'Level 1' })).toContainText(
    String(valueOf('labyrinth/bests')[1]),
  );
  await expect(page.getByRole('row', { name: "Today's ten" })).toContainText(totalOf('daily'));
  await page.goto('/player/');
  await expect(heading(page, 'Playing as Zoë')).toBeVisible();
  await expect(button(page, 'Switch to Guest')).toBeVisible();

  await page.goto('/labyrinth/workshop/');
  await expect(gauge(page, 'bestSteps')).toHaveText('5');
  await page.goto('/pawnfall/');
  await expect(page).toHaveURL(/layout=15&seed=abc/);
  await expect(gauge(page, 'throws')).toHaveText('1');
  await expect(page.getByLabel('Preview')).not.toBeChecked();
  await page.getByLabel('Command').press('ArrowUp');
  await expect(page.getByLabel('Command')).toHaveValue('throw 1 n');
  await button(page, 'Options').click();
  await button(page, 'Personal bests').click();
  await expect(page.getByRole('row', { name: '11 pawns' })).toContainText('12');
  await page.goto('/guess/');
  await expect(page.getByRole('status')).toContainText('You are too far from the number');
  await page.goto('/ball/');
  await expect(page).toHaveURL('/ball/?height=10&ratio=0.75');
});

async function expectEveryGameToStart(page) {
  await page.goto('/labyrinth/?level=1&seed=abc');
  await expect(button(page, 'Give up level')).toBeVisible();
  await tap(page, 'RRRRRRRRDDDDDDR');
  await expect(heading(page, 'Level 1 solved')).toBeVisible();
  await button(page, 'File').click();
  await button(page, 'New game').click();
  await expect(button(page, 'Give up level')).toBeVisible();
  await page.goto('/labyrinth/workshop/');
  await expect(gauge(page, 'bestSteps')).toHaveText(/\d/);
  await page.goto('/pawnfall/');
  await expect(gauge(page, 'left')).toHaveText('6');
  await page.goto('/guess/');
  await button(page, 'Play').click();
  await expect(page.getByText('Make your first guess')).toBeVisible();
  await page.goto('/ball/');
  await expect(page.getByText('The bouncing is stopped')).toBeVisible();
  await page.goto('/records/');
  await expect(heading(page, 'On this device')).toBeVisible();
}

const hollow = (value) =>
  typeof value === 'object' ? Object.fromEntries(Object.keys(value).map((key) => [key, {}])) : {};
const DAMAGE = {
  'cut short': (envelope) => JSON.stringify(envelope).slice(0, -3),
  'of the wrong shape': ({ version, value }) => JSON.stringify({ version, value: hollow(value) }),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`every game starts afresh when its saved state is ${name}`, async ({ page }) => {
    await store(page, damage);
    await expectEveryGameToStart(page);
  });
}

test('every game can be played when storage is full', async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await expectEveryGameToStart(page);
});

test('every game can be played when storage is switched off', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await expectEveryGameToStart(page);
});
