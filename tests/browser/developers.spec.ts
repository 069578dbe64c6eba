import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { promisify } from 'node:util';
import { temporaryFolder } from '../support/server.ts';
import { violationsOn } from './axe.ts';
import { expect, test } from './fixtures.ts';

const EXAMPLES = join(import.meta.dirname, '../../examples');
const RUNNERS = { '.sh': 'sh', '.mjs': process.execPath, '.py': 'python3' };

async function runExample(file, server, cwd) {
  const env = { ...process.env, API: `${server.url}/api/v1` };
  const run = promisify(execFile)(RUNNERS[extname(file)], [join(EXAMPLES, file)], { env, cwd });
  return (await run).stdout;
}

test.describe('with no JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page holds every call, object and example', async ({ page, request }) => {
    const { paths, components } = await (await request.get('/api/v1/openapi.json')).json();
    await page.goto('/developers/');
    const text = await page.locator('main').textContent();
    for (const [path, methods] of Object.entries(paths)) {
      for (const method of Object.keys(methods)) {
        expect(text).toContain(extname(path) ? path : `${method.toUpperCase()} ${path}`);
      }
    }
    for (const name of Object.keys(components.schemas)) {
      await expect(page.locator(`#object-${name}`)).toBeVisible();
    }
    for (const file of readdirSync(EXAMPLES)) {
      expect(text).toContain(readFileSync(join(EXAMPLES, file), 'utf8').trimEnd());
    }
    await page.locator('#finishLevel summary').click();
    await expect(page.locator('#finishLevel').getByText('illegal_moves')).toBeVisible();
  });
});

test('the form builds a URL that gives the maze, and says what the API would refuse', async ({
  page,
  request,
}) => {
  await page.goto('/developers/');
  const status = page.getByRole('status').first();
  await page.getByLabel('Width').fill('202');
  await expect(status).toHaveText('width must be a whole number from 5 to 201.');
  await page.getByLabel('Width').fill('20');
  await page.getByLabel('Seed').fill('a&b é');
  await page.getByLabel('Shape').selectOption('heart');
  await page.getByLabel('Solution').check();
  await expect(status).toHaveText(
    '/api/v1/schemas/custom.svg?width=20&shape=heart&seed=a%26b+%C3%A9&solution=true',
  );
  const shown = await page.getByAltText('The maze that').getAttribute('src');
  const served = await request.get(await status.getByRole('link').getAttribute('href'));
  expect(shown).toBe(`data:image/svg+xml,${encodeURIComponent(await served.text())}`);

  await page.getByRole('combobox', { name: 'Maze' }).selectOption('Level 4');
  await page.getByLabel('Format').selectOption('CSV');
  await expect(status).toHaveText('/api/v1/schemas/4.csv?seed=a%26b+%C3%A9&solution=true');
});

test('the form builds the URL of a maze of cells, also from a word', async ({ page, request }) => {
  await page.goto('/developers/');
  const status = page.getByRole('status').first();
  const expectShownIsServed = async () => {
    const served = await request.get(await status.getByRole('link').getAttribute('href'));
    const picture = `data:image/svg+xml,${encodeURIComponent(await served.text())}`;
    await expect(page.getByAltText('The maze that')).toHaveAttribute('src', picture);
  };
  await page.getByRole('combobox', { name: 'Maze' }).selectOption('square');
  await page.getByLabel('Weave').fill('60');
  await expect(status).toHaveText('/api/v1/mazes/square.svg?weave=60&seed=abc');
  await page.getByRole('combobox', { name: 'Maze' }).selectOption('polar');
  await page.getByLabel('Difficulty').fill('12');
  await expect(status).toHaveText('/api/v1/mazes/polar.svg?level=12&seed=abc');
  await expectShownIsServed();
  await page.getByLabel('Word').fill('Ana');
  await expect(status).toContainText('&mask=');
  await expectShownIsServed();
  await page.getByLabel('Format').selectOption('CSV');
  await expect(status).toHaveText('Only a square maze with no weave can be written as tiles.');
});

test('axe finds nothing with every entry open', async ({ page }) => {
  await page.goto('/developers/');
  await page.locator('details').evaluateAll((all) => all.forEach((entry) => (entry.open = true)));
  await page.locator('summary').first().focus();
  expect(await violationsOn(page)).toEqual([]);
});

test('the curl example fetches two mazes and solves one', async ({ server, request }) => {
  using folder = temporaryFolder();
  const solved = JSON.parse(await runExample('mazes.sh', server, folder.path));
  const level = await (await request.get('/api/v1/schemas/1?seed=abc&solution=true')).json();
  expect(solved).toMatchObject({ rows: level.rows, solution: level.solution });
  expect(readFileSync(join(folder.path, 'heart.png'), 'latin1')).toMatch(/^\x89PNG/);
});

for (const language of ['mjs', 'py']) {
  test(`mazes.${language} prints a maze`, async ({ server, request }) => {
    const path = '/api/v1/schemas/custom.txt?width=21&height=9&algorithm=prim&seed=abc';
    const rows = await (await request.get(path)).text();
    expect(await runExample(`mazes.${language}`, server)).toContain(`${rows}The nearest door is`);
  });

  test(`bot.${language} solves ten levels and enters the board`, async ({ server, request }) => {
    const output = await runExample(`bot.${language}`, server);
    const [, name, points] = /^(.+): (\d+) points, rank \d+/m.exec(output);
    const { records } = await (await request.get('/api/v1/records?division=bots&limit=100')).json();
    expect(records).toContainEqual(expect.objectContaining({ name, points: +points, levels: 10 }));
  });

  test(`daily.${language} makes par on the Daily`, async ({ server }) => {
    const output = await runExample(`daily.${language}`, server);
    expect(output).toMatch(/, 0 over par\r?\n.+: rank \d+ among the bots/);
  });
}

test('an entry stays under the pointer when it takes the focus', async ({ page }) => {
  await page.goto('/developers/#calls');
  const entry = page.locator('summary', { hasText: '/levels' }).first();
  const gap = async () =>
    (await entry.boundingBox()).y - (await page.locator('#calls').boundingBox()).y;
  await expect(entry).toBeInViewport();
  const before = await gap();
  await entry.focus();
  expect(await gap()).toBeCloseTo(before, 0);
});
