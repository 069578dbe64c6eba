/** All that the commands say beside their results. It goes to standard error. */
import { printable } from '#formats/read/error.ts';
import { formatPercent } from '#formats/words.ts';

const PROGRESS_INTERVAL_MS = { terminal: 100, log: 2000 };
const ERASE_LINE = '\r\x1b[K';

let isTracing = false;
let hasProgressLine = false;

/** A message may quote a file or its name, so no control character is let through. */
export function say(message: string): void {
  if (hasProgressLine) process.stderr.write(ERASE_LINE);
  hasProgressLine = false;
  process.stderr.write(`${message.split('\n').map(printable).join('\n')}\n`);
}

export function startTracing(): void {
  isTracing = true;
}

export function trace(message: string): void {
  if (isTracing) say(`[${performance.now().toFixed(0).padStart(5)} ms] ${message}`);
}

/** One line that is rewritten in a terminal, and a line now and then in a log. */
export function progressOf(work: string): (done: number, total: number) => void {
  const { isTTY } = process.stderr;
  let shownAt = -Infinity;
  return (done, total) => {
    const interval = PROGRESS_INTERVAL_MS[isTTY ? 'terminal' : 'log'];
    if (performance.now() - shownAt < interval && done < total) return;
    shownAt = performance.now();
    const text = `${work}: ${formatPercent((100 * done) / total)}`;
    process.stderr.write(isTTY ? ERASE_LINE + text : `${text}\n`);
    hasProgressLine = isTTY;
  };
}
