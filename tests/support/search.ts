/** A plain search over rows of text. It shares no code with the engine, so it can judge it. */

const WAYS = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

export function tilesOf(rows, characters) {
  return rows.flatMap((row, y) =>
    [...row].flatMap((character, x) => (characters.includes(character) ? [{ x, y }] : [])),
  );
}

export function openNeighbours(rows, { x, y }) {
  return Object.entries(WAYS)
    .map(([move, [dx, dy]]) => ({ move, x: x + dx, y: y + dy }))
    .filter((next) => (rows[next.y]?.[next.x] ?? '#') !== '#');
}

/** Every tile that can be reached, nearest first, with a shortest way to it. Doors lead nowhere. */
export function explore(rows, from = tilesOf(rows, 'S')[0]) {
  const reached = new Map([[from.y * rows[0].length + from.x, { ...from, moves: '', before: [] }]]);
  for (const tile of reached.values()) {
    if (rows[tile.y][tile.x] === 'D') continue;
    for (const { move, x, y } of openNeighbours(rows, tile)) {
      const key = y * rows[0].length + x;
      if (!reached.has(key)) reached.set(key, { x, y, moves: tile.moves + move, before: [] });
      if (reached.get(key).moves.length > tile.moves.length) reached.get(key).before.push(tile);
    }
  }
  return [...reached.values()];
}

/** A shortest way to each door, the nearest door first. */
export function routesToDoors(rows, from) {
  return explore(rows, from)
    .filter(({ x, y }) => rows[y][x] === 'D')
    .map(({ moves }) => moves);
}

export const solve = (rows, from) => routesToDoors(rows, from).at(0);

/** The schema that rows of `#.SD` draw. */
export function schemaOf(rows) {
  return {
    width: rows[0].length,
    height: rows.length,
    tiles: Uint8Array.from(rows.join(''), (character) => '.#SD'.indexOf(character)),
    start: tilesOf(rows, 'S')[0],
    doors: tilesOf(rows, 'D'),
  };
}
