import { expect, test } from 'vitest';
import { drawLearningMaze } from './draw.ts';
import { generateLearningMaze } from './generate.ts';
import { learningOptionsFromQuery, learningOptionsToQuery } from './options.ts';
import { siftItems, siftQuestions } from './own-rows.ts';
import { meaningOf } from './own-text.ts';
import { learningPuzzle } from './puzzle.ts';
import { formatLearningSvg } from './write.ts';

const optionsOf = (query) => learningOptionsFromQuery(new URLSearchParams(query));
function refusalOf(options) {
  try {
    generateLearningMaze(options);
  } catch (error) {
    return error;
  }
}
const rows = (count, row) => Array.from({ length: count }, (_, nth) => row(nth)).join('\n');
const FEW = rows(5, (nth) => `Q${nth}\tA${nth}`);

test('a query has one spelling, which gives the same options back', () => {
  const options = optionsOf('seed=a&tables=8, 7,7&max=12&kind=quiz&tiling=square');
  expect(learningOptionsToQuery(options)).toBe(
    'kind=quiz&topic=multiplication&tables=7%2C8&seed=a',
  );
  expect(optionsOf(learningOptionsToQuery(options))).toEqual(options);
});

test.for([
  ['kind=quiz&topic=primes', /topic must be one of multiplication/],
  ['kind=quiz&topic=constructor', /topic must be one of/],
  ['kind=quiz&of=7', /has no option of. It has: tables, max/],
  ['kind=quiz&tables=7,x', /whole numbers from 1 to 20/],
  ['kind=quiz&topic=addition&max=9&carrying=with', /too few sums with carrying/],
  ['kind=quiz&topic=addition&min=50', /A max of 110 would do/],
  ['kind=quiz&topic=own', /questions must be given/],
  ['kind=quiz&topic=own&questions=a%09b', /needs a wrong answer/],
  ['kind=quiz&topic=own&questions=a%09b%0Ac', /Row 2 .* no answer/],
  ['kind=trail&tiling=polar', /one of square, hexagon/],
  ['kind=trail&of=7&max=20', /at least 21/],
  ['kind=trail&topic=factors&of=13', /14 would do/],
  ['kind=trail&topic=spelling&words=αβγδ,ΑΒΓΔ', /have 4/],
  ['kind=trail&topic=spelling&words=да,нет', /Add a word/],
])('%s is refused', ([query, cause]) => {
  expect(() => generateLearningMaze(optionsOf(query))).toThrow(cause);
});

test.for([
  [{ kind: 'trail', topic: 'alphabet', columns: 4, rows: 4 }, /too long/],
  [{ kind: 'trail', topic: 'spelling', words: 'cat', rows: 9 }, /too short/],
  [{ kind: 'trail', topic: 'own', fits: 'a\nb', misses: 'c\nd', level: 9 }, /too few items/],
  [{ kind: 'quiz', topic: 'own', questions: FEW, level: 20 }, /too few items.*up to 4 would do/],
  [{ kind: 'quiz', topic: 'own', questions: FEW, columns: 6 }, /too few items/],
  [
    { kind: 'quiz', topic: 'own', questions: `${FEW}\nHow?\tphotosynthesis`, tiling: 'hexagon' },
    /Squares/,
  ],
])('a wish that can not be met says what would work: %j', ([options, cause]) => {
  const { message, instead } = refusalOf(options);
  expect(message).toMatch(cause);
  expect(refusalOf({ ...options, ...instead })).toBeUndefined();
});

test('every size that is allowed has a route', () => {
  for (const [kind, sides] of [
    ['trail', [3, 4, 5, 9, 16]],
    ['quiz', [3, 4, 5, 8]],
  ]) {
    for (const tiling of ['square', 'hexagon']) {
      for (const [columns, rows] of sides.flatMap((one) => sides.map((other) => [one, other]))) {
        expect(refusalOf({ kind, tiling, columns, rows })).toBeUndefined();
      }
    }
  }
});

