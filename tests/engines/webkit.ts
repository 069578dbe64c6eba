/** WebKitGTK on a virtual display. It speaks only classic WebDriver, which Playwright does not. */
import { expect } from '@playwright/test';
import { freePort } from '../../bench/site.ts';
import { startJob } from '../support/server.ts';

const CALL_TIMEOUT_MS = 60_000;
const KEY_CODES = {
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

export async function openWebKit(folder) {
  await using started = new AsyncDisposableStack();
  const port = await freePort();
  const driver = startJob(
    'xvfb-run',
    [
      '--auto-servernum',
      '--server-args=-screen 0 1024x768x24',
      'WebKitWebDriver',
      `--port=${port}`,
    ],
    // A home of its own takes the downloads. With no GPU, the compositor would draw no frames.
    { HOME: folder, TMPDIR: folder, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  );
  started.defer(async () => {
    if (driver.child.exitCode === null) process.kill(-driver.child.pid, 'SIGTERM');
    await driver.ended;
  });

  async function send(route, body) {
    const response = await fetch(`http://127.0.0.1:${port}${route}`, {
      method: body ? 'POST' : 'GET',
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(CALL_TIMEOUT_MS),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${route}: ${JSON.stringify(value)}\n${driver.output}`);
    return value;
  }
  await expect(() => send('/status')).toPass({ timeout: 30_000 });
  const { sessionId } = await send('/session', { capabilities: {} });
  const call = (route, body) => send(`/session/${sessionId}${route}`, body);
  await call('/window/rect', { width: 1024, height: 768 });

  const act = (source) => call('/actions', { actions: [{ id: source.type, ...source }] });

  const running = started.move();
  return {
    goto: (url) => call('/url', { url }),
    evaluate: (work, ...args) =>
      call('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    clickAt: ({ x, y }) =>
      act({
        type: 'pointer',
        actions: [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    press: (keys) =>
      act({
        type: 'key',
        actions: keys.flatMap((key) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_CODES[key] ?? key })),
        ),
      }),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
