/** Our own mazes that need not be tiles: from a link, from a picture's recipe, or from their JSON. */
import * as v from 'valibot';
import { MAZE_LIMITS } from '#engine/cells/options.ts';
import { circles } from '#engine/drawing/paths.ts';
import { traced } from '#engine/drawing/tracer.ts';
import type { Layer } from '#engine/drawing/drawing.ts';
import { crossingsAmong, type FloorPlan } from '#engine/play/floor-plan.ts';
import { floorPuzzle } from '#engine/play/floor-puzzle.ts';
import { CellsBuilder, stepsFrom } from '#engine/play/graph.ts';
import type { Puzzle } from '#engine/play/puzzle.ts';
import { InputError } from '#engine/typed-text.ts';
import { recipeIn } from '../file-recipe.ts';
import { pictureTypeOf } from '../pictures/pixels.ts';
import { openLink } from '../recipes/index.ts';
import { kindOf } from '../recipes/table.ts';
import type { Order, Recipe } from '../recipes/kind.ts';
import { paramsOf } from '../recipes/params.ts';
import { toText } from './decode.ts';
import { printable, SchemaError } from './error.ts';
import { addressIn } from './families/link.ts';

export interface OwnMaze {
  readonly puzzle: Puzzle;
  /** JSON has none, since it does not list the options that made it. */
  readonly recipe?: Recipe;
}

/**
 * Nothing, for any other file, and for what the readers of tiles take.
 * @throws {@link SchemaError}
 */
export async function readOwnMaze(
  file: Uint8Array,
  limits?: Order['limits'],
): Promise<OwnMaze | undefined> {
  const text = pictureTypeOf(file) ? '' : toText(file);
  const link = recipeIn(file) ?? addressIn(text);
  try {
    return link ? await ofLink(link, limits) : ofJson(text);
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof SchemaError) throw error;
    throw new SchemaError('bad_link', `This link can't be read. ${printable(error.message)}`);
  }
}

async function ofLink(link: string, limits?: Order['limits']): Promise<OwnMaze | undefined> {
  const params = paramsOf(link);
  const kind = kindOf(params);
  const isSquares = (params.get('tiling') ?? 'square') === 'square' && !Number(params.get('weave'));
  const isTiles =
    kind === 'cells' ? isSquares : ['drawing', 'custom', 'level'].includes(kind ?? '');
  if (!kind || isTiles) return undefined;
  const made = await openLink(link, { limits });
  // With no seed of its own, a link gives another maze each time.
  return made.seed === undefined || params.has('seed') ? made : undefined;
}

const MOST_PASSAGES = 8;
const Coordinate = v.pipe(v.number(), v.minValue(0), v.maxValue(2000));
const Cell = v.pipe(v.number(), v.integer(), v.minValue(0));
const MazeJson = v.object({
  tiling: v.string(),
  cells: v.pipe(
    v.array(v.object({ x: Coordinate, y: Coordinate, under: v.optional(v.boolean()) })),
    v.maxLength(MAZE_LIMITS.maxCells),
  ),
  passages: v.array(v.tuple([Cell, Cell])),
  start: Cell,
  doors: v.array(Cell),
});
const Json = v.pipe(v.string(), v.parseJson(), MazeJson);

function ofJson(text: string): OwnMaze | undefined {
  if (!/^\s*\{/.test(text) || !text.includes('"passages"') || !text.includes('"tiling"'))
    return undefined;
  const json = v.safeParse(Json, text);
  const fault = (cause: string): SchemaError =>
    new SchemaError('invalid_json', `This list of cells and passages can't be read. ${cause}`);
  if (!json.success) {
    const path = v.getDotPath(json.issues[0]);
    throw fault(path ? `Its "${path}" is missing or out of range.` : 'It is not one JSON object.');
  }
  const { tiling, cells, passages: pairs, start, doors } = json.output;
  const stray = [start, ...doors, ...pairs.flat()].find((cell) => cell >= cells.length);
  if (stray !== undefined) throw fault(`It has no cell ${stray}.`);
  const beside = cells.map((): number[] => []);
  for (const [one, other] of pairs) {
    if (Math.max(beside[one].push(other), beside[other].push(one)) > MOST_PASSAGES) {
      throw fault(`A cell has more than ${MOST_PASSAGES} passages.`);
    }
  }
  const builder = new CellsBuilder(cells.length, MOST_PASSAGES);
  cells.forEach(({ x, y }, cell) => {
    builder.addCell(x, y);
    for (const next of beside[cell]) builder.addSide(next);
  });
  const passages = builder.finish();
  const steps = stepsFrom(passages, start);
  if (!doors.some((door) => steps[door] > 0)) {
    throw new SchemaError(
      'no_route',
      `There is no route from the start, cell ${start}, to a door.`,
    );
  }

  const [width, height] = [passages.x, passages.y].map(
    (all) => all.reduce((a, b) => Math.max(a, b)) + 1,
  );
  const crossings = crossingsAmong(
    passages,
    cells.flatMap(({ under }, cell) => (under ? cell : [])),
  );
  const { x, y } = passages;
  const plan: FloorPlan = { tiling, width, height, passages, x, y, start, doors, crossings };
  // The file has no walls, so its passages are drawn as roads. Those under a bridge stop short of it.
  const roads = traced((tracer) => {
    for (const [one, other] of pairs.map((pair) => pair.map((cell) => cells[cell]))) {
      const [from, to] = one.under ? [other, one] : [one, other];
      tracer
        .from(from)
        .to(to.under ? { x: (3 * from.x + 2 * to.x) / 5, y: (3 * from.y + 2 * to.y) / 5 } : to);
    }
  });
  const layers: Layer[] = [
    { name: 'tint', path: roads, lineWidth: 0.45 },
    { name: 'start', path: circles([cells[start]], 0.25), lineWidth: 0.14 },
    {
      name: 'walls',
      path: circles(
        doors.map((door) => cells[door]),
        0.3,
      ),
    },
  ];
  const box = { x: -1, y: -1, width: width + 1, height: height + 1 };
  return { puzzle: floorPuzzle(plan, { screen: () => ({ box, layers, isFine: true }) }) };
}
