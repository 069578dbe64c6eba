import { applyD1Migrations, reset } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, vi } from 'vitest';

// Each test gets an empty database, and a clock that moves only when the test says so.
beforeEach(async () => {
  // A reset passes over a database that is not in memory, and asking it brings it back.
  do await reset();
  while (await env.DB.prepare("select 1 from sqlite_schema where name = 'runs'").first());
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  vi.setSystemTime('2027-03-10T12:00:00Z');
});
