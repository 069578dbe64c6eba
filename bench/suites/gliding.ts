/** The built labyrinth in Chromium, with the CPU slowed four times. */
import { chromium, type Browser } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { ensureBrowser } from '../../scripts/browser.ts';
import { bestRoute, generateLevel, generateSchema } from '../../src/engine/index.ts';
import { printTable } from '../measure.ts';

const SLOWDOWN = 4;
const STEPS = 150;
/** The pace of a held key. */
const STEP_MS = 60;
const RUNS = 3;
const TRACED = ['disabled-by-default-devtools.timeline.frame', 'blink.user_timing'];
const PROGRESS_KEY = 'labyrinth-arcade/labyrinth/opened';

interface Walk {
  name: string;
  search: string;
  route: string;
  /** Steps that were taken before the page was loaded. */
  walked?: number;
  /** Whether to glide while a first visit still stores the site for playing offline. */
  isStoring?: boolean;
}

/** Runs in the page. Gives the number of presses that missed the next frame. */
async function glide([moves, stepMs]: [string, number]): Promise<number> {
  const keys: Record<string, string> = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };
  const steps = (): string | undefined =>
    document.querySelector('[data-testid=steps]')?.textContent;
  let late = 0;
  let due = performance.mark('glide').startTime;
  for (const move of moves) {
    const before = steps();
    for (const type of ['keydown', 'keyup']) {
      dispatchEvent(new KeyboardEvent(type, { key: `Arrow${keys[move]}` }));
    }
    await new Promise(requestAnimationFrame);
    if (steps() === before) late++;
    // Presses keep their pace as a held key does, but never come faster than the game takes them.
    due = Math.max(due + stepMs, performance.now() + stepMs / 2);
    await new Promise((resolve) => setTimeout(resolve, due - performance.now()));
  }
  performance.mark('glide');
  return late;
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
  const { name, search, route, walked = 0, isStoring } = walk;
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
      ([key, done]) => {
        const stored = JSON.parse(localStorage.getItem(key) ?? '') as { value: object };
        const value = { ...stored.value, history: { done, undone: [] } };
        localStorage.setItem(key, JSON.stringify({ ...stored, value }));
      },
      [PROGRESS_KEY, actions] as const,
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
  const moves = route.slice(walked, walked + STEPS);
  const late = await page.evaluate(glide, [moves, STEP_MS] as [string, number]);
  const busyMs = 1000 * ((await busySeconds()) - before);
  const { all, dropped, partial } = countFrames(await browser.stopTracing());
  await page.close();
  return {
    Schema: name,
    'Work a step': busyMs / STEPS,
    'Frames dropped': `${dropped} of ${all}`,
    'Partly shown': partial,
    'Presses late': `${late} of ${STEPS}`,
  };
}

export async function run(): Promise<void> {
  execFileSync(process.execPath, ['scripts/launch.js', 'build'], { stdio: 'ignore' });
  await ensureBrowser();
  const large = {
    search: 'custom&width=1001&height=1001&seed=bench',
    route: bestRoute(generateSchema({ width: 1001, height: 1001, seed: 'bench' }))?.moves ?? '',
  };
  const level10 = bestRoute(generateLevel(10, 'bench'))?.moves ?? '';
  const walks: Walk[] = [
    { name: 'A bare page (the floor)', search: '', route: level10 },
    { name: 'Level 10', search: 'level=10&seed=bench', route: level10 },
    { name: '1,001 x 1,001', ...large },
    { name: '1,001 x 1,001, after 50,000 steps', ...large, walked: 50_000 },
    {
      name: 'Level 10, while the site is stored',
      search: 'level=10&seed=bench',
      route: level10,
      isStoring: true,
    },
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
