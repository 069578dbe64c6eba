/** A maze for each pupil. No name, however long or strange, keeps anyone from their sheet. */
import type { Size, TextLine } from '#engine/drawing/drawing.ts';
import { generateNearLevel } from '#engine/cells/generate.ts';
import { MAZE_LEVELS } from '#engine/cells/levels.ts';
import { encodeMask } from '#engine/cells/masks/bitmap.ts';
import { centreOf } from '#engine/play/graph.ts';
import { solveMaze } from '#engine/cells/maze.ts';
import type { MazeOptions } from '#engine/cells/options.ts';
import { InputError } from '#engine/typed-text.ts';
import { loadMaskFonts, wrappedMask } from '#formats/masks/text.ts';
import type { FontSource } from '#formats/script-fonts.ts';
import { TYPE } from '../font.ts';
import { MAX_TEXT_LENGTH } from '../labels.ts';
import type { PrintableSet } from '../printable.ts';
import { numberedSeed } from './mazes.ts';
import type { CellWishes, SetPlan } from './options.ts';
import { printableMaze, type PrintableMaze } from './printables.ts';
import { filling, LIMIT, lookAt } from './rotation.ts';

type Wish = Partial<MazeOptions>;

/** A maze in a name's shape may be this many levels too hard, before a trail takes its place. */
const MOST_LEVELS_OVER = 2;
const USUAL_TRAIL_LEVEL = 5;
/** At each level, in search of a route with a cell for every letter. */
const TRAIL_SEEDS = 40;
const MOST_TRAIL_LETTERS = 40;
/** Of a cell's width. */
const LETTER_SIZE = { square: 0.6, hexagon: 0.55, triangle: 0.42, polar: 0.55 };
const WIDE = { width: 3, height: 1 };

export function nameSet(
  { seed, level }: SetPlan,
  cells: CellWishes,
  names: readonly string[],
  fonts: FontSource,
): Pick<PrintableSet, 'puzzles' | 'typical'> {
  const { nameStyle = 'auto' } = cells;

  async function puzzleFor(name: string, wish: Wish, room: Size): Promise<PrintableMaze> {
    if (name.length > MAX_TEXT_LENGTH) throw new InputError('The name is too long.');
    await TYPE.load(name, fonts);
    TYPE.check(name, 'name');
    if (nameStyle === 'trail') return trail(name, wish, room);
    await loadMaskFonts(name, fonts);
    try {
      const mask = encodeMask(wrappedMask(name, room));
      const puzzle = printableMaze(generateNearLevel({ ...wish, mask }, LIMIT));
      const isEasyEnough = !level || puzzle.level <= level + MOST_LEVELS_OVER;
      if (isEasyEnough || nameStyle === 'shape') return puzzle;
    } catch (error) {
      if (!(error instanceof InputError) || nameStyle === 'shape') throw error;
    }
    return trail(name, wish, room);
  }

  async function* puzzles(room: Size): AsyncGenerator<PrintableMaze> {
    for (const [index, name] of names.entries()) {
      const wish = { ...lookAt(cells, index), level, seed: numberedSeed(seed, index + 1) };
      try {
        const puzzle = await puzzleFor(name, wish, room);
        const note = `${name} gets difficulty ${puzzle.level}, the nearest that the name allows.`;
        yield { ...puzzle, name, note: level && puzzle.level !== level ? note : undefined };
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // If the options are at fault and not the name, this throws too.
        const plain = printableMaze(generateNearLevel(filling(wish, room), LIMIT));
        const note = `${name.slice(0, MAX_TEXT_LENGTH).replace(/\p{C}/gu, '?')} gets a plain maze, number ${index + 1}. ${error.message}`;
        const canBeWritten = name.length <= MAX_TEXT_LENGTH && !TYPE.lacking(name);
        yield { ...plain, name: canBeWritten ? name : undefined, note };
      }
    }
  }
  return { puzzles, typical: nameStyle === 'trail' ? undefined : WIDE };
}

/** A plain maze whose way out passes the letters of the name in order. It can be as easy as any. */
function trail(name: string, wish: Wish, room: Size): PrintableMaze {
  const segments = new Intl.Segmenter('en').segment(name.replaceAll(' ', ''));
  const letters = Array.from(segments, ({ segment }) => segment);
  if (letters.length > MOST_TRAIL_LETTERS)
    throw new InputError(`A trail has up to ${MOST_TRAIL_LETTERS} letters.`);
  const { tiling = 'square', seed = '' } = wish;
  // A letter under a bridge would be hidden, and the level picks the size.
  const plain = { ...wish, weave: 0, columns: undefined, rows: undefined, rings: undefined };
  for (let level = wish.level ?? USUAL_TRAIL_LEVEL; level <= MAZE_LEVELS.length; level++) {
    for (let tried = 1; tried <= TRAIL_SEEDS; tried++) {
      const options = { ...plain, level, seed: numberedSeed(`${tried}-${seed}`, 1) };
      const maze = generateNearLevel(filling(options, room), LIMIT);
      const route = solveMaze(maze);
      if (route.length < letters.length) continue;
      const size = LETTER_SIZE[tiling];
      const texts = letters.map((text, at): TextLine => {
        const along = letters.length > 1 ? at / (letters.length - 1) : 0.5;
        const { x, y } = centreOf(maze, route[Math.round(along * (route.length - 1))]);
        return { text, x, y: y + 0.32 * size, size, maxWidth: 1.2 * size };
      });
      const puzzle = printableMaze(maze);
      return {
        ...puzzle,
        drawing: { ...puzzle.drawing, texts },
        answer: { ...puzzle.answer, texts },
        instruction: 'Follow the letters of your name.',
      };
    }
  }
  throw new InputError('No route was long enough for its letters.');
}
