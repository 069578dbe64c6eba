/** The puzzle of any floor plan, and its way to plain data and back. */
import { mazeFigures } from '../cells/figures.ts';
import { graphObject } from './graph-object.ts';
import { clipped } from '../drawing/clip.ts';
import type { Drawing, Layer } from '../drawing/drawing.ts';
import { featureLayers } from '../drawing/features.ts';
import { routePath } from '../drawing/maze-route.ts';
import { pathData, pathOfData, rounded, type Path } from '../drawing/paths.ts';
import type { ScreenDrawing } from '../drawing/screen.ts';
import type { Area } from '../drawing/walls.ts';
import { stepsOf, walkOn, type Spot } from './course.ts';
import { effortOf } from './effort.ts';
import { floorCourse, holdsKey, keysOf } from './floor-course.ts';
import { crossingsAmong, type Feature, type FloorPlan } from './floor-plan.ts';
import { CellsBuilder } from './graph.ts';
import { once, type Puzzle } from './puzzle.ts';
import { weightOfEffort } from './score.ts';
import type { PlanObject } from './sent-maze.ts';

/** How a plan looks, without its keys, gates and mud. */
export interface Look {
  /** For play, where the pawn marks the start. */
  readonly screen: () => Drawing;
  /** For a file or a sheet, if that differs. */
  readonly paper?: () => Drawing;
  /** Needed in the dark. */
  readonly outlineOf?: (cell: number) => string;
}

/** An area is drawn with this much around it, for the arrows outside the walls. */
const AREA_MARGIN = 8;

export function floorPuzzle(
  plan: FloorPlan,
  look: Look,
  given: { par?: number; weight?: number } = {},
): Puzzle {
  const course = floorCourse(plan);
  const solution = course.routeFrom(course.start);
  const bestSteps = stepsOf(course, solution);
  const { par = bestSteps } = given;
  // A slip leaves the pawn where it is, and a line needs two points that differ.
  const lineThrough = (spots: readonly Spot[]): Path =>
    routePath(
      plan,
      spots.filter((spot, nth) => spot !== spots[nth - 1]).map((spot) => course.cellOf(spot)),
    );
  const whole = once((): ScreenDrawing => ({ ...look.screen(), markScale: 0.5, lineThrough }));
  const overlays = new Map<number, Layer[]>();

  function overlay(at: Spot): Layer[] {
    const keys = keysOf(plan, at);
    const layers = overlays.get(keys) ?? featureLayers(plan, (lock) => holdsKey(plan, at, lock));
    overlays.set(keys, layers);
    return layers;
  }

  /** Keys, mud and darkness lengthen the explorer's walk as much as they do the best one. */
  const weight = once(() => {
    if (given.weight) return given.weight;
    const bare = floorCourse({ ...plan, features: undefined });
    return weightOfEffort((effortOf(plan) * par) / bare.routeFrom(bare.start).length);
  });

  const puzzle: Puzzle = {
    course,
    plan,
    solution,
    bestSteps,
    par,
    weight,
    overlay,
    outlineOf: plan.isDark ? look.outlineOf : undefined,
    draw: (area) => (area ? partOf(whole(), area) : whole()),
    print(wanted) {
      const drawing = (look.paper ?? look.screen)();
      const path = lineThrough(walkOn(course, solution).map(({ spot }) => spot));
      const route: Layer[] = wanted?.solution ? [{ name: 'solution', path, lineWidth: 0.2 }] : [];
      const isFloor = ({ name }: Layer): boolean => name === 'tint';
      const { layers } = drawing;
      const above = layers.filter((layer) => !isFloor(layer));
      return {
        ...drawing,
        layers: [...layers.filter(isFloor), ...route, ...above, ...overlay(course.start)],
      };
    },
    send: () => ({ maze: toPlanObject(plan, puzzle), weight: weight() }),
  };
  return puzzle;
}

function partOf(whole: ScreenDrawing, area: Area): ScreenDrawing {
  const side = area.side + 2 * AREA_MARGIN;
  const box = { x: area.left - AREA_MARGIN, y: area.top - AREA_MARGIN, width: side, height: side };
  const layers = whole.layers.map((layer) => ({ ...layer, path: clipped(box, layer.path) }));
  return { ...whole, box, layers };
}

function toPlanObject(plan: FloorPlan, { bestSteps, par, draw, outlineOf }: Puzzle): PlanObject {
  const { tiling, start, rings, title, instruction, labels, questions, answers, slips } = plan;
  const features = [...(plan.features ?? [])];
  const locks = (kind: 'key' | 'gate'): { cell: number; lock: number }[] =>
    features.flatMap(([cell, feature]) =>
      feature.kind === kind ? { cell, lock: feature.lock } : [],
    );
  const { box, layers, texts } = draw();
  const graph = graphObject(plan, (cell) => plan.crossings.has(cell));

  return {
    tiling,
    ...graph,
    start,
    doors: [...plan.doors],
    bestSteps,
    figures: mazeFigures(plan),
    width: rounded(plan.width),
    height: rounded(plan.height),
    ...(rings && { rings }),
    ...(par !== bestSteps && { par }),
    ...(features.length > 0 && {
      keys: locks('key'),
      gates: locks('gate'),
      mud: features.flatMap(([cell, { kind }]) => (kind === 'mud' ? cell : [])),
    }),
    ...(plan.isDark && { dark: true }),
    ...(labels && { title, instruction, labels: [...labels] }),
    ...(questions && { questions: [...questions] }),
    ...(answers && { answers: [...answers] }),
    ...(slips && { slips: slips.map(([from, to]) => [from, to]) }),
    drawing: {
      box,
      layers: layers.map((layer) => ({ ...layer, path: pathData(layer.path) })),
      ...(texts && { texts: [...texts] }),
      ...(outlineOf && { outlines: graph.cells.map((_, cell) => outlineOf(cell)) }),
    },
  };
}

export function puzzleOfPlanObject(object: PlanObject, weight?: number): Puzzle {
  const { cells, keys = [], gates = [], mud = [], drawing, par } = object;
  const neighbours = cells.map((): number[] => []);
  for (const [one, other] of object.passages) {
    neighbours[one].push(other);
    neighbours[other].push(one);
  }
  const builder = new CellsBuilder(cells.length, 8);
  for (const [cell, { x, y }] of cells.entries()) {
    builder.addCell(x, y);
    for (const next of neighbours[cell]) builder.addSide(next);
  }
  const passages = builder.finish();
  const lower = cells.flatMap(({ under }, cell) => (under ? cell : []));
  const features = new Map<number, Feature>();
  for (const { cell, lock } of keys) features.set(cell, { kind: 'key', lock });
  for (const { cell, lock } of gates) features.set(cell, { kind: 'gate', lock });
  for (const cell of mud) features.set(cell, { kind: 'mud' });

  const plan: FloorPlan = {
    ...object,
    passages,
    x: passages.x,
    y: passages.y,
    crossings: crossingsAmong(passages, lower),
    features,
    isDark: object.dark,
  };
  const layers = drawing.layers.map((layer) => ({ ...layer, path: pathOfData(layer.path) }));
  const look: Look = {
    screen: () => ({ box: drawing.box, layers, texts: drawing.texts, isFine: true }),
    outlineOf: (cell) => drawing.outlines?.[cell] ?? '',
  };
  return floorPuzzle(plan, look, { par, weight });
}
