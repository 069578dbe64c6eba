/** How a set goes round its looks and shapes. */
import type { Size } from '#engine/drawing/drawing.ts';
import { drawMaze } from '#engine/drawing/maze.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { hasCrossings, type Maze } from '#engine/cells/maze.ts';
import { MAZE_LIMITS, MAZE_RANGES, type MazeOptions } from '#engine/cells/options.ts';
import { mazeOptionsToQuery } from '#engine/cells/query.ts';
import { UnreachableOptions } from '#engine/cells/unreachable-options.ts';
import { fittingScale, within } from '../layout.ts';
import { numberedSeed } from './mazes.ts';
import type { CellWishes } from './options.ts';
import { POINTS_PER_MM } from '../sheet.ts';

type Wish = Partial<MazeOptions>;

/** A sheet's link must play in a page. */
export const LIMIT = { maxCells: MAZE_LIMITS.maxBrowserCells };
const USUAL_WEAVE = 70;
/** At the edge of what a shape can reach, some seeds miss the level and others don't. */
const SEEDS_PER_SHAPE = 3;
/** The smallest cell in which a pencil is at ease. A ribbon takes only part of its cell. */
const ROOMY_MM = { plain: 1.7, woven: 2.1 };

/** `weave` is for the look of that name, or else for the squares. With neither it is refused. */
export function lookAt(cells: CellWishes, index: number): Wish {
  const { looks, weave } = cells;
  const look = looks[index % looks.length];
  if (look === 'weave') return { ...cells, tiling: 'square', weave: weave ?? USUAL_WEAVE };
  const isForAnother = looks.includes('weave') || (look !== 'square' && looks.includes('square'));
  return { ...cells, tiling: look, weave: isForAnother ? 0 : weave };
}

/** A level's rectangle takes the proportions of its room. */
export function filling(wish: Wish, room: Size): Wish {
  const { level, shape = 'rectangle', mask, tiling } = wish;
  const fillsRoom = level && shape === 'rectangle' && !mask && tiling !== 'polar';
  const [least, most] = MAZE_RANGES.aspect;
  const aspect = within(least, Math.round((100 * room.height) / room.width), most);
  return { ...wish, aspect: wish.aspect ?? (fillsRoom ? aspect : undefined) };
}

export class Rotation {
  private readonly cells: CellWishes;
  private readonly room: Size;
  private readonly refusals = new Map<string, UnreachableOptions>();
  private turn = 0;

  /** `room` is about what a maze has on the page, in points. */
  constructor(cells: CellWishes, room: Size) {
    this.cells = cells;
    this.room = room;
  }

  /**
   * The maze of the next shape that reaches the level and has roomy cells, or failing that of the
   * next that reaches it. If none does, the refusal stands.
   */
  next(index: number, level: number | undefined, seed: string): { maze: Maze; isStandIn: boolean } {
    const { shapes, shapesFrom = 1 } = this.cells;
    const wish = { ...lookAt(this.cells, index), level };
    const isPlain = level !== undefined && level < shapesFrom;
    const inTurn = isPlain
      ? ['rectangle' as const]
      : shapes.map((_, at) => shapes[(this.turn + at) % shapes.length]);
    const tries: (Maze | UnreachableOptions)[] = [];
    const isMaze = (made: Maze | UnreachableOptions): made is Maze =>
      !(made instanceof UnreachableOptions);
    let chosen = inTurn.findIndex((shape) => {
      const made = this.attempt(filling({ ...wish, shape }, this.room), seed);
      tries.push(made);
      return isMaze(made) && (!level || this.isRoomy(made));
    });
    if (chosen < 0) chosen = Math.max(0, tries.findIndex(isMaze));
    const maze = tries[chosen];
    if (!isMaze(maze)) throw maze;
    if (!isPlain) this.turn += chosen + 1;
    return { maze, isStandIn: chosen > 0 };
  }

  private isRoomy(maze: Maze): boolean {
    const cell = fittingScale(drawMaze(maze, { marks: false }).box, this.room) / POINTS_PER_MM;
    return cell >= ROOMY_MM[hasCrossings(maze) ? 'woven' : 'plain'];
  }

  private attempt(wish: Wish, seed: string): Maze | UnreachableOptions {
    const key = mazeOptionsToQuery(wish);
    const known = this.refusals.get(key);
    if (known) return known;
    for (let tried = 1; ; tried++) {
      try {
        return generateMaze(
          { ...wish, seed: numberedSeed(tried === 1 ? seed : `${tried}-${seed}`, 1) },
          LIMIT,
        );
      } catch (error) {
        if (!(error instanceof UnreachableOptions && error.instead.level)) throw error;
        const isNearMiss = Math.abs(error.instead.level - (wish.level ?? 0)) === 1;
        if (isNearMiss && tried < SEEDS_PER_SHAPE) continue;
        this.refusals.set(key, error);
        return error;
      }
    }
  }
}
