import { DAY_MS } from '#formats/calendar.ts';
import { readDaily } from './api.ts';

/** The time by the server's clock, which decides what day it is. The device's own may be wrong. */
export async function readServerTime(): Promise<number> {
  const { date, nextInMs } = await readDaily();
  return Date.parse(date) + DAY_MS - nextInMs;
}

/** With no server to ask, the device's clock is the best guess. */
export async function bestKnownTime(): Promise<number> {
  try {
    return await readServerTime();
  } catch {
    return Date.now();
  }
}
