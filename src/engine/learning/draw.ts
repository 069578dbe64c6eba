/** A learning maze as a grid of texts, with an arrow in and an arrow out. */
import { latticeOf, type Maze } from '../cells/maze.ts';
import type { Box, Drawing, Layer, TextLine } from '../drawing/drawing.ts';
import { gapsOf, wallsPath } from '../drawing/maze-walls.ts';
import { arrows } from '../drawing/maze.ts';
import { rounded, type Path } from '../drawing/paths.ts';
import { toSvg } from '../drawing/svg.ts';
import { shifted, traced } from '../drawing/tracer.ts';
import { centreOf, sideCount, sideTowards } from '../play/graph.ts';
import type { Position } from '../tiles/schema.ts';
import { range } from './chance.ts';
import type { LearningMaze } from './generate.ts';
import { typeset, type TextBox } from './typeset.ts';

type Slot = Omit<TextBox, 'text'>;

/** Where texts go, from the centre of a cell. `answers` and their `tips` go by side, clockwise from the top. */
interface CellLayout {
  readonly item: Slot;
  readonly question: Slot;
  readonly answers: readonly Slot[];
  /** Of the arrowhead beside each answer. */
  readonly tips: readonly Position[];
}

const opposite = <Point extends Position & { align?: number }>(half: Point[]): Point[] => [
  ...half,
  ...half.map((point) => ({ ...point, x: -point.x, y: -point.y, align: -(point.align ?? 0) })),
];

/** Each text of a square has a line to itself, so that words fit as well as numbers. */
const LAYOUTS: Record<LearningMaze['options']['tiling'], CellLayout> = {
  square: {
    item: { x: 0, y: 0, width: 0.84, height: 0.8 },
    question: { x: 0, y: 0, width: 0.9, height: 0.26 },
    answers: opposite([
      { x: 0, y: -0.345, width: 0.8, height: 0.14, align: 0 },
      { x: 0.01, y: 0.21, width: 0.8, height: 0.14, align: 1 },
    ]),
    tips: opposite([
      { x: 0, y: -0.48 },
      { x: 0.48, y: 0.21 },
    ]),
  },
  hexagon: {
    item: { x: 0, y: 0, width: 0.82, height: 0.56 },
    question: { x: 0, y: 0, width: 0.94, height: 0.23 },
    answers: opposite([
      { x: 0, y: -0.355, width: 0.56, height: 0.14, align: 0 },
      { x: 0.195, y: -0.2, width: 0.35, height: 0.15, align: 1 },
      { x: 0.195, y: 0.2, width: 0.35, height: 0.15, align: 1 },
    ]),
    tips: opposite([
      { x: 0, y: -0.48 },
      { x: 0.425, y: -0.235 },
      { x: 0.425, y: 0.235 },
    ]),
  },
};

/** In cells. */
const TYPE_SIZES = { item: 0.48, question: 0.19, answer: 0.135, leastAnswer: 0.08 };
const ARROWHEAD = { length: 0.05, halfWidth: 0.04 };

const moved = <Point extends Position>(point: Point, by: Position): Point => ({
  ...point,
  ...shifted(point, by, 1),
});

export function drawLearningMaze(learning: LearningMaze, { solution = false } = {}): Drawing {
  const { maze, route, answers } = learning;
  const { width, height } = latticeOf(maze);
  // Lines and arrows look the same on the page, however many cells share it.
  const unit = Math.max(width, height) / 12;
  const [entrance, exit] = gapsOf(maze);
  const shut = { ...maze, open: new Uint8Array(maze.open.length) };
  const layers: Layer[] = [
    { name: 'tint', path: floorsOf(maze, solution ? route : [entrance.cell, exit.cell]) },
    { name: 'walls', path: wallsPath(shut), lineWidth: rounded(0.035 * unit) },
    ...(answers ? [{ name: 'edge', path: arrowheadsOf(learning) } as const] : []),
    ...(solution
      ? [{ name: 'solution', path: banksOf(learning), lineWidth: rounded(0.11 * unit) } as const]
      : []),
    { name: 'start', path: arrows([entrance], -1, unit), lineWidth: rounded(0.11 * unit) },
    { name: 'doors', path: arrows([exit], 1, unit), lineWidth: rounded(0.11 * unit) },
    ...(answers ? [{ name: 'doors', path: starAt(centreOf(maze, exit.cell)) } as const] : []),
  ];
  return { box: boxOf(maze, unit), layers, texts: textsOf(learning), isFine: true };
}

