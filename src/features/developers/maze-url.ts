import { formatMazeSvg } from '#formats/write/maze-formats.ts';
import { MAZE_ALGORITHMS } from '#engine/cells/algorithms/index.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { DEFAULT_MAZE_OPTIONS, ENDS, MAZE_LIMITS } from '#engine/cells/options.ts';
import { mazeOptionsFromQuery } from '#engine/cells/query.ts';
import { MAZE_SHAPES } from '#engine/cells/shapes/table.ts';
import { TILING_TABLE, type Tiling } from '#engine/cells/tilings/index.ts';
import { mazeToSchema } from '#engine/cells/to-schema.ts';
import { outcomeOf, queryOf, type Field, type Outcome, type UrlRequest } from './outcome.ts';

const MEASURE_LABELS = { columns: 'Columns', rows: 'Rows', rings: 'Rings' };
/** The others are of tiles, which not every maze has. */
const FORMATS_OF_ANY_MAZE = ['json', 'svg', 'png'];

export function mazeFields(tiling: Tiling): Field[] {
  const { measures, canWeave } = TILING_TABLE[tiling];
  return [
    { name: 'level', label: 'Difficulty, 1 to 20' },
    ...measures.map((name) => ({ name, label: MEASURE_LABELS[name] })),
    { name: 'shape', label: 'Shape', choices: MAZE_SHAPES },
    { name: 'text', label: 'Word', isText: true },
    ...(canWeave ? [{ name: 'weave', label: 'Weave, %' }] : []),
    { name: 'doors', label: 'Doors' },
    { name: 'loops', label: 'Loops, %' },
    { name: 'ends', label: 'Ends', choices: ENDS },
    { name: 'algorithm', label: 'Algorithm', choices: MAZE_ALGORITHMS },
  ];
}

/** `spell` turns a word into the code of its mask. */
export function mazeOutcome(
  { format, seed, solution }: UrlRequest,
  tiling: Tiling,
  texts: Record<string, string>,
  spell?: (word: string) => string,
): Outcome {
  const { text, ...shown } = Object.fromEntries(
    mazeFields(tiling).map(({ name }) => [name, texts[name] ?? '']),
  );
  const mask = text.trim() === '' ? '' : spell?.(text);
  if (mask === undefined) return { fault: 'The letters are still loading.', option: '' };
  const query = queryOf({ ...shown, mask, seed }, DEFAULT_MAZE_OPTIONS, solution);
  const options = mazeOptionsFromQuery(query, { tiling });
  const maze = generateMaze(options, { maxCells: MAZE_LIMITS.maxApiCells });
  if (!FORMATS_OF_ANY_MAZE.includes(format)) mazeToSchema(maze);
  return outcomeOf(`/mazes/${tiling}.${format}`, query, formatMazeSvg(maze, { solution }));
}
