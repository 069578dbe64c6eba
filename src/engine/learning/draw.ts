/** A learning maze as a grid of texts, with an arrow in and an arrow out. */
import type { Lattice } from '../cells/tilings/lattice.ts';
import { arrows } from '../drawing/arrows.ts';
import type { Box, Drawing, Layer, TextLine } from '../drawing/drawing.ts';
import { rounded, type Path } from '../drawing/paths.ts';
import { shifted, traced } from '../drawing/tracer.ts';
import { centreOf, OUTSIDE, sideTowards, type Cells } from '../play/graph.ts';
import type { Position } from '../tiles/schema.ts';
import { range } from './chance.ts';
import type { LearningMaze } from './generate.ts';
import { cornersOf, latticeOf } from './grid.ts';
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
  const { options, size, cells, entrance, exit, route, answers } = learning;
  const lattice = latticeOf(options.tiling, size);
  // Lines and arrows look the same on the page, however many cells share it.
  const unit = Math.max(lattice.width, lattice.height) / 12;
  const [thin, thick] = [rounded(0.035 * unit), rounded(0.11 * unit)];
  const floors = (solution ? route : [entrance.cell, exit.cell]).map((cell) =>
    cornersOf(lattice, cells, cell),
  );
  const walls = sidesOf(learning, lattice, (cell, beyond) => beyond === OUTSIDE || beyond > cell);
  // The route is a corridor, so that it crosses no text and shows in one ink too.
  const banks = sidesOf(
    learning,
    lattice,
    (cell, beyond) => route.includes(cell) && !route.includes(beyond),
  );
  const quizMarks: Layer[] = [
    { name: 'edge', path: arrowheadsOf(learning) },
    { name: 'doors', path: starAt(centreOf(cells, exit.cell)) },
  ];
  const layers: Layer[] = [
    { name: 'tint', path: polygons(floors) },
    { name: 'walls', path: walls, lineWidth: thin },
    ...(answers ? quizMarks : []),
    ...(solution ? [{ name: 'solution', path: banks, lineWidth: thick } as const] : []),
    { name: 'start', path: arrows([entrance], -1, unit), lineWidth: thick },
    { name: 'doors', path: arrows([exit], 1, unit), lineWidth: thick },
  ];
  return { box: boxOf(learning, lattice, unit), layers, texts: textsOf(learning), isFine: true };
}

/** The grid, and room for the two arrows. */
function boxOf({ entrance, exit }: LearningMaze, { width, height }: Lattice, unit: number): Box {
  const points = [
    { x: 0, y: 0 },
    { x: width, y: height },
    ...[entrance, exit].map((gap) => shifted(gap, gap.facing, 0.9 * unit)),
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

const nthSide = (cells: Cells, from: number, to: number): number =>
  sideTowards(cells, from, to) - cells.firstSide[from];

function textsOf({ cells, exit, options, labels, answers }: LearningMaze): TextLine[] {
  const layout = LAYOUTS[options.tiling];
  const inCell = (cell: number, slot: Slot, text: string): TextBox =>
    moved({ ...slot, text }, centreOf(cells, cell));
  if (!answers) {
    return typeset(
      labels.map((text, cell) => inCell(cell, layout.item, text)),
      TYPE_SIZES.item,
    );
  }
  const questions = labels.flatMap((text, cell) =>
    cell === exit.cell ? [] : inCell(cell, layout.question, text),
  );
  const ways = answers.map(({ from, to, text }) =>
    inCell(from, layout.answers[nthSide(cells, from, to)], text),
  );
  const asked = typeset(questions, TYPE_SIZES.question);
  // Only their smaller size sets the answers apart from the questions.
  const smaller = 0.8 * Math.max(...asked.map(({ size }) => size));
  const largest = Math.min(TYPE_SIZES.answer, Math.max(TYPE_SIZES.leastAnswer, smaller));
  return [...asked, ...typeset(ways, largest)];
}

/** Each is traced alone, or two that meet at a corner would be taken for one. */
function polygons(all: readonly (readonly Position[])[]): Path {
  const paths = all.map((corners) =>
    traced((tracer) => {
      tracer.from(corners[corners.length - 1]);
      for (const corner of corners) tracer.to(corner);
    }),
  );
  return (pen) => paths.forEach((path) => path(pen));
}

/** The way in and the way out stay open. */
function sidesOf(
  { cells, entrance, exit }: LearningMaze,
  lattice: Lattice,
  isDrawn: (cell: number, beyond: number) => boolean,
): Path {
  return traced((tracer) => {
    for (let cell = 0; cell < cells.count; cell++) {
      cornersOf(lattice, cells, cell).forEach((corner, nth, corners) => {
        const side = cells.firstSide[cell] + nth;
        const isGap = side === entrance.side || side === exit.side;
        if (isGap || !isDrawn(cell, cells.across[side])) return;
        tracer.from(corner).to(corners[(nth + 1) % corners.length]);
      });
    }
  });
}

function arrowheadsOf({ cells, options, answers = [] }: LearningMaze): Path {
  return polygons(
    answers.map(({ from, to }) => {
      const [here, there] = [centreOf(cells, from), centreOf(cells, to)];
      const ahead = shifted(there, here, -1);
      const sideways = { x: -ahead.y, y: ahead.x };
      const tip = moved(LAYOUTS[options.tiling].tips[nthSide(cells, from, to)], here);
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
