/** Lighthouse on every page, with its own settings for a phone. `PAGES=/,/help/` picks some. */
import { execFile } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import type { CreatedBody, StartedBody } from '#functions/runs/contract.ts';
import { receive } from '#engine/play/receive.ts';
import { ensureBrowser } from '../../scripts/browser.ts';
import { median, printTable } from '../measure.ts';
import { lighthouseScript } from '../peers/load.ts';
import { freePort, serveSite } from '../site.ts';

const PAGES = [
  '/',
  '/labyrinth/',
  '/labyrinth/?level=10&seed=abc',
  '/labyrinth/expedition/',
  '/labyrinth/expedition/stage/?world=vault&stage=3',
  '/labyrinth/maze/?tiling=hexagon&level=6&seed=abc',
  '/daily/',
  '/labyrinth/sprint/',
  '/labyrinth/workshop/',
  '/labyrinth/algorithms/',
  '/learn/',
  '/solve/',
  '/rooms/',
  '/records/',
  '/runs/{id}',
  '/player/',
  '/pawnfall/',
  '/guess/',
  '/ball/',
  '/help/',
  '/about/',
  '/developers/',
  '/offline/',
  '/no-such-page/',
];
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const RECORDS = 8;
const RUNS = 3;
/** A new browser is busy for a while, and would take the page's cores. */
const BROWSER_START_MS = 3000;

interface Report {
  categories: Record<string, { score: number; auditRefs: { id: string; weight: number }[] }>;
  audits: Record<string, { score: number | null; numericValue: number }>;
}

/** Gives the id of a recorded run. */
async function recordOne(site: string, name: string): Promise<string> {
  const post = async <Body>(path: string, body: object, token = ''): Promise<Body> => {
    const request = {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { Authorization: `Bearer ${token}` },
    };
    return (await fetch(`${site}/api/v1${path}`, request)).json() as Promise<Body>;
  };
  const { id, token } = await post<CreatedBody>('/runs', {});
  const started = await post<StartedBody>(`/runs/${id}/levels/1/start`, {}, token);
  // Slowly enough for the people's board.
  await sleep(1000);
  await post(`/runs/${id}/levels/1/finish`, { moves: receive(started).solution }, token);
  await post(`/runs/${id}/record`, { name }, token);
  return id;
}

async function audit(url: string): Promise<Report> {
  // A browser that is used again hands the page the last audit's process. Collecting that one's
  // garbage takes over 100 ms, which Lighthouse counts against the page.
  const port = await freePort();
  await using browser = await chromium.launchPersistentContext('', {
    executablePath: process.env.CHROMIUM_PATH,
    args: [`--remote-debugging-port=${port}`, '--disable-gpu'],
  });
  await browser.pages()[0].waitForTimeout(BROWSER_START_MS);
  const args = [
    url,
    '--quiet',
    '--ignore-status-code',
    '--output=json',
    '--no-enable-error-reporting',
    '--disable-full-page-screenshot',
    `--only-categories=${CATEGORIES.join()}`,
    `--port=${port}`,
  ];
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [await lighthouseScript(), ...args],
    { maxBuffer: Infinity },
  );
  return JSON.parse(stdout) as Report;
}

/** Lighthouse now and then fails to record its trace, and asks to be run again. */
async function auditSurely(url: string, tries = 3): Promise<Report> {
  try {
    return await audit(url);
  } catch (error) {
    const { stderr } = error as { stderr?: string };
    console.error(`${url}: ${stderr ?? ''}`);
    if (tries === 1) throw new Error(`Lighthouse failed on ${url}.`, { cause: error });
    return auditSurely(url, tries - 1);
  }
}

export async function run(): Promise<void> {
  await ensureBrowser();
  await using site = await serveSite();
  const ids = await Promise.all(
    Array.from({ length: RECORDS }, (_, index) => recordOne(site.url, `Player ${index}`)),
  );
  const rows = [];
  for (const page of process.env.PAGES?.split(',') ?? PAGES) {
    const reports = [];
    for (let index = 0; index < RUNS; index++)
      reports.push(await auditSurely(site.url + page.replace('{id}', ids[0])));
    const speeds = reports.map(({ categories }) => Math.round(100 * categories.performance.score));
    const { categories, audits } = reports[speeds.indexOf(median(speeds))];
    const counted = CATEGORIES.flatMap((name) => categories[name].auditRefs).filter(
      ({ weight }) => weight > 0,
    );
    rows.push({
      page,
      ...Object.fromEntries(
        CATEGORIES.map((name) => [name, Math.round(100 * categories[name].score)]),
      ),
      'each run': speeds.join(', '),
      'blocking, ms': Math.round(audits['total-blocking-time'].numericValue),
      'largest paint, ms': Math.round(audits['largest-contentful-paint'].numericValue),
      'layout shift': audits['cumulative-layout-shift'].numericValue,
      'under 0.95': counted
        .flatMap(({ id }) => ((audits[id].score ?? 1) < 0.95 ? id : []))
        .join(', '),
    });
  }
  printTable('Lighthouse on a phone', rows);
}