export function formatLearningSvg(learning: LearningMaze, { solution = false } = {}): string {
  return toSvg(drawLearningMaze(learning, { solution }), learning.instruction);
}

/** The grid, and room for the two arrows. */
function boxOf(maze: Maze, unit: number): Box {
  const { width, height } = latticeOf(maze);
  const points = [
    { x: 0, y: 0 },
    { x: width, y: height },
    ...gapsOf(maze).map((gap) => shifted(gap, gap.facing, 0.9 * unit)),
  ];
  const margin = 0.25 * unit;
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return {
    x: rounded(x),
    y: rounded(y),
    width: rounded(Math.max(...xs) + margin - x),
    height: rounded(Math.max(...ys) + margin - y),
  };
}

const nthSide = (maze: Maze, from: number, to: number): number =>
  sideTowards(maze, from, to) - maze.firstSide[from];

function textsOf({ maze, options, labels, answers }: LearningMaze): TextLine[] {
  const layout = LAYOUTS[options.tiling];
  const inCell = (cell: number, slot: Slot, text: string): TextBox =>
    moved({ ...slot, text }, centreOf(maze, cell));
  if (!answers) {
    return typeset(
      labels.map((text, cell) => inCell(cell, layout.item, text)),
      TYPE_SIZES.item,
    );
  }
  const questions = labels.flatMap((text, cell) =>
    maze.doors.includes(cell) ? [] : inCell(cell, layout.question, text),
  );
  const ways = answers.map(({ from, to, text }) =>
    inCell(from, layout.answers[nthSide(maze, from, to)], text),
  );
  const asked = typeset(questions, TYPE_SIZES.question);
  // Only their smaller size sets the answers apart from the questions.
  const smaller = 0.8 * Math.max(...asked.map(({ size }) => size));
  const largest = Math.min(TYPE_SIZES.answer, Math.max(TYPE_SIZES.leastAnswer, smaller));
  return [...asked, ...typeset(ways, largest)];
}

function polygons(all: readonly (readonly Position[])[]): Path {
  return traced((tracer) => {
    for (const corners of all) {
      tracer.from(corners[corners.length - 1]);
      for (const corner of corners) tracer.to(corner);
    }
  });
}

function cornersOf(maze: Maze, cell: number): Position[] {
  const { corner } = latticeOf(maze);
  return range(0, sideCount(maze, cell) - 1).map((nth) => corner(cell, nth));
}

function floorsOf(maze: Maze, cells: readonly number[]): Path {
  // Each is a path of its own, or two that meet at a corner would be traced as one.
  return (pen) => cells.forEach((cell) => polygons([cornersOf(maze, cell)])(pen));
}

/** The route as a corridor, so that it crosses no text and shows in one ink too. */
function banksOf({ maze, route }: LearningMaze): Path {
  const gaps = gapsOf(maze).map(({ side }) => side);
  return traced((tracer) => {
    for (const cell of route) {
      const corners = cornersOf(maze, cell);
      corners.forEach((corner, nth) => {
        const side = maze.firstSide[cell] + nth;
        if (route.includes(maze.across[side]) || gaps.includes(side)) return;
        tracer.from(corner).to(corners[(nth + 1) % corners.length]);
      });
    }
  });
}

function arrowheadsOf({ maze, options, answers = [] }: LearningMaze): Path {
  return polygons(
    answers.map(({ from, to }) => {
      const [here, there] = [centreOf(maze, from), centreOf(maze, to)];
      const ahead = shifted(there, here, -1);
      const sideways = { x: -ahead.y, y: ahead.x };
      const tip = moved(LAYOUTS[options.tiling].tips[nthSide(maze, from, to)], here);
      const base = shifted(tip, ahead, -ARROWHEAD.length);
      return [tip, ...[1, -1].map((way) => shifted(base, sideways, way * ARROWHEAD.halfWidth))];
    }),
  );
}

function starAt(centre: Position): Path {
  const corners = range(0, 9).map((nth) => {
    const angle = (nth * Math.PI) / 5;
    return shifted(centre, { x: Math.sin(angle), y: -Math.cos(angle) }, nth % 2 ? 0.13 : 0.3);
  });
  return polygons([corners]);
}
