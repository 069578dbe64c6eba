/** The rules of an Expedition stage written out again, on the maze's JSON, to check the engine by. */
import { toMazeObject } from '#engine/cells/maze-object.ts';

/** Every position that can be reached, with the positions next to it and their cost. */
export const positionsOf = ({ maze, features }) => positionsIn(toMazeObject(maze), features);

function positionsIn({ cells, passages, start, doors }, features) {
  const beside = cells.map(() => []);
  for (const [a, b] of passages) {
    beside[a].push(b);
    beside[b].push(a);
  }

  const positions = new Map();
  function positionAt(cell, keys) {
    const name = `${cell}/${keys}`;
    if (!positions.has(name))
      positions.set(name, { cell, keys, isDoor: doors.includes(cell), next: [] });
    return positions.get(name);
  }
  positionAt(start, []);
  for (const { cell, keys, isDoor, next } of positions.values()) {
    for (const other of isDoor ? [] : beside[cell]) {
      const { kind, lock } = features.get(other) ?? {};
      if (kind === 'gate' && !keys.includes(lock)) continue;
      const held = kind === 'key' ? [...new Set([...keys, lock])].sort() : keys;
      next.push({ to: positionAt(other, held), cost: kind === 'mud' ? 3 : 1 });
    }
  }
  return [...positions.values()];
}

/** Gives each position its steps to a door, by Bellman and Ford's relaxation. */
export function stepsToDoor(positions) {
  const steps = new Map(positions.map((position) => [position, position.isDoor ? 0 : Infinity]));
  for (let hasChanged = true; hasChanged;) {
    hasChanged = false;
    for (const position of positions.toReversed()) {
      for (const { to, cost } of position.next) {
        if (cost + steps.get(to) >= steps.get(position)) continue;
        steps.set(position, cost + steps.get(to));
        hasChanged = true;
      }
    }
  }
  return steps;
}

/** The cells of a best route, and its steps. A plain maze is a stage with no features. */
export const solveStage = ({ maze, features = new Map() }) =>
  bestAmong(positionsOf({ maze, features }));

/** The same for a maze as a referee sends it. */
export function solveSentMaze({ keys = [], gates = [], mud = [], ...maze }) {
  const features = new Map([
    ...keys.map(({ cell, lock }) => [cell, { kind: 'key', lock }]),
    ...gates.map(({ cell, lock }) => [cell, { kind: 'gate', lock }]),
    ...mud.map((cell) => [cell, { kind: 'mud' }]),
  ]);
  return bestAmong(positionsIn(maze, features));
}

function bestAmong(positions) {
  const steps = stepsToDoor(positions);
  const route = [positions[0]];
  while (!route.at(-1).isDoor) {
    const left = steps.get(route.at(-1));
    route.push(route.at(-1).next.find(({ to, cost }) => cost + steps.get(to) === left).to);
  }
  return {
    cells: route.map(({ cell }) => cell),
    steps: steps.get(route[0]),
    keys: route.at(-1).keys,
  };
}

/** The moves that take a course through these cells. */
export function movesThrough(course, maze, cells) {
  let spot = course.start;
  const exits = cells.slice(1).map((cell) => {
    const exit = course.exitsOf(spot).find(({ to }) => to % maze.count === cell);
    spot = exit.to;
    return exit;
  });
  return exits.map(({ move }) => move).join('');
}
