/** Plays a maze of cells as a person does, by a route that the engine did not find. */
import { stageCourse } from '#engine/stages/course.ts';
import { movesThrough, solveStage } from '../support/stage-search.ts';
import { expect } from './fixtures.ts';
import { tap } from './labyrinth.ts';

/** By move: clockwise from up. */
const KEYS = ['ArrowUp', 'KeyE', 'ArrowRight', 'KeyC', 'ArrowDown', 'KeyZ', 'ArrowLeft', 'KeyQ'];
const WAYS = ['up', 'up right', 'right', 'down right', 'down', 'down left', 'left', 'up left'];

export function bestMoves({ maze, features = new Map() }) {
  const stage = { maze, features, isDark: false };
  return movesThrough(stageCourse(stage), maze, solveStage(stage).cells);
}

export const press = (page, moves) => tap(page, moves, KEYS);
export const untilPlayable = (page) => expect(page.getByRole('application')).toBeFocused();

/** Where these cells' centres are on the screen. */
export function pointsOf(page, maze, cells) {
  return page.locator('.board svg[role=img]').evaluate(
    (svg, centres) =>
      centres
        .map(([x, y]) => new DOMPoint(x, y).matrixTransform(svg.getScreenCTM()))
        .map(({ x, y }) => ({ x, y })),
    cells.map((cell) => [maze.x[cell], maze.y[cell]]),
  );
}

/** The ways in a sentence such as "Open: up (in), down left (round)." */
export function waysIn(heard, label) {
  const list = new RegExp(`${label}: ([^.]+)`).exec(heard)?.[1].split(', ') ?? [];
  return list.map((way) => {
    const [, name, note] = /^(.+?)(?: \((\w+)\))?$/.exec(way);
    return { move: WAYS.indexOf(name), note };
  });
}
