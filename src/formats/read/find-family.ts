/** Gives a file to the family that it belongs to, by its content. */
import { recipeIn } from '../file-recipe.ts';
import { pictureTypeOf, requirePixelCount, type Pixels } from '../pictures/pixels.ts';
import { decodePng } from '../pictures/png.ts';
import { playLink } from '../recipes/table.ts';
import { toText } from './decode.ts';
import { SchemaError } from './error.ts';
import { FAMILIES, FAMILY_NAMES, type Family } from './families/index.ts';
import { suggestLegends } from './families/legend.ts';
import { withMarks } from './families/line-drawing.ts';
import type { RawSchema, TextFile } from './family.ts';
import { findRows, findStyle, skippedWarnings } from './find-rows.ts';
import { hasLegend } from './legend.ts';
import { requireFileSize, type ReadLimits } from './limits.ts';
import { isFilled, splitLines, type Line } from './lines.ts';

const STYLES = [
  ...new Set(Object.values(FAMILIES).flatMap((family) => ('style' in family ? family.style : []))),
];
const NO_MAZE =
  'No maze was found. Draw one with # for wall, . for floor, S for the start and D for a door.';

/** Text, the bytes of a text or a PNG, or any picture that is already decoded. */
export type MazeFile = string | Uint8Array | Pixels;

export interface Found {
  readonly family: Family;
  readonly raw: RawSchema;
}

/** Our own picture that can't be read by its look is read by the recipe that it carries. */
export function findFamily(
  input: MazeFile,
  options: TextFile['options'],
  limits: ReadLimits,
): Found {
  try {
    return findByContent(input, options, limits);
  } catch (error) {
    const code = error instanceof SchemaError && error.code;
    const isUnread = code === 'bad_picture' || code === 'binary_file';
    const recipe = isUnread && !isPixels(input) && recipeIn(input);
    if (!recipe) throw error;
    try {
      const { raw } = findByContent(playLink(recipe), options, limits);
      return { family: code === 'bad_picture' ? 'picture' : 'svg', raw };
    } catch (cause) {
      // It names a maze that has no tiles, which the first error has said.
      throw cause instanceof SchemaError ? error : cause;
    }
  }
}

function findByContent(input: MazeFile, options: TextFile['options'], limits: ReadLimits): Found {
  const asPicture = (pixels: Pixels): Found => ({
    family: 'picture',
    raw: FAMILIES.picture.readPixels(pixels, options, limits),
  });
  if (isPixels(input)) {
    requirePixelCount(input, limits.maxPixels);
    return asPicture(input);
  }
  if (typeof input !== 'string' && !ArrayBuffer.isView(input)) {
    throw new TypeError('A maze file must be given as a string, a Uint8Array or pixels.');
  }
  requireFileSize(input.length, limits.maxBytes);
  const isPng = typeof input !== 'string' && pictureTypeOf(input) === 'PNG';
  if (isPng) return asPicture(decodePng(input, limits.maxPixels));

  const text = toText(input);
  let lines: Line[] | undefined;
  return readText({
    text,
    options,
    limits,
    lines: () => (lines ??= splitLines(text, limits)),
    hasRows: (part) => !!findStyle(splitLines(part, limits), STYLES),
  });
}

function isPixels(input: unknown): input is Pixels {
  const { width = 0, height = 0, data } = (input ?? {}) as Partial<Pixels>;
  return width > 0 && data?.length === 4 * width * height;
}

function readText(file: TextFile): Found {
  if (!/\S/.test(file.text)) throw new SchemaError('empty_file', 'The file is empty.');
  for (const family of FAMILY_NAMES) {
    const reader = FAMILIES[family];
    const raw = 'readFile' in reader && reader.readFile(file);
    if (raw) return { family, raw };
  }
  if (!file.lines().some(isFilled)) throw new SchemaError('empty_file', 'The file is empty.');
  try {
    return readRows(file);
  } catch (error) {
    throw error instanceof SchemaError ? withLegend(error, file) : error;
  }
}

function readRows(file: TextFile): Found {
  // Only a line drawing gets this far with a legend, which then names its marks.
  const lines = hasLegend(file.options) ? withMarks(file.lines(), file.options) : file.lines();
  const style = findStyle(lines, STYLES);
  const rows = style ? findRows(lines, style) : [];
  for (const family of FAMILY_NAMES) {
    const reader = FAMILIES[family];
    if (!('style' in reader) || reader.style !== style || reader.fits?.(rows) === false) continue;
    const amongText = (raw: RawSchema): RawSchema => {
      const { withBlankRows, warnings, grid } = raw;
      return {
        ...raw,
        warnings: [...skippedWarnings(lines, rows, grid), ...warnings],
        ...(withBlankRows && { withBlankRows: () => amongText(withBlankRows()) }),
      };
    };
    return { family, raw: amongText(reader.readRows(rows, file)) };
  }
  throw new SchemaError('unknown_format', NO_MAZE);
}

/** Offers a legend if the file's symbols are the trouble. */
function withLegend(error: SchemaError, file: TextFile): SchemaError {
  const isAboutSymbols = ['unknown_character', 'unknown_format', 'misaligned'].includes(error.code);
  const isDrawing = /\+[-=]+\+|o-+o|[┌╔┏]/.test(file.text.slice(0, 4096));
  const legends = isAboutSymbols && !isDrawing ? suggestLegends(file) : undefined;
  if (!legends || error.code !== 'unknown_format') return error.offer(legends);
  const message = 'This looks like a grid, but its symbols are unknown. Say what they mean.';
  return new SchemaError('unknown_format', message).offer(legends);
}
