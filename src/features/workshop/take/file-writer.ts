import { Background } from '#client/background.ts';
import type { FileOrder } from './file.worker.ts';

export const fileWriter = new Background<FileOrder, File>(
  () => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' }),
);