test('a bad row is named, and the rest are kept', () => {
  const { kept, faults } = siftQuestions([
    ['Half of 1', '1/2', '', '2'],
    [],
    ['No answer'],
    ['Half of 1', '3'],
    ['A quarter', '1/4', '0,25'],
    ['x'.repeat(61), '1'],
    ['首都', '北'.repeat(11)],
    [' ما \u202Eهذا\u001b ', 'قلم'],
  ]);
  expect(kept).toEqual([
    ['Half of 1', '1/2', '2'],
    ['ما هذا', 'قلم'],
  ]);
  expect(faults.map(({ row }) => row)).toEqual([3, 4, 5, 6, 7]);
  expect(
    siftItems([
      ['cat', 'cod'],
      ['', 'cat'],
      ['dog', 'Dog'],
    ]),
  ).toEqual({
    kept: { fits: ['cat', 'dog'], misses: ['cod', 'Dog'] },
    faults: [{ row: 2, message: '"cat" is in both lists.' }],
  });
  expect(
    siftQuestions(Array.from({ length: 62 }, (_, nth) => [`${nth}`, 'a'])).faults,
  ).toHaveLength(2);
});

test('an answer is known in its other forms, and only in those', () => {
  const groups = [
    ['0.5', '0,5', '.50', '1/2', '2 / 4', '½', '50%'],
    ['1½', '1 1/2', '3/2'],
    ['1,000', '1000', '1 000'],
    ['−3', '-3'],
    ['Paris', 'PARIS'],
    ['2³'],
    ['23'],
  ];
  const meanings = groups.map((forms) => [...new Set(forms.map(meaningOf))]);
  expect(meanings.flat()).toHaveLength(groups.length);
  expect(new Set(meanings.flat()).size).toBe(groups.length);
});

test('with only true and false to offer, a cell has two ways out', () => {
  const questions = rows(10, (nth) => `${nth} is odd\t${nth % 2 === 1}`);
  const learning = generateLearningMaze({ kind: 'quiz', topic: 'own', questions });
  const { course } = learningPuzzle(learning);
  for (const cell of learning.route.slice(0, -1)) expect(course.exitsOf(cell)).toHaveLength(2);
});

test("a teacher's text stays text in an SVG", () => {
  const options = { fits: '<script>&', misses: '</text>', instruction: '</title><a>' };
  const svg = formatLearningSvg(generateLearningMaze({ kind: 'trail', topic: 'own', ...options }));
  expect(new Set(svg.match(/(?<=<)\w+/g))).toEqual(
    new Set(['svg', 'title', 'rect', 'g', 'path', 'text']),
  );
  expect(svg).toContain('&#60;script&#62;&#38;');
});

test.for([
  [
    'quiz',
    'square',
    {
      questions: rows(
        30,
        (nth) =>
          `Which of these gases do green plants take in by daylight? ${nth}\tcarbon dioxide gas${nth}`,
      ),
    },
  ],
  [
    'quiz',
    'hexagon',
    { questions: rows(30, (nth) => `Which country has this capital city? ${nth}\tNorway${nth}`) },
  ],
  [
    'trail',
    'hexagon',
    {
      fits: rows(9, (nth) => `The Amazon rainforests ${nth}`),
      misses: rows(9, (nth) => `Mediterranean${nth}`),
    },
  ],
])('the longest texts of a %s on %s cells are at least 7 points on A4', ([kind, tiling, own]) => {
  const given = { kind, topic: 'own', tiling, level: 20, ...own };
  const { box, texts } = drawLearningMaze(
    generateLearningMaze({ ...given, ...refusalOf(given).instead }),
  );
  const pointsPerCell = Math.min(520 / box.width, 640 / box.height);
  expect(Math.min(...texts.map(({ size }) => size)) * pointsPerCell).toBeGreaterThanOrEqual(7);
});

test.for(['square', 'hexagon'])('with no size, a route on %s cells asks a whole set', (tiling) => {
  for (const count of [2, 4, 8, 12, 19]) {
    const questions = rows(count, (nth) => `Q${nth}\tA${nth}`);
    const { route, labels } = generateLearningMaze({
      kind: 'quiz',
      topic: 'own',
      questions,
      tiling,
    });
    expect(new Set(route.slice(0, -1).map((cell) => labels[cell])).size).toBe(count);
  }
});

test('a typed wrong answer may differ in case alone, and a drawn one may not', () => {
  const questions = 'Cobalt\tCo\tCO\nCompany\tco\tinc';
  const { labels, answers } = generateLearningMaze({ kind: 'quiz', topic: 'own', questions });
  const offered = (question) =>
    new Set(answers.filter(({ from }) => labels[from] === question).map(({ text }) => text));
  expect(offered('Cobalt')).toEqual(new Set(['Co', 'CO']));
  expect(offered('Company')).toEqual(new Set(['co', 'inc']));
});
