import { env } from 'cloudflare:workers';

/** Every row of every table, to show that a call changed nothing. */
export async function dump() {
  const { results: tables } = await env.DB.prepare(
    "select name from sqlite_schema where type = 'table' and name not glob '_cf_*' and name not glob 'sqlite_*' and name != 'd1_migrations'",
  ).all();
  const contents = await env.DB.batch(
    tables.map(({ name }) => env.DB.prepare(`select * from ${name}`)),
  );
  return Object.fromEntries(tables.map(({ name }, index) => [name, contents[index].results]));
}

/**
 * The real database, with `around(run, statements)` called for each trip to it. `run` makes the trip
 * and gives D1's results with their row counts.
 */
export function watchedDatabase(around) {
  const send = (statements) =>
    around(() => env.DB.batch(statements.map(({ real }) => real)), statements);
  const wrap = (real, sql) => {
    const all = async () => (await send([statement]))[0];
    const statement = {
      real,
      sql,
      bind: (...values) => wrap(real.bind(...values), sql),
      all,
      run: all,
      // D1's own raw() gives no row counts.
      raw: async () => (await all()).results.map(Object.values),
    };
    return statement;
  };
  return { prepare: (sql) => wrap(env.DB.prepare(sql), sql), batch: send };
}

/** A database that adds up the rows that D1 bills. */
export function meteredDatabase() {
  const rows = { read: 0, written: 0 };
  const DB = watchedDatabase(async (run) => {
    const results = await run();
    for (const { meta } of results) {
      rows.read += meta.rows_read;
      rows.written += meta.rows_written;
    }
    return results;
  });
  return { rows, bindings: { DB } };
}

export const brokenDatabase = (message = 'D1_ERROR: the disk is on fire') => ({
  DB: watchedDatabase(() => Promise.reject(new Error(message))),
});
