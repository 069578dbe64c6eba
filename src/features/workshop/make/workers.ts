/** Each starts when it is first needed, so the font is fetched only for a word. */
import { Background } from '#client/background.ts';
import type { Made } from './made.ts';

/** From a query. */
export const making = new Background<string, Made>(
  () => new Worker(new URL('./make.worker.ts', import.meta.url), { type: 'module' }),
);
/** Both give a mask's code. */
export const spelling = new Background<string, string>(
  () => new Worker(new URL('./word.worker.ts', import.meta.url), { type: 'module' }),
);
export const tracing = new Background<Blob, string>(
  () => new Worker(new URL('./picture.worker.ts', import.meta.url), { type: 'module' }),
);
