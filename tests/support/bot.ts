/** Plays through the API of a running server. */
import { randomBytes, randomUUID } from 'node:crypto';
import { solve } from './search.ts';

/** A caller with an address of its own, which a local server takes from this header. */
export function newCaller(origin) {
  const address = `10.${randomBytes(3).join('.')}`;
  return async (method, path, token, body) => {
    const response = await fetch(`${origin}/api/v1${path}`, {
      method,
      // A kept connection may be closed by the server just as it is used again.
      headers: {
        Connection: 'close',
        'CF-Connecting-IP': address,
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`${method} ${path} gave ${response.status}: ${text}`);
    return text && JSON.parse(text);
  };
}

/** Solves `levels` levels and records the run. Gives the record, with the token and the results. */
export async function recordRun(
  origin,
  name,
  { levels = 1, send = newCaller(origin), ...options } = {},
) {
  const { id, token } = await send('POST', '/runs', undefined, {
    token: randomUUID(),
    bot: true,
    ...options,
  });
  const results = [];
  for (let level = 1; level <= levels; level++) {
    const { schema } = await send('POST', `/runs/${id}/levels/${level}/start`, token);
    results.push(
      await send('POST', `/runs/${id}/levels/${level}/finish`, token, {
        moves: solve(schema.rows),
      }),
    );
  }
  return { ...(await send('POST', `/runs/${id}/record`, token, { name })), token, results };
}

/** Every record of a board, by paging. */
export async function wholeBoard(origin, query = 'division=bots') {
  const send = newCaller(origin);
  const pages = [];
  for (let cursor = ''; cursor !== null; cursor = pages.at(-1).next) {
    pages.push(await send('GET', `/records?${query}&limit=100&cursor=${cursor}`));
  }
  return { total: pages[0].total, records: pages.flatMap(({ records }) => records) };
}
