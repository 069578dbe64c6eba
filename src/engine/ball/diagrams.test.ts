import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  drawDiagramStep,
  drawHorizontalDiagram,
  drawVerticalDiagram,
  finishDiagram,
} from '#library/index.ts';

const DRAWERS = [drawDiagramStep, drawVerticalDiagram, drawHorizontalDiagram];

test('one step', () => {
  const text = `\
|****
|    ****
|        ****
|            X
|        ****
|    ****
|****`;
  expect(drawDiagramStep(3, 4, 'X', '*')).toEqual({ text, count: 25 });
});

test('the axis, which fails below a length of 1', () => {
  expect(finishDiagram(13)).toEqual({ text: 'L_____________>', ok: true });
  for (const length of [0, -1, 1.5, NaN, 1e12]) {
    expect(finishDiagram(length)).toEqual({ text: '', ok: false });
  }
});

test('the vertical diagram', () => {
  const text = `\
^
|***
|   ***
|      ***
|         O
|      ***
|   ***
|***
|***
|   ***
|      O
|   ***
|***
|***
|   O
|***
L____________>`;
  expect(drawVerticalDiagram(3, 3, 'O', '*')).toEqual({ text, count: 39 });
});

test('the horizontal diagram', () => {
  const text = `\
^
|   o
|  * *
|  * *
|  * *    o
| *   *  * *
| *   *  * *
| *   *  * *  o
|*     **   ** *
|*     **   ** *
|*     **   ** *
L_______________>`;
  expect(drawHorizontalDiagram(3, 3, 'o', '*')).toEqual({ text, count: 39 });
});

test("a diagram's count equals the peak and path characters in its text", async () => {
  const mark = fc.constantFrom('*', 'o', '$', 'é', '🏀');
  const sizes = [fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 10 })];
  await fc.assert(
    fc.property(
      fc.constantFrom(...DRAWERS),
      ...sizes,
      mark,
      mark,
      (draw, height, feet, peak, path) => {
        const { text, count } = draw(height, feet, peak, path);
        expect(
          [...text].filter((character) => character === peak || character === path),
        ).toHaveLength(count);
      },
    ),
    { seed: 1, numRuns: 60 },
  );
});

test.for([
  [[0, 3, 'O', '*'], 'first height is a whole number from 1 to 40'],
  [[41, 3, 'O', '*'], 'first height is a whole number from 1 to 40'],
  [[2.5, 3, 'O', '*'], 'first height is a whole number from 1 to 40'],
  [[3, 11, 'O', '*'], 'characters per foot is a whole number from 1 to 10'],
  [[3, 3, 'OO', '*'], 'The peak is one visible character'],
  [[3, 3, 'O', ' '], 'The path is one visible character'],
  [[3, 3, 'O', '\u001b'], 'The path is one visible character'],
])('%j is refused', ([values, message]) => {
  for (const draw of DRAWERS) expect(() => draw(...values)).toThrow(message);
});

test.for(['🏀', '❤️', '球', 'Ｏ'])('with the wide mark %s every place is two columns', (mark) => {
  expect(drawHorizontalDiagram(1, 1, mark, '*').text).toBe(`^\n|  ${mark}\n|*   *\nL______>`);
  expect(drawVerticalDiagram(1, 2, 'o', mark).text).toBe(
    `^\n|${mark}${mark}\n|    o\n|${mark}${mark}\nL________>`,
  );
});

test.for(['é', '·', '©', 'ｱ'])('the narrow mark %s takes one column', (mark) => {
  expect(drawHorizontalDiagram(1, 1, mark, '*').text).toBe(`^\n| ${mark}\n|* *\nL___>`);
});
