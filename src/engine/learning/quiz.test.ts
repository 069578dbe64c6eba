/** Each quiz is judged from its JSON alone, by arithmetic that shares nothing with its topic. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateLearningMaze } from './generate.ts';
import { toLearningObject } from './write.ts';
import { TOPICS } from './topics/index.ts';

const quizOf = (options) =>
  toLearningObject(generateLearningMaze({ kind: 'quiz', ...options }), { solution: true });
const whole = (min, max) => fc.integer({ min, max });
const many = (options, count) =>
  Array.from({ length: count }, (_, seed) => quizOf({ ...options, seed: String(seed) }));

/** JavaScript does the sum. */
function valueOf(text, x) {
  const code = text.replaceAll('−', '-').replaceAll('×', '*').replaceAll('÷', '/');
  return new Function('x', `return ${code.replace(/(\d)x/, '$1 * x')}`)(x);
}

function isRight(question, answer) {
  const [left, right = 'x'] = question.split(' = ');
  return Math.abs(valueOf(left, valueOf(answer)) - valueOf(right, valueOf(answer))) < 1e-9;
}

const asked = ({ labels, answers, doors }) =>
  labels.flatMap((question, cell) => {
    const ways = answers.filter(({ from }) => from === cell);
    const right = ways.filter(({ text }) => isRight(question, text));
    return doors.includes(cell) ? [] : { cell, question, ways, right };
  });

const SUMS = {
  min: whole(0, 4),
  max: whole(20, 10_000),
  carrying: fc.constantFrom('mixed', 'with', 'without'),
};
const TABLES = {
  tables: fc.array(whole(1, 20), { minLength: 1, maxLength: 3 }).map(String),
  max: whole(5, 20),
};
const HALVES = Array.from(
  { length: 30 },
  (_, nth) => `${nth} ÷ 2\t${nth}/2\n${nth} × 0.5\t${nth / 2}`,
);
const SETTINGS = {
  multiplication: TABLES,
  division: TABLES,
  addition: SUMS,
  subtraction: SUMS,
  negatives: {
    max: whole(5, 100),
    operations: fc.constantFrom('add-and-subtract', 'multiply', 'mixed'),
  },
  fractions: { max: whole(6, 24), denominators: fc.constantFrom('same', 'different') },
  equations: { max: whole(5, 50) },
  // Every answer comes twice, in two forms.
  own: { questions: fc.constant(HALVES.join('\n')), level: whole(1, 18) },
};

test('every topic is tried', () => {
  expect(Object.keys(SETTINGS)).toEqual(Object.keys(TOPICS.quiz));
});

test.for(Object.entries(SETTINGS))(
  'each question has one right answer, and they lead to the door: %s',
  async ([topic, settings]) => {
    const tiling = fc.constantFrom('square', 'hexagon');
    const seed = fc.nat().map(String);
    const property = fc.property(
      fc.record({ tiling, level: whole(1, 20), seed, ...settings }),
      (options) => {
        const maze = quizOf({ topic, ...options });
        const next = new Map();
        for (const { cell, ways, right } of asked(maze)) {
          const sides = maze.passages.filter((pair) => pair.includes(cell)).length;
          const values = new Set(ways.map(({ text }) => valueOf(text)));
          expect([right.length, ways.length, values.size]).toEqual([1, sides, sides]);
          next.set(cell, right[0].to);
        }
        const { solution } = maze;
        expect(solution.slice(0, -1).map((cell) => next.get(cell))).toEqual(solution.slice(1));
        expect([solution[0], solution.at(-1)]).toEqual([maze.start, ...maze.doors]);

        // After a slip the right answers come back to the route, and never further on.
        for (const { from, to } of maze.answers.filter(({ from }) => solution.includes(from))) {
          if (to === next.get(from)) continue;
          let cell = to;
          for (let steps = 0; steps < 64 && !solution.includes(cell); steps++)
            cell = next.get(cell);
          expect(solution.slice(0, solution.indexOf(from) + 1)).toContain(cell);
        }
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 20 });
  },
);

test.for(Object.keys(SETTINGS).slice(0, -1))(
  'the size of an answer gives nothing away: %s',
  (topic) => {
    const ranks = [0, 0, 0, 0];
    const fourWays = many({ topic, level: 20 }, 20)
      .flatMap(asked)
      .filter(({ ways }) => ways.length === 4);
    for (const { ways, right } of fourWays) {
      ranks[ways.filter(({ text }) => valueOf(text) < valueOf(right[0].text)).length]++;
    }
    for (const count of ranks) expect(Math.abs(count / fourWays.length - 0.25)).toBeLessThan(0.08);
  },
);

test.for([
  ['square', 4],
  ['hexagon', 6],
])('no direction is right more often on a %s route', ([tiling, sides]) => {
  const steps = many({ tiling }, 150).flatMap(({ solution, cells }) =>
    solution
      .slice(1)
      .map((to, nth) =>
        ['x', 'y'].map((axis) => Math.sign(cells[to][axis] - cells[solution[nth]][axis])).join(),
      ),
  );
  const groups = Object.values(Object.groupBy(steps, String));
  expect(groups).toHaveLength(sides);
  for (const { length } of groups)
    expect(Math.abs(length / steps.length - 1 / sides)).toBeLessThan(0.06);
});

test.for([
  ['the next table', { topic: 'multiplication' }, (a, b) => a * (b + 1)],
  ['a forgotten carry', { topic: 'addition', max: 99, carrying: 'with' }, (a, b) => a + b - 10],
  [
    'the smaller digit from the larger',
    { topic: 'subtraction', max: 99, carrying: 'with' },
    (a, b) => 10 * (Math.floor(a / 10) - Math.floor(b / 10)) + (b % 10) - (a % 10),
  ],
  ['denominators added', { topic: 'fractions' }, (a, b, c, d) => `${a + c}/${b + d}`],
])('a real mistake is often on offer: %s', ([, options, mistake]) => {
  const all = many({ ...options, tiling: 'hexagon' }, 10).flatMap(asked);
  const offering = all.filter(({ question, ways }) =>
    ways.some(({ text }) => text === String(mistake(...question.match(/\d+/g).map(Number)))),
  );
  expect(offering.length / all.length).toBeGreaterThan(0.25);
});

test.for(['addition', 'subtraction'])(
  '%s keeps to its range, with or without carrying',
  (topic) => {
    const digitSum = (number) => [...String(number)].reduce((sum, digit) => sum + Number(digit), 0);
    for (const carrying of ['with', 'without']) {
      for (const { question } of many({ topic, min: 15, max: 500, carrying }, 5).flatMap(asked)) {
        const numbers = [...question.match(/\d+/g).map(Number), valueOf(question)];
        const [least, middle, most] = numbers.sort((a, b) => a - b);
        expect(least >= 15 && most <= 500).toBe(true);
        expect(digitSum(least) + digitSum(middle) > digitSum(most)).toBe(carrying === 'with');
      }
    }
  },
);

test('a chosen table is the only one, and a route asks nothing twice', () => {
  for (const { labels, solution } of many({ tables: '7' }, 10)) {
    const questions = solution.slice(0, -1).map((cell) => labels[cell]);
    expect(questions.filter((text) => /^7 × \d+$|^\d+ × 7$/.test(text))).toEqual([
      ...new Set(questions),
    ]);
  }
});
