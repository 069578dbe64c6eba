import { messageOf } from '#client/faults.ts';

/** The worker's code is large, so one file serves both the preview and the PDF. */
export const startWorker = (): Worker =>
  new Worker(new URL('./pdf.worker.ts', import.meta.url), { type: 'module' });

/** A refusal begins with the name that the option has in code. */
export function faultOf(error: unknown): string {
  const names: Record<string, string> = {
    count: 'The number of mazes',
    links: 'The links',
    gutter: 'The binding margin',
    site: "The QR codes' address",
  };
  return messageOf(error).replace(/^\w+(?= must be)/, (option) => names[option] ?? `The ${option}`);
}
