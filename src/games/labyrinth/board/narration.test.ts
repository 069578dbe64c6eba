import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { schemaCourse } from '#engine/tiles/course.ts';
import { crossingsOf, mazeCourse } from '#engine/cells/course.ts';
import { generateMaze } from '#engine/cells/generate.ts';
import { passagesOf } from '#engine/play/graph.ts';
import { stageCourse } from '#engine/stages/course.ts';
import { generateStage } from '#engine/stages/generate.ts';
import { describeBearings, describeWays } from './narration.ts';

const course = schemaCourse(schemaOf(['###D#', '#S..#', '###.#', 'D...#', '#####']));

test.for([
  [1, 1, 'Dead end. Open: right.'],
  [2, 1, 'Open: left, right.'],
  [3, 1, 'Junction. Open: up, down, left. Door: up.'],
])('x %i, y %i is "%s"', ([x, y, text]) => {
  expect(describeWays(course, y * 5 + x)).toBe(text);
});

test('bearings go by the crow, the closest first', () => {
  expect(describeBearings(course, 3 * 5 + 1)).toBe(
    'Column 2 of 5, row 4 of 5. Doors: 1 left; 2 right and 3 up.',
  );
});

test('of many doors only the closest are named', () => {
  const text = describeBearings(schemaCourse(schemaOf([`S${'D'.repeat(50)}`])), 0);
  expect(text).toMatch(/The closest of 50 doors: 1 right;.* 6 right\.$/);
});

test('a crossing is named from beside, from above and from below', () => {
  const maze = generateMaze({ weave: 100, seed: 'abc' });
  const course = mazeCourse(maze);
  const [[lower, upper]] = crossingsOf(maze);
  expect(describeWays(course, course.exitsOf(lower)[0].to)).toMatch(/\w+ \(under\)/);
  expect(describeWays(course, lower)).toMatch(/Under a bridge\.$/);
  expect(describeWays(course, upper)).toMatch(/On a bridge\.$/);
  expect(describeBearings(course, lower)).toBe(describeBearings(course, upper));
});

test('on rings an exit says whether it leads in, out or round', () => {
  const course = mazeCourse(generateMaze({ tiling: 'polar', rings: 4, seed: 'abc' }));
  const [out] = course.exitsOf(0);
  expect(describeBearings(course, 0)).toMatch(/^The centre\./);
  expect(describeBearings(course, out.to)).toMatch(/^Ring 1 of 4\./);
  expect(describeWays(course, 0)).toMatch(/ \(out\)/);
  expect(describeWays(course, out.to)).toMatch(/ \(in\)/);
});

test('gates, keys and mud are named from beside them, and a key from afar unless it is dark', () => {
  const stage = generateStage('vault', 2);
  const course = stageCourse(stage);
  const heardBeside = (kind) =>
    [...stage.features]
      .filter(([, feature]) => feature.kind === kind)
      .flatMap(([cell]) => passagesOf(stage.maze, cell).map((next) => describeWays(course, next)));
  for (const words of heardBeside('gate'))
    expect(words).toMatch(/Round gate, locked: (up|down|left|right)\./);
  for (const words of heardBeside('key')) expect(words).toMatch(/Round key: \w+\./);
  for (const words of heardBeside('mud')) expect(words).toMatch(/Mud: \w+\./);
  expect(describeBearings(course, course.start)).toMatch(/Round key: \d/);
  expect(describeBearings(stageCourse({ ...stage, isDark: true }), course.start)).not.toMatch(
    /key/,
  );
});
