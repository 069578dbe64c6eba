/** What `solve` and `grade` share: the flags that say how to read a maze, and reading it. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Position } from '#engine/tiles/schema.ts';
import { once } from '#engine/play/puzzle.ts';
import { recipeIn } from '#formats/file-recipe.ts';
import { decodePicture } from '#formats/pictures/decode.ts';
import { pictureTypeOf, type Pixels } from '#formats/pictures/pixels.ts';
import { surveyed } from '#formats/pictures/trace/survey.ts';
import { SchemaError } from '#formats/read/error.ts';
import type { Legend } from '#formats/read/legend.ts';
import { positionFromText } from '#formats/read/marks.ts';
import { parseSchema, type SchemaReading } from '#formats/read/read.ts';
import { formatCount } from '#formats/words.ts';
import { readInput } from './files.ts';
import { trace } from './terminal.ts';

export interface ReadFlags extends Legend {
  start?: Position;
  door?: Position[];
}

export function withReadFlags(command: Command): Command {
  return command
    .option(
      '--start <x,y>',
      "in place of the file's start, from 0,0 at the top left",
      parsePosition,
    )
    .option(
      '--door <x,y>',
      "in place of the file's doors; repeat it for several",
      (text, doors?: Position[]) => [...(doors ?? []), parsePosition(text)],
    )
    .addOption(symbols('--wall', 'the symbols for wall; every other is then floor or a mark'))
    .addOption(symbols('--floor', 'the symbols for floor; with no --wall, every other is wall'))
    .addOption(symbols('--start-mark', 'the symbol of the start'))
    .addOption(symbols('--door-mark', 'the symbols of the doors'));
}

function symbols(flag: string, description: string): Option {
  return new Option(`${flag} <symbols>`, description).argParser((text, earlier?: string[]) => {
    if (text === '') throw new InvalidArgumentError('Give at least one symbol.');
    return [...(earlier ?? []), text];
  });
}

export function parsePosition(text: string): Position {
  const position = positionFromText(text);
  if (position) return position;
  throw new InvalidArgumentError('A position is two whole numbers with a comma, such as 1,7.');
}

export interface MazeInput {
  readonly bytes: Uint8Array;
  /** A picture is decoded when they are first asked for. */
  readonly pixels: () => Promise<Pixels | undefined>;
}

/** `file` may be one of our links too. */
export async function loadMaze(file: string): Promise<MazeInput> {
  const bytes = /^https?:\/\//i.test(file) ? Buffer.from(file) : await readInput(file);
  trace(`loaded ${formatCount(bytes.length, 'byte')}`);
  return {
    bytes,
    pixels: once(async () => pictureTypeOf(bytes) && surveyed(await decodePicture(bytes))),
  };
}

/** A picture comes with its `pixels`. */
export async function readMaze(
  file: string | MazeInput,
  { start, door: doors, wall, floor, startMark, doorMark }: ReadFlags,
): Promise<SchemaReading & { pixels?: Pixels }> {
  const input = typeof file === 'string' ? await loadMaze(file) : file;
  const pixels = await input.pixels();
  try {
    const options = { start, doors, wall, floor, startMark, doorMark };
    // Only its bytes have the recipe of one of our own pictures.
    const reading = parseSchema(pixels && !recipeIn(input.bytes) ? pixels : input.bytes, options);
    const { width, height } = reading.schema;
    trace(`read as ${reading.familyLabel} of ${width} by ${height} tiles`);
    return { ...reading, pixels };
  } catch (error) {
    if (error instanceof SchemaError && ['no_start', 'no_door'].includes(error.code)) {
      error.message += `${error.suggestion ? '\n' : ' '}Place them with --start X,Y and --door X,Y, or name them with --start-mark and --door-mark.`;
    }
    throw error;
  }
}
