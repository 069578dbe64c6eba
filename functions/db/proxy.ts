import { drizzle } from 'drizzle-orm/sqlite-proxy';
import type { Database } from './database.ts';

/** Runs statements as one transaction, and gives the rows of each. */
export type RunSql = (statements: string[]) => Promise<Record<string, unknown>[][]>;

function literal(value: unknown): string {
  if (typeof value === 'number' || value === null) return String(value);
  // In hexadecimal, so that nothing in a text can end it or look like SQL to wrangler's splitter.
  if (typeof value === 'string') {
    const digits = Array.from(new TextEncoder().encode(value), (byte) =>
      byte.toString(16).padStart(2, '0'),
    );
    return `cast(x'${digits.join('')}' as text)`;
  }
  throw new TypeError(`A ${typeof value} can't be written as SQL.`);
}

/** The database behind something that takes only SQL text, as `wrangler d1 execute` does. */
export function connectThrough(runSql: RunSql): Database {
  const batch = async (
    queries: { sql: string; params: unknown[]; method: string }[],
  ): Promise<{ rows: unknown[] }[]> => {
    const statements = queries.map(({ sql, params }) => {
      let index = 0;
      return sql.replaceAll('?', () => literal(params[index++]));
    });
    return (await runSql(statements)).map((objects, index) => {
      const rows = objects.map((row) => Object.values(row));
      return { rows: queries[index].method === 'get' ? rows[0] : rows };
    });
  };
  return drizzle(async (sql, params, method) => (await batch([{ sql, params, method }]))[0], batch);
}
