/** Tells an order for a maze of cells from one for a schema, and turns its flags into options. */
import type { Option } from 'commander';
import { ALGORITHMS } from '#engine/tiles/generate/algorithms/index.ts';
import { SHAPES } from '#engine/tiles/generate/shapes.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import type { GivenMazeOptions } from '#engine/cells/options.ts';
import { pictureMask } from '#formats/masks/picture.ts';
import { decodePicture } from '#formats/pictures/decode.ts';
import { readInput } from './files.ts';
import { CARVING_OPTIONS, CELL_OPTIONS, SCHEMA_OPTIONS, type Order } from './generate-options.ts';
import { UsageError } from './program.ts';
import { fontsOf } from './worksheet-words.ts';

export function isGraded({ level, lastLevel }: Order): boolean {
  return level !== undefined || lastLevel !== undefined;
}

function firstGiven(order: Order, options: readonly Option[]): string | undefined {
  return options.find((option) => option.attributeName() in order)?.long;
}

/** The flag that makes it a maze of cells, if there is one. */
function cellFlagOf(order: Order): string | undefined {
  const { shape, algorithm } = order;
  const needsCells = shape && (isGraded(order) || !SHAPES.includes(shape));
  if (needsCells) return `--shape ${shape}`;
  if (algorithm && !ALGORITHMS.includes(algorithm)) return `--algorithm ${algorithm}`;
  return 'names' in order ? '--names' : firstGiven(order, CELL_OPTIONS);
}

/** The unchecked options of a maze of cells, or nothing if the order is for a schema. */
export async function cellOptionsOf(order: Order): Promise<GivenMazeOptions | undefined> {
  const [cellFlag, schemaFlag] = [cellFlagOf(order), firstGiven(order, SCHEMA_OPTIONS)];
  if (isGraded(order) && schemaFlag) {
    throw new UsageError(`${schemaFlag} cannot be used with a level, which picks its own size.`);
  }
  if (cellFlag && schemaFlag) {
    throw new UsageError(
      `${schemaFlag} is for a schema of tiles, and ${cellFlag} for a maze of cells, whose size is --columns and --rows, --rings or --level.`,
    );
  }
  if (!cellFlag) return undefined;

  const { tiling = order.rings === undefined ? 'square' : 'polar', seed, level, aspect } = order;
  const { columns, rows, rings, algorithm, loops, doors, weave, ends, shape } = order;
  const size = { level, aspect, columns, rows, rings };
  return {
    tiling,
    ...size,
    algorithm,
    loops,
    doors,
    weave,
    ends,
    shape,
    seed,
    mask: await maskOf(order),
  };
}

/** A level of the game has everything fixed. */
export function refuseCarvingOptions(order: Order): void {
  const flag = firstGiven(order, CARVING_OPTIONS);
  if (!flag || !isGraded(order)) return;
  throw new UsageError(
    `${flag} cannot be used with a level of the game. Add --tiling square for a graded maze of cells.`,
  );
}

async function maskOf({
  text,
  picture,
  mask,
  font,
}: Order & { font?: string }): Promise<string | undefined> {
  if (text !== undefined) {
    // The font makes it slow to load.
    const { loadMaskFonts, textMask } = await import('#formats/masks/text.ts');
    await loadMaskFonts(text, await fontsOf(font));
    return encodeMask(textMask(text));
  }
  if (picture === undefined) return mask;
  return encodeMask(pictureMask(await decodePicture(await readInput(picture))));
}
