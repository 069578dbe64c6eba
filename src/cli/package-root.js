import { fileURLToPath } from 'node:url';

/** Two folders up, both from here and from the bundle in `lib/cli`. */
export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
