import { describe, expect, test } from 'vitest';
import { movesThrough, positionsOf, solveStage, stepsToDoor } from '#tests/support/stage-search.ts';
import { stepsOf, walkOn } from '../play/course.ts';
import { effortOf } from '../play/effort.ts';
import { isUnder } from '../cells/maze.ts';
import { starsFor } from '../stars.ts';
import { stageCourse } from './course.ts';
import { explore } from './explorer.ts';
import { generateStage } from './generate.ts';
import { litFrom } from './lantern.ts';
import { MAP_STAGES, WORLDS } from './worlds.ts';

const ON_MAP = Array.from({ length: MAP_STAGES }, (_, index) => index + 1);
const ENDLESS = [7, 8, 9, 10, 999_999_999];
const stagesOf = (world) => ON_MAP.map((number) => generateStage(world, number));
const without = (stage, kind) => ({
  ...stage,
  features: new Map([...stage.features].filter(([, feature]) => feature.kind !== kind)),
});

describe.each(WORLDS)('%s', (world) => {
  test.each([...ON_MAP, ...ENDLESS])(
    'stage %i earns three stars, and can be won from everywhere',
    (number) => {
      const stage = generateStage(world, number);
      const course = stageCourse(stage);
      const best = solveStage(stage);
      const end = walkOn(course, movesThrough(course, stage.maze, best.cells)).at(-1);
      expect([course.isDoor(end.spot), end.steps]).toEqual([true, best.steps]);
      expect(starsFor(end.steps, stage.par)).toBe(3);
      expect(stepsOf(course, course.routeFrom(course.start))).toBe(best.steps);
      if (!stage.isDark) expect(stage.par).toBe(best.steps);
      expect([...stepsToDoor(positionsOf(stage)).values()]).not.toContain(Infinity);
    },
  );

  test('effort rises from stage to stage, and on past the last', () => {
    const efforts = [...stagesOf(world), generateStage(world, 7)].map(({ maze }) => effortOf(maze));
    efforts.slice(1).forEach((effort, index) => expect(effort).toBeGreaterThan(efforts[index]));
  });
});

test('the best route of every Bridges stage goes under one', () => {
  for (const stage of stagesOf('bridges'))
    expect(solveStage(stage).cells.some((cell) => isUnder(stage.maze, cell))).toBe(true);
});

test('in the Vault every key is needed and lies off the way, and the mud changes the best route', () => {
  const stages = stagesOf('vault');
  expect(stages.map((stage) => solveStage(stage).keys.length)).toEqual([1, 1, 2, 3, 3, 3]);
  for (const stage of stages) {
    expect(positionsOf(without(stage, 'key')).some(({ isDoor }) => isDoor)).toBe(false);
    expect(solveStage(without(stage, 'mud')).steps).toBeGreaterThan(stage.maze.bestSteps);
  }
  for (const stage of stages.slice(1)) {
    const dry = stageCourse(without(stage, 'mud'));
    expect(stepsOf(stageCourse(stage), dry.routeFrom(dry.start))).toBeGreaterThan(
      solveStage(stage).steps,
    );
  }
});

describe('the explorer', () => {
  const dark = [...stagesOf('night'), generateStage('vault', 6)];

  test('reaches the door in par, which is often more than the best', () => {
    for (const stage of dark) {
      const course = stageCourse(stage);
      const end = walkOn(course, explore(stage)).at(-1);
      expect([course.isDoor(end.spot), end.steps]).toEqual([true, stage.par]);
    }
    expect(dark.filter((stage) => stage.par > solveStage(stage).steps).length).toBeGreaterThan(3);
  });

  test('walks the same way whatever lies where its lantern never shone', () => {
    for (const stage of dark.slice(2)) {
      const { maze } = stage;
      const moves = explore(stage);
      const walked = walkOn(stageCourse(stage), moves).map(({ spot }) => spot % maze.count);
      const lit = new Set(walked.flatMap((cell) => [...litFrom(maze, cell)]));
      const unlit = [...maze.x.keys()].filter((cell) => !lit.has(cell));
      const features = new Map([
        ...stage.features,
        ...unlit.map((cell) => [cell, { kind: 'gate', lock: 2 }]),
      ]);
      expect(unlit.length).toBeGreaterThan(0);
      expect(explore({ ...stage, features })).toBe(moves);
    }
  });
});
