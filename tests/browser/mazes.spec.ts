import { once } from 'node:events';
import { createServer } from 'node:http';
import { generateMaze } from '#engine/cells/generate.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import { generateLevel } from '#engine/tiles/generate/level.ts';
import { toSchemaObject } from '#engine/tiles/schema-object.ts';
import { solve } from '../support/search.ts';
import { solveStage } from '../support/stage-search.ts';
import { bestMoves, pointsOf, press, untilPlayable, waysIn } from './cells.ts';
import { button, expect, heading, PHONE, test } from './fixtures.ts';
import { expectSteps, tap } from './labyrinth.ts';

const FORMS = {
  squares: { level: 4 },
  hexagons: { tiling: 'hexagon', level: 4 },
  triangles: { tiling: 'triangle', level: 4 },
  rings: { tiling: 'polar', level: 6 },
  weave: { level: 6, weave: 100 },
  'the name Bo': {
    mask: '30x18-09U2U1M351O2C5O152A131618154A141G251411141A291318441P1U1T1S181313184E341C15191B271712Xx',
  },
};
const mazeOf = (options) => generateMaze({ ...options, seed: 'abc' });

async function open(page, maze) {
  await page.goto(`/labyrinth/maze/?${mazeOptionsToQuery(maze.options)}`);
  await untilPlayable(page);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const [form, options] of Object.entries(FORMS)) {
    test(`${form}: to the door by keys, and again by taps and a drag`, async ({ page }) => {
      const maze = mazeOf(options);
      await open(page, maze);
      await press(page, bestMoves({ maze }));
      await expect(heading(page, 'A perfect route!')).toBeVisible();

      await button(page, 'Try again').tap();
      await expectSteps(page, 0);
      const points = await pointsOf(page, maze, solveStage({ maze }).cells);
      for (const step of [1, 2]) {
        await page.touchscreen.tap(points[step].x, points[step].y);
        await expectSteps(page, step);
      }
      const session = await page.context().newCDPSession(page);
      for (const [index, point] of points.slice(2).entries()) {
        const type = index ? 'touchMove' : 'touchStart';
        await session.send('Input.dispatchTouchEvent', { type, touchPoints: [point] });
      }
      await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await expect(heading(page, 'A perfect route!')).toBeVisible();
    });
  }
});

const NOTES_BACK = { in: 'out', out: 'in', round: 'round' };

/** Keeps a hand on the wall: the next way clockwise from the one that leads back. */
function wayAfter(last, open) {
  const turnTo = ({ move }) => Math.abs(((move - last.move + 8) % 8) - 4);
  const [back] = open
    .filter(({ note }) => !NOTES_BACK[last.note] || note === NOTES_BACK[last.note])
    .toSorted((one, other) => turnTo(one) - turnTo(other));
  return open[(open.indexOf(back) + 1) % open.length];
}

for (const form of ['hexagons', 'triangles', 'rings', 'weave']) {
  test(`${form}: to the door from the announcements alone`, async ({ page }) => {
    await open(page, mazeOf(FORMS[form]));
    const guide = page.getByTestId('guide');
    await expect(guide).toContainText('Doors:');
    for (let step = 1, last; ; step++) {
      const heard = await guide.textContent();
      const [ways, [door]] = [waysIn(heard, 'Open'), waysIn(heard, 'Door')];
      last = door ?? (last ? wayAfter(last, ways) : ways[0]);
      await press(page, [last.move]);
      if (door) break;
      await expect(guide).toContainText(`Step ${step}.`);
    }
    await expect(page.locator('[aria-live]').getByText('You reached the door')).toBeAttached();
  });
}

test('a second tab follows a walk', async ({ page, context }) => {
  const maze = mazeOf(FORMS.hexagons);
  const moves = bestMoves({ maze });
  await open(page, maze);
  await press(page, moves.slice(0, 3));
  await expectSteps(page, 3);
  await page.reload();

  const second = await context.newPage();
  await open(second, maze);
  await press(second, moves.slice(3, 5));
  await expectSteps(page, 5);
});

test('a maze that is too wide for the view has a map with its walls and its door', async ({
  page,
}) => {
  await open(page, mazeOf({ tiling: 'hexagon', columns: 80, rows: 12 }));
  const map = page.getByRole('img', { name: 'A map of the whole maze' });
  await expect(map.locator('.walls')).toBeVisible();
  await expect(map.locator('circle')).toBeVisible();
});

test('a link that names no possible maze says why', async ({ page }) => {
  await page.goto('/labyrinth/maze/?tiling=polar&weave=50');
  await expect(page.getByRole('alert')).toContainText('Only a square maze can weave');
});

test('another site may frame /embed/ and no other page, and it plays with no storage', async ({
  page,
  baseURL,
}) => {
  const maze = mazeOf(FORMS.rings);
  const paths = [
    `/embed/?${mazeOptionsToQuery(maze.options)}`,
    '/embed/?level=1&seed=abc',
    '/labyrinth/',
  ];
  await using site = createServer((request, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(
      paths
        .map((path) => `<iframe src="${baseURL}${path}" width="400" height="600"></iframe>`)
        .join(''),
    );
  }).listen(0, '127.0.0.1');
  await once(site, 'listening');

  // A page of its own, since the fixture takes the refusal of the last frame for a fault.
  const host = await page.context().newPage();
  await host.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    }),
  );
  const refusal = host.waitForEvent('console', (message) =>
    message.text().includes('frame-ancestors'),
  );
  await host.goto(`http://127.0.0.1:${site.address().port}/`);
  await refusal;
  const [rings, level] = [0, 1].map((nth) => host.frameLocator('iframe').nth(nth));
  await rings.getByRole('application').focus();
  await press(host, bestMoves({ maze }));
  await expect(heading(rings, 'A perfect route!')).toBeVisible();
  await level.getByRole('application').focus();
  await tap(host, solve(toSchemaObject(generateLevel(1, 'abc')).rows));
  await expect(heading(level, 'A perfect route!')).toBeVisible();
  await host.close();
  site.closeAllConnections();
});

test('a gamepad steers, and its first button leads on', async ({ page }) => {
  await page.addInitScript(() => {
    window.gamepad = { axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [null, window.gamepad];
  });
  const maze = mazeOf({ tiling: 'hexagon', level: 1 });
  await open(page, maze);
  await page.evaluate(async (moves) => {
    const frame = () => new Promise(requestAnimationFrame);
    for (const move of moves) {
      const angle = (move * Math.PI) / 4;
      window.gamepad.axes = [Math.sin(angle), -Math.cos(angle)];
      await frame();
      window.gamepad.axes = [0, 0];
      await frame();
    }
  }, bestMoves({ maze }));
  await expect(page.getByRole('link', { name: 'Another like it' })).toBeVisible();
  await page.evaluate(() => (window.gamepad.buttons[0].pressed = true));
  await expect(page).not.toHaveURL(/seed=abc/);
});
