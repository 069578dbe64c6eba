/** Lighthouse on every page, with its own settings for a phone. `PAGES=/,/help/` picks some. */
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { CreatedBody, StartedBody } from '../../functions/contract/runs.ts';
import { ensureBrowser } from '../../scripts/browser.ts';
import { bestRoute } from '../../src/engine/labyrinth/route.ts';
import { fromSchemaObject } from '../../src/engine/labyrinth/schema-object.ts';
import { printTable } from '../measure.ts';
import { lighthouseScript } from '../peers/load.ts';
import { serveSite } from '../site.ts';

const PAGES = [
  '/',
  '/labyrinth/',
  '/labyrinth/?level=10&seed=abc',
  '/labyrinth/workshop/',
  '/records/',
  '/runs/{id}',
  '/player/',
  '/pawnfall/',
  '/guess/',
  '/ball/',
  '/help/',
  '/about/',
  '/developers/',
];
const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const RECORDS = 8;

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
  const { schema } = await post<StartedBody>(`/runs/${id}/levels/1/start`, {}, token);
  // Slowly enough for the people's board.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await post(
    `/runs/${id}/levels/1/finish`,
    { moves: bestRoute(fromSchemaObject(schema))?.moves },
    token,
  );
  await post(`/runs/${id}/record`, { name }, token);
  return id;
}

async function audit(url: string): Promise<Report> {
  const sandbox = process.getuid?.() === 0 ? ' --no-sandbox' : '';
  const args = [
    url,
    '--quiet',
    '--output=json',
    '--no-enable-error-reporting',
    '--disable-full-page-screenshot',
    `--only-categories=${CATEGORIES.join()}`,
    `--chrome-flags=--headless --disable-gpu --disable-quic${sandbox}`,
  ];
  const env = { ...process.env, CHROME_PATH: process.env.CHROMIUM_PATH };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [await lighthouseScript(), ...args],
    { env, maxBuffer: Infinity },
  );
  return JSON.parse(stdout) as Report;
}

export async function run(): Promise<void> {
  await ensureBrowser();
  await using site = await serveSite();
  const ids = await Promise.all(
    Array.from({ length: RECORDS }, (_, index) => recordOne(site.url, `Player ${index}`)),
  );
  const rows = [];
  for (const page of process.env.PAGES?.split(',') ?? PAGES) {
    const { categories, audits } = await audit(site.url + page.replace('{id}', ids[0]));
    const counted = CATEGORIES.flatMap((name) => categories[name].auditRefs).filter(
      ({ weight }) => weight > 0,
    );
    rows.push({
      page,
      ...Object.fromEntries(
        CATEGORIES.map((name) => [name, Math.round(100 * categories[name].score)]),
      ),
      'largest paint, ms': Math.round(audits['largest-contentful-paint'].numericValue),
      'layout shift': audits['cumulative-layout-shift'].numericValue,
      'under 0.95': counted
        .flatMap(({ id }) => ((audits[id].score ?? 1) < 0.95 ? id : []))
        .join(', '),
    });
  }
  printTable('Lighthouse on a phone', rows);
}
