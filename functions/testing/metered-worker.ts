/** The API for benchmarks: each answer says what it cost in rows, and how long it waited for bindings. */
import api from '../api.ts';
import { watchedDatabase } from './database.ts';

export { Overflow } from '../overflow.ts';
export { RoomRegister } from '../rooms/register.ts';
export { Room } from './metered-room.ts';

export default {
  async fetch(request, env) {
    const cost = { read: 0, written: 0, databaseMs: 0, limiterMs: 0 };
    const timed = async (name, work) => {
      const start = performance.now();
      const result = await work();
      cost[name] += performance.now() - start;
      return result;
    };
    const DB = watchedDatabase(async (run) => {
      const results = await timed('databaseMs', run);
      for (const { meta } of results) {
        cost.read += meta.rows_read;
        cost.written += meta.rows_written;
      }
      return results;
    });
    const limiters = Object.entries(env)
      .filter(([, binding]) => typeof binding.limit === 'function')
      .map(([name, binding]) => [
        name,
        { limit: (options) => timed('limiterMs', () => binding.limit(options)) },
      ]);
    const [, meteredCode] = /rooms\/(\w+)\/meter$/.exec(request.url) ?? [];
    if (meteredCode) {
      const meter = await env.ROOMS.getByName(meteredCode).meter();
      return Response.json(meter, { headers: { Cost: JSON.stringify(cost) } });
    }
    // An expensive call is run here too, so that its work is timed and never a cached copy.
    // The floor for a call with a large body: carrying it there and back.
    const response = request.url.endsWith('/echo')
      ? new Response(await request.arrayBuffer())
      : await api.fetch(request, {
          ...env,
          ...Object.fromEntries(limiters),
          DB,
          IS_OVERFLOW: true,
        });
    response.headers.set('Cost', JSON.stringify(cost));
    return response;
  },
};
