/** As much of Cloudflare's API as wrangler needs to deploy and to query D1, on loopback. */
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { DatabaseSync } from 'node:sqlite';
import { buffer } from 'node:stream/consumers';
import { unstable_splitSqlQuery as splitSql } from 'wrangler';

const missing = (code) => ({ status: 404, errors: [{ code, message: 'Not found' }] });

export async function startFakeCloudflare() {
  const account = {
    databases: [],
    worker: undefined,
    schedules: [],
    steps: [],
    sqlite: new DatabaseSync(':memory:'),
  };
  const database = (key) =>
    account.databases.find(({ name, uuid }) => key === name || key === uuid);
  const ifDeployed = (result) => (account.worker ? { result } : missing(10007));

  async function upload({ body }) {
    account.steps.push('deploy');
    const metadata = JSON.parse((await body.formData()).get('metadata'));
    const resolve = (binding) =>
      binding.type === 'inherit'
        ? account.worker.bindings.find(({ name }) => name === binding.name)
        : binding;
    account.worker = { ...metadata, bindings: metadata.bindings.map(resolve) };
    return {
      result: { id: randomUUID(), resources: { script: {} }, metadata: {}, startup_time_ms: 1 },
    };
  }

  const routes = {
    'GET /d1/database': ({ url }) => ({
      result: url.searchParams.get('page') === '1' ? account.databases : [],
    }),
    'POST /d1/database': async ({ body }) => {
      account.steps.push('create');
      account.databases.push({ name: (await body.json()).name, uuid: randomUUID() });
      return { result: account.databases.at(-1) };
    },
    'GET /d1/database/([^/]+)': (_, key) =>
      database(key) ? { result: database(key) } : missing(7404),
    'POST /d1/database/([^/]+)/query': async ({ body }) => {
      const { sql } = await body.json();
      if (/insert into "?d1_migrations/i.test(sql)) account.steps.push('migrate');
      return {
        result: splitSql(sql).map((one) => ({
          success: true,
          results: account.sqlite.prepare(one).all(),
          meta: { duration: 0 },
        })),
      };
    },
    'GET /workers/services/[^/]+': () =>
      ifDeployed({
        default_environment: {
          environment: 'production',
          script: { tag: 'tag', last_deployed_from: 'wrangler' },
        },
      }),
    'GET /workers/scripts/[^/]+/settings': () =>
      ifDeployed({
        bindings: account.worker?.bindings.map((binding) => ({
          id: binding.database_id,
          ...binding,
        })),
      }),
    'POST /workers/scripts/[^/]+/assets-upload-session': async ({ body }) => {
      account.assets = Object.keys((await body.json()).manifest);
      return { result: { jwt: 'all-there', buckets: [] } };
    },
    'PUT /workers/scripts/[^/]+': upload,
    'POST /workers/scripts/[^/]+/versions': upload,
    'POST /workers/scripts/[^/]+/deployments': () => ({ result: { id: randomUUID() } }),
    'PATCH /workers/scripts/[^/]+/script-settings': async ({ body }) => ({
      result: await body.json(),
    }),
    'PUT /workers/scripts/[^/]+/schedules': async ({ body }) => ({
      result: (account.schedules = await body.json()),
    }),
    'GET /workers/workers/[^/]+': () =>
      ifDeployed({
        subdomain: { enabled: true, previews_enabled: true, url: 'https://site.example' },
      }),
    'GET /workers/subdomain': () => ({ result: { subdomain: 'example' } }),
    '(?:GET|POST) /workers/scripts/[^/]+/subdomain': () => ({
      result: { enabled: true, previews_enabled: true },
    }),
  };

  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const call = `${request.method} ${url.pathname.replace(/^\/accounts\/\w+/, '')}`;
    const body = new Response(await buffer(request), { headers: request.headers });
    let answer = missing(10007);
    for (const [pattern, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(call);
      if (match) answer = await handle({ url, body }, match[1]);
    }
    const { status = 200, result = null, errors = [] } = answer;
    response.writeHead(status, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify({ success: status === 200, result, errors, messages: [] }));
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const env = {
    CLOUDFLARE_API_BASE_URL: `http://127.0.0.1:${server.address().port}`,
    CLOUDFLARE_API_TOKEN: 'not-a-real-token',
    CLOUDFLARE_ACCOUNT_ID: 'account',
  };
  return { account, env, [Symbol.asyncDispose]: () => server[Symbol.asyncDispose]() };
}
