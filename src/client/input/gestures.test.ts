import { expect, test } from 'vitest';
import { schemaOf } from '#tests/support/search.ts';
import { schemaCourse } from '#engine/tiles/course.ts';
import { generateLearningMaze } from '#engine/learning/generate.ts';
import { learningPuzzle } from '#engine/learning/puzzle.ts';
import { Drag, Swipe, tappedExit } from './gestures.ts';

test('one touch holds a swipe for each direction that it takes', () => {
  const swipe = new Swipe([0, 90, 180, 270], { x: 0, y: 0 });
  const path = [
    [5, 2],
    [30, 4],
    [60, 6],
    [62, 40],
  ];
  expect(path.map(([x, y]) => swipe.moveTo({ x, y }))).toEqual([undefined, 90, undefined, 180]);
});

function dragOn(rows) {
  const course = schemaCourse(schemaOf(rows));
  const drag = new Drag(course, course.start);
  return (finger) => drag.moveTo(finger).map(({ move }) => move);
}

const ROWS = ['#######', '#S....#', '#####.#', 'D.....#', '#######'];

test('a drag follows the finger along the corridor and into a door', () => {
  const drag = dragOn(ROWS);
  const path = [
    [5, 1],
    [5, 3],
    [-1, 3],
    [5, 3],
  ];
  expect(path.map(([x, y]) => drag({ x, y }).join(''))).toEqual(['RRRR', 'DD', 'LLLLL', '']);
});

test('a drag finds no way round a wall, and a shaky finger takes no step', () => {
  const drag = dragOn(ROWS);
  expect(drag({ x: 1, y: 3 })).toEqual([]);
  expect(drag({ x: 2.1, y: 1 })).toEqual([]);
});

test('among blocks a drag goes tile by tile, and turns on any of them', () => {
  const blocks = ['S....', '##.##', '...#D'];
  const drag = dragOn(blocks);
  expect(drag({ x: 2, y: 0 })).toEqual(['R', 'R']);
  expect(drag({ x: 2, y: 1 })).toEqual(['D']);
});

test('a tap or a drag towards a wrong answer gives that answer, once', () => {
  const { course } = learningPuzzle(generateLearningMaze({ kind: 'quiz' }));
  const wrong = course.exitsOf(course.start).find(({ slip }) => slip !== undefined);
  const finger = course.pointOf(wrong.slip);
  expect(tappedExit(course, course.start, finger)).toEqual(wrong);
  const drag = new Drag(course, course.start);
  expect([drag.moveTo(finger), drag.moveTo(finger)]).toEqual([[wrong], []]);
});
