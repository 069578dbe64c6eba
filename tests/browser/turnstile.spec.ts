/** A site with Turnstile turned on, against the stand-in for Cloudflare. */
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { wholeBoard } from '../support/bot.ts';
import { startServer, temporaryFolder } from '../support/server.ts';
import { SECRET_KEY, SITE_KEY, turnstileStandIn } from '../support/turnstile.ts';
import { button, expect, heading, test } from './fixtures.ts';
import { gauge, newGame, solveLevel } from './labyrinth.ts';

async function serveStandIn() {
  const { answer } = turnstileStandIn();
  const server = createServer(async (request, response) => {
    const { method, headers, url } = request;
    const body = method === 'POST' ? await buffer(request) : undefined;
    const sent = new Request(`http://${headers.host}${url}`, { method, headers, body });
    const answered = await answer(sent);
    response.writeHead(answered.status, Object.fromEntries(answered.headers));
    response.end(await answered.text());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

test('a record waits for the check, and is kept when the check fails', async ({ page }) => {
  using folder = temporaryFolder();
  using cloudflare = await serveStandIn();
  writeFileSync(
    join(folder.path, '.dev.vars'),
    `TURNSTILE_SITE_KEY=${SITE_KEY}\nTURNSTILE_SECRET_KEY=${SECRET_KEY}\nTURNSTILE_ORIGIN=${cloudflare.origin}\n`,
  );
  await using site = await startServer(folder.path);
  const namesAmong = async (division) =>
    (await wholeBoard(site.url, `division=${division}`)).records.map(({ name }) => name);
  async function playAndSave() {
    await newGame(page, site.url);
    // Or the level might be solved at a bot's pace.
    await expect(gauge(page, 'clock')).toHaveText(/^0:(2[0-8]|[01]\d)$/);
    await solveLevel(page, 1);
    await button(page, 'End game').click();
    await page.getByLabel('Name', { exact: true }).fill('Ada');
    await button(page, 'Save record').click();
  }

  await page.route(`${cloudflare.origin}/**`, (route) => route.abort());
  await playAndSave();
  await expect(page.getByText("The check that you are a person didn't work")).toBeVisible();
  await button(page, "Save on the bots' board").click();
  await expect(heading(page, 'Saved as Ada')).toBeVisible();
  expect([await namesAmong('people'), await namesAmong('bots')]).toEqual([[], ['Ada']]);

  await playAndSave();
  await button(page, 'Check again').waitFor();
  await page.unrouteAll();
  await button(page, 'Check again').click();
  await expect(page.getByText('saved as soon as this check is done')).toBeVisible();
  await button(page.frameLocator('iframe').frameLocator('iframe'), 'Verify you are human').click();
  await expect(heading(page, 'Saved as Ada')).toBeVisible();
  expect(await namesAmong('people')).toEqual(['Ada']);
});
