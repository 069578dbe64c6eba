import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { MOVE_BEARINGS, schemaCourse } from '#engine/tiles/course.ts';
import { Steering } from './steering.ts';

const MAZE = schemaOf([
  '#############',
  '#S..........#',
  '#######.###.#',
  '#.......#...#',
  '#########D###',
]);

/** Plays `events`, which are `[ms, method, move]`, at a frame rate. Gives the steps and their times. */
function play(events, { hertz = 60, forMs = 3000, schema = MAZE } = {}) {
  const course = schemaCourse(schema);
  const steering = new Steering(course);
  const pending = [...events];
  const times = [];
  let [at, moves] = [course.start, ''];
  for (let now = 0; now < forMs; now += 1000 / hertz) {
    while (pending[0]?.[0] <= now) {
      const [time, method, move] = pending.shift();
      steering[method](MOVE_BEARINGS[move], time);
    }
    for (let step; (step = steering.next(at, now));) {
      [at, moves] = [step.exit.to, moves + step.exit.move];
      times.push(now);
    }
  }
  return { moves, times };
}

const hold = (move, from, to) => [
  [from, 'press', move],
  [to, 'release', move],
];
const inOrder = (...holds) => holds.flat().sort(([a], [b]) => a - b);

test('a tap is one step, and a tap against a wall is none', () => {
  expect(play(inOrder(hold('R', 0, 90), hold('U', 500, 590))).moves).toBe('R');
});

test('a held key glides to the wall', () => {
  expect(play(hold('R', 0, 2000)).moves).toBe('R'.repeat(10));
});

test('a turn tapped early is taken at the next opening', () => {
  const { moves } = play(inOrder(hold('R', 0, 2000), hold('D', 200, 230)));
  expect(moves).toBe('RRRRRRDD');
});

test('a turn is kept when the old key is let go just before it', () => {
  const { moves } = play(inOrder(hold('R', 0, 310), hold('D', 330, 1000)));
  expect(moves).toBe('RRRRRRDD');
});

test('two opposite keys do not make the pawn shuttle', () => {
  const { moves } = play(inOrder(hold('R', 0, 2900), hold('L', 300, 2900)), { forMs: 2800 });
  expect(moves).toMatch(/^R+L+$/);
});

test('a run follows bends, and stops at a junction and beside a door', () => {
  expect(play([[0, 'run', 'R']]).moves).toBe('RRRRRR');
  expect(
    play([
      [0, 'run', 'R'],
      [10, 'run', 'R'],
    ]).moves,
  ).toBe('RRRRRRRRRRDDLL');
});

const CORRIDOR = schemaOf(['#'.repeat(400), `#S${'.'.repeat(397)}D`, '#'.repeat(400)]);

test('a glide covers the same ground at 30, 60 and 144 Hz', () => {
  const lengths = [30, 60, 144].map(
    (hertz) => play(hold('R', 0, 9000), { hertz, schema: CORRIDOR }).moves.length,
  );
  expect(Math.min(...lengths)).toBeGreaterThan(40);
  expect(Math.max(...lengths) - Math.min(...lengths)).toBeLessThanOrEqual(1);
});

test.for([30, 60, 144])('no input beats 30 tiles a second at %i Hz', (hertz) => {
  const mashing = Array.from({ length: 200 }, () => hold('R', 0, 0)).flat();
  for (const events of [mashing, [[0, 'run', 'R']]]) {
    const { times } = play(events, { hertz, schema: CORRIDOR });
    expect(times.length).toBeGreaterThan(60);
    for (const [step, time] of times.entries())
      expect(time).toBeGreaterThanOrEqual((step * 1000) / 30);
  }
});

test('among blocks a glide ends where the key is let go', () => {
  const schema = schemaOf([`S${'.'.repeat(30)}D`]);
  const lengths = [300, 360].map((ms) => play(hold('R', 0, ms), { schema }).moves.length);
  expect(lengths[0]).toBeLessThan(6);
  expect(lengths[1]).toBe(lengths[0] + 1);
});

test('a caller that sleeps as long as it is told misses no step, and rests until a press', () => {
  const course = schemaCourse(MAZE);
  const steering = new Steering(course);
  let orders = 0;
  steering.onOrder = () => orders++;
  expect(steering.restMs(0)).toBe(Infinity);
  steering.run(MOVE_BEARINGS.R);
  expect(orders).toBe(1);
  let [at, moves, wakes] = [course.start, '', 0];
  for (let now = 0; now < Infinity; now += steering.restMs(now), wakes++) {
    for (let step; (step = steering.next(at, now));) {
      [at, moves] = [step.exit.to, moves + step.exit.move];
    }
  }
  expect(moves).toBe('RRRRRR');
  expect(wakes).toBe(7);
});
