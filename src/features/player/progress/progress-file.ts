/** Progress as a file, to be carried to another device. It holds no key, so it is safe to send. */
import * as z from 'zod/mini';
import { StageBests } from '../../../client/expedition-stars.ts';
import { LoggedGame } from '../../../client/game-log.ts';
import { SprintScore } from '../../../client/sprint-best.ts';
import { toText } from '../../../formats/read/decode.ts';
import type { Progress } from './progress.ts';

const FORMAT = 'labyrinth-arcade-progress';
const VERSION = 1;
/** About what a browser's storage holds. */
const MAX_MEGABYTES = 5;

const Heading = z.object({ format: z.literal(FORMAT), version: z.int() });
const Contents = z.object({
  // A device may hold a name from before they were checked.
  name: z.string(),
  games: z.array(z.extend(LoggedGame, { date: z.optional(z.iso.date()) })),
  stages: StageBests,
  sprint: z.optional(SprintScore),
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
  const heading = Heading.safeParse(json).data;
  if (!heading)
    throw new Error('This is not a file of saved progress. Choose one that this page saved.');
  if (heading.version > VERSION)
    throw new Error('A newer release of the site saved this file. Reload the page, and try again.');
  const { data, error } = Contents.safeParse(json);
  if (error)
    throw new Error(
      `The file is damaged at ${z.core.toDotPath(error.issues[0].path)}. Save it again.`,
    );
  return data;
}
