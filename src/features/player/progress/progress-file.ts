/** Progress as a file, to be carried to another device. It holds no key, so it is safe to send. */
import * as v from 'valibot';
import { Integer } from '#client/whole-numbers.ts';
import { StageBests } from '#games/labyrinth/expedition/stars.ts';
import { DailyResults } from '#games/labyrinth/daily/log.ts';
import { LoggedGame } from '#games/labyrinth/session/game-log.ts';
import { SprintScore } from '#games/labyrinth/sprint/best.ts';
import { isDate } from '#formats/calendar.ts';
import { toText } from '#formats/read/decode.ts';
import type { Progress } from './progress.ts';

const FORMAT = 'labyrinth-arcade-progress';
const VERSION = 1;
/** About what a browser's storage holds. */
const MAX_MEGABYTES = 5;

const Heading = v.object({ format: v.literal(FORMAT), version: Integer });
const Contents = v.object({
  // A device may hold a name from before they were checked.
  name: v.string(),
  games: v.array(
    v.object({ ...LoggedGame.entries, date: v.optional(v.pipe(v.string(), v.check(isDate))) }),
  ),
  stages: StageBests,
  sprint: v.optional(SprintScore),
  dailies: v.optional(DailyResults),
});

export interface NamedProgress extends Progress {
  /** The player's, or "". */
  readonly name: string;
}

export function writeProgress(progress: NamedProgress): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...progress })}\n`;
}

/** Nothing, for a file of another kind. */
function jsonIn(bytes: Uint8Array): unknown {
  let text = '';
  try {
    text = toText(bytes);
    return JSON.parse(text);
  } catch (cause) {
    if (!text.includes(FORMAT)) return undefined;
    throw new Error('The file is cut short or damaged. Save it again.', { cause });
  }
}

/** Throws an error for the player to read, unless the whole file is sound. */
export async function readProgress(file: Blob): Promise<NamedProgress> {
  if (file.size === 0) throw new Error('The file is empty.');
  if (file.size > MAX_MEGABYTES * 2 ** 20)
    throw new Error(
      `The file is over ${MAX_MEGABYTES} MB, which is too large to be saved progress.`,
    );
  const json = jsonIn(new Uint8Array(await file.arrayBuffer()));
  const heading = v.is(Heading, json) ? json : undefined;
  if (!heading)
    throw new Error('This is not a file of saved progress. Choose one that this page saved.');
  if (heading.version > VERSION)
    throw new Error('A newer release of the site saved this file. Reload the page, and try again.');
  const contents = v.safeParse(Contents, json, { abortEarly: true });
  if (contents.success) return contents.output;
  const path = v.getDotPath(contents.issues[0]) ?? 'its start';
  throw new Error(`The file is damaged at ${path}. Save it again.`);
}
