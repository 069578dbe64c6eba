import { Background } from '#client/background.ts';
import type { Opened } from '../kinds/opened.ts';
import type { SchemaSource } from '../session/links.ts';

const background = new Background<SchemaSource, Opened>(
  () => new Worker(new URL('./link.worker.ts', import.meta.url), { type: 'module' }),
);

/** Throws an error whose message says what is wrong with the link. */
export function openLink(source: SchemaSource): Promise<Opened | undefined> {
  return background.run(source);
}
