import { drizzle } from 'drizzle-orm/d1';
import type { Database } from './database.ts';

export function connect(binding: D1Database): Database {
  return drizzle(binding);
}
