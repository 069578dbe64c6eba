/** The built labyrinth in Chromium, with the CPU slowed four times. */
import { chromium, type Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { ensureBrowser } from '../../scripts/browser.ts';
import { bestRoute, generateLevel, generateSchema, type Schema } from '#library/index.ts';
import { trailOf, type Move } from '#engine/tiles/moves.ts';
import { finger, heldKeys, taps, type Walker } from '../walkers.ts';
import { printTable } from '../measure.ts';

const SLOWDOWN = 4;
const STEPS = 150;
/** The pace of a held key. */
const STEP_MS = 60;
const RUNS = 3;
/** The pawn follows a finger a little behind. */
const SETTLE_MS = 500;
const ARROWS = { U: 'ArrowUp', D: 'ArrowDown', L: 'ArrowLeft', R: 'ArrowRight' };
const TRACED = ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing'];
const GAMES_KEY = 'labyrinth-arcade/labyrinth/games/single';

interface Walk {
  name: string;
  search: string;
  schema: Schema;
  walker?: Walker;
  /** Steps that were taken before the page was loaded. */
  walked?: number;
  /** Whether to glide while a first visit still stores the site for playing offline. */
  isStoring?: boolean;
}

interface TraceEvent {
  name: string;
  ts: number;
  args: { frameSeqId: number };
}

/** The compositor numbers the screen's frames, so a number that it never drew is a dropped frame. */
function countFrames(trace: Buffer): { all: number; dropped: number; partial: number } {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const marks = traceEvents.filter(({ name }) => name === 'glide').map(({ ts }) => ts);
  const framesOf = (kind: string): Set<number> =>
    new Set(
      traceEvents
        .filter(
          ({ name, ts }) => name === kind && ts > Math.min(...marks) && ts < Math.max(...marks),
        )
        .map(({ args }) => args.frameSeqId),
    );
  const drawn = framesOf('DrawFrame');
  if (drawn.size === 0) throw new Error("Chromium's trace holds no frame.");
  const all = Math.max(...drawn) - Math.min(...drawn) + 1;
  return {
    all,
    dropped: all - drawn.size,
    partial: framesOf('DroppedFrame').intersection(drawn).size,
  };
}

/** The floor: one circle that the compositor moves, and a count that goes up with each key. */
const BARE_PAGE = `<p data-testid="steps">0</p><div>●</div><script>
  addEventListener('keydown', () => document.querySelector('p').textContent++);
  document.querySelector('div').animate({ translate: '300px' }, { duration: 1000, iterations: 99 });
  </script>`;

async function measure(browser: Browser, walk: Walk): Promise<Record<string, string | number>> {
  const { name, search, schema, walker = taps, walked = 0, isStoring } = walk;
  const route = bestRoute(schema)?.moves ?? '';
  const keys = Array.from(route.slice(walked, walked + STEPS), (move) => ARROWS[move as Move]);
  const tiles = trailOf(schema.start, route.slice(0, walked + STEPS)).slice(walked);
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    deviceScaleFactor: 2,
  });
  await page.context().route('**', (request) => {
    if (search === '') return request.fulfill({ contentType: 'text/html', body: BARE_PAGE });
    const path = new URL(request.request().url()).pathname.replace(/\/$/, '/index.html');
    return request.fulfill({ path: `dist/client${path}` });
  });
  await page.goto(`http://localhost/labyrinth/?${search}`);
  await page.getByTestId('steps').waitFor();
  if (walked > 0) {
    const actions = route.slice(0, walked).match(/.{1,10}/g);
    await page.addInitScript(
      ([list, done]) => {
        const ids = JSON.parse(localStorage.getItem(list) ?? '') as { value: string[] };
        const key = `${list}/${ids.value[0]}`;
        const game = JSON.parse(localStorage.getItem(key) ?? '') as {
          value: { phase: { play: object } };
        };
        Object.assign(game.value.phase.play, { history: { done, undone: [] } });
        localStorage.setItem(key, JSON.stringify(game));
      },
      [GAMES_KEY, actions] as const,
    );
    await page.reload();
    await page.getByText(walked.toLocaleString('en'), { exact: true }).waitFor();
  }
  if (search && !isStoring) await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.waitForTimeout(1500);

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const busySeconds = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find((metric) => metric.name === 'TaskDuration')?.value ?? NaN;
  };
  await browser.startTracing(page, { categories: TRACED });
  const before = await busySeconds();
  const late = await page.evaluate(walker, { keys, tiles, stepMs: STEP_MS });
  const busyMs = 1000 * ((await busySeconds()) - before);
  const { all, dropped, partial } = countFrames(await browser.stopTracing());
  // A pawn that got stuck would drop no frame.
  await page.waitForTimeout(SETTLE_MS);
  const counted = Number((await page.getByTestId('steps').innerText()).replaceAll(',', ''));
  if (counted !== walked + STEPS) throw new Error(`${name}: the pawn stopped at step ${counted}.`);
  await page.close();
  return {
    Schema: name,
    'Work a step': busyMs / STEPS,
    'Frames dropped': `${dropped} of ${all}`,
    'Partly shown': partial,
    'Presses late': late === undefined ? '' : `${late} of ${STEPS}`,
  };
}

export async function run(): Promise<void> {
  execFileSync(process.execPath, ['scripts/launch.js', 'build'], { stdio: 'ignore' });
  await ensureBrowser();
  const large = {
    search: 'custom&width=1001&height=1001&seed=bench',
    schema: generateSchema({ width: 1001, height: 1001, seed: 'bench' }),
  };
  const level10 = { search: 'level=10&seed=bench', schema: generateLevel(10, 'bench') };
  const walks: Walk[] = [
    { name: 'A bare page (the floor)', ...level10, search: '' },
    { name: 'Level 10', ...level10 },
    { name: 'Level 10, held keys', ...level10, walker: heldKeys },
    { name: 'Level 10, dragged', ...level10, walker: finger },
    { name: '1,001 x 1,001', ...large },
    { name: '1,001 x 1,001, held keys', ...large, walker: heldKeys },
    { name: '1,001 x 1,001, after 50,000 steps', ...large, walked: 50_000 },
    { name: 'Level 10, while the site is stored', ...level10, isStoring: true },
  ];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
  const rows = [];
  try {
    for (const walk of walks) {
      for (let run = 0; run < RUNS; run++) rows.push(await measure(browser, walk));
    }
  } finally {
    await browser.close();
  }
  printTable(`Gliding with the CPU slowed ${SLOWDOWN} times, in ms`, rows);
}
