import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export const CACHE = resolve(
  process.env.XDG_CACHE_HOME || join(homedir(), '.cache'),
  'labyrinth-arcade',
);

/**
 * Fetches a program once into the user's cache.
 * @param {string} name such as "Node 24"
 * @param {(folder: string) => Promise<string>} fetchInto fills a folder, and gives the program's file
 * @returns {Promise<string>} that file
 */
export async function cached(name, fetchInto) {
  const key = name.toLowerCase().replace(' ', '-');
  // This holds the file's path. It is written last, so a fetch that was cut short is never used.
  const pointer = join(CACHE, `${key}.txt`);
  const known = existsSync(pointer) ? readFileSync(pointer, 'utf8') : '';
  if (existsSync(known)) return known;

  console.error(`Fetching ${name}, which happens once.`);
  mkdirSync(CACHE, { recursive: true });
  // A folder of its own, in case another command is fetching at the same moment.
  const folder = mkdtempSync(join(CACHE, `${key}-`));
  try {
    const file = await fetchInto(folder);
    if (!existsSync(file)) throw new Error(`${file} is missing.`);
    writeFileSync(pointer, file);
    return file;
  } catch (cause) {
    rmSync(folder, { recursive: true, force: true });
    throw new Error(`${name} could not be fetched. Try again, or install it yourself.`, { cause });
  }
}
