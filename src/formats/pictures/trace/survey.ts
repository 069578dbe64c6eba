/** Finds the maze in a picture, by trying each thing that its walls may be until one is convincing. */
import type { Box } from '#engine/drawing/drawing.ts';
import { once } from '#engine/play/puzzle.ts';
import type { Position } from '#engine/tiles/schema.ts';
import type { Pixels } from '../pixels.ts';
import { floorOf, isRound, mainGaps, type Floor } from './floor.ts';
import {
  contrastOf,
  inksOf,
  seemsLight,
  toPicture,
  toPlane,
  viewOf,
  type InkKind,
  type View,
} from './ink.ts';
import { isWithin } from './planes.ts';
import { plansOf, type Plan } from './walls.ts';

export interface Survey {
  readonly plan: Plan;
  readonly floor: Floor;
  readonly kind: InkKind;
  /** How much it looks like a maze, from 0 to 1. */
  readonly merit: number;
}

export type Progress = (done: number, total: number) => void;

/** Lines, then blocks, then corridors that are cut out of a solid ground. */
const WIDEST = [0.025, 0.14, 2];
/**
 * Shares of the strong ink's depth. The faintest comes first, since a wall too many only blocks the
 * way, while one too few gives a wrong one. The others see past ruled paper and pencil marks.
 */
const LEVELS = [0.22, 0.42, 0.65];
/** Less than this may be the wrong kind of ink. A maze with marks for ends, or several doors, has it. */
const CONVINCING = 0.65;
/** Less than this may be the wrong level of it. */
const FLAWLESS = 0.85;
const BETTER = 1.05;
const LEAST_MERIT = 0.25;

/** The pixels of the first look, at least and at most, and at most of a closer one. */
const SMALLEST_LOOK = 40_000;
const FIRST_LOOK = 900_000;
const CLOSEST_LOOK = 9_000_000;
/** A picture is not enlarged past this, so that a small file takes little memory. */
const MOST_ENLARGED = 1_500_000;
const LEAST_SIDE = 5;
/** A closer look is taken at corridors that are narrower than this, and makes them that wide. */
const CORRIDOR_PIXELS = { least: 6, wanted: 9 };

/** Nothing, if there is no maze. With `near`, the one at that point of the picture. */
function survey(pixels: Pixels, near?: Position, report?: Progress): Survey | undefined {
  if (Math.min(pixels.width, pixels.height) < LEAST_SIDE) return undefined;
  const whole = { x: 0, y: 0, width: pixels.width, height: pixels.height };
  const fitting = (box: Box, count: number): number => Math.sqrt(count / (box.width * box.height));
  // A small picture is enlarged by a whole number, which keeps its lines even.
  const even = (scale: number): number => (scale < 1 ? scale : Math.floor(scale));
  const scale = Math.min(
    fitting(whole, FIRST_LOOK),
    Math.max(1, even(fitting(whole, SMALLEST_LOOK))),
  );
  const view = viewOf(pixels, whole, scale);
  const likelier = seemsLight(view);
  const all = WIDEST.flatMap((widest) =>
    [likelier, !likelier].map((isLight) => ({ isLight, widest })),
  );
  const first = bestOf(view, all, near, report);
  if (first && first.plan.corridor >= CORRIDOR_PIXELS.least) return accepted(first);

  const seen = accepted(first);
  const box = seen ? boxOf(seen.plan, pixels) : whole;
  const wanted = seen
    ? (scale * CORRIDOR_PIXELS.wanted) / seen.plan.corridor
    : Math.min(1, 2 * scale);
  const most = Math.min(fitting(box, CLOSEST_LOOK), Math.max(1, fitting(box, MOST_ENLARGED)));
  const closer = even(Math.min(wanted > 1 ? Math.ceil(wanted) : wanted, most));
  if (closer <= scale) return seen;
  const { kind } = first ?? { kind: all[0] };
  const isInDoubt = first && isOfBlocks(first.plan) && first.merit < FLAWLESS;
  const kinds = isInDoubt ? all.filter(({ widest }) => widest === kind.widest) : [kind];
  const second = bestOf(viewOf(pixels, box, closer), kinds, near);
  return accepted(second) ?? seen;
}

/** A picture that both the grid reader and the tracer look at is surveyed once. */
export interface SurveyedPixels extends Pixels {
  readonly survey: () => Survey | undefined;
}

export function surveyed(pixels: Pixels | SurveyedPixels, report?: Progress): SurveyedPixels {
  if ('survey' in pixels) return pixels;
  const { width, height, data } = pixels;
  return { width, height, data, survey: once(() => survey(pixels, undefined, report)) };
}

/** A pin that lies away from the maze that was found is meant for another on the same page. */
export function surveyAt(
  picture: SurveyedPixels,
  pins: (Position | undefined)[],
): Survey | undefined {
  const found = picture.survey();
  const away = pins.find((pin) => pin && !(found && isWithin(pin, boxOf(found.plan, picture))));
  return (away && survey(picture, away)) ?? found;
}

function accepted(candidate?: Survey): Survey | undefined {
  return candidate && candidate.merit >= LEAST_MERIT ? candidate : undefined;
}

/** The part of the picture that a plan covers. */
function boxOf({ frame, walls }: Plan, picture: Pixels): Box {
  const end = toPicture(frame, { x: walls.width, y: walls.height });
  const [x, y] = [frame.x, frame.y].map((value) => Math.max(0, Math.floor(value)));
  const width = Math.min(picture.width, Math.ceil(end.x)) - x;
  return { x, y, width, height: Math.min(picture.height, Math.ceil(end.y)) - y };
}

/** The kinds come in pairs, of dark ink and light. */
function bestOf(
  view: View,
  kinds: InkKind[],
  near?: Position,
  report?: Progress,
): Survey | undefined {
  let best: Survey | undefined;
  for (const [at, kind] of kinds.entries()) {
    report?.(at + 1, kinds.length + 1);
    const found = bestWith(view, kind, near);
    if (found && (!best || found.merit > BETTER * best.merit)) best = found;
    // Where walls are as wide as corridors, the one may have been taken for the other.
    if (best && best.merit >= CONVINCING && (at % 2 === 1 || !isOfBlocks(best.plan))) break;
  }
  return best;
}

function bestWith(view: View, kind: InkKind, near?: Position): Survey | undefined {
  const contrast = contrastOf(view, kind);
  const levels = LEVELS.map((share) => Math.max(contrast.grain, share * contrast.strong));
  let best: Survey | undefined;
  function consider(plan: Plan): Floor | undefined {
    const floor = floorOf(plan);
    const merit = floor ? meritOf(view, plan, floor) : 0;
    if (floor && (!best || merit > BETTER * best.merit)) best = { plan, floor, kind, merit };
    return floor;
  }
  for (const ink of inksOf(contrast, levels)) {
    for (const { plan, withoutShort, withoutRules } of plansOf(
      view,
      ink,
      near && toPlane(view.frame, near),
    )) {
      // Walls that are nearly as wide as a stroke may be have holes where they meet.
      if (2.5 * plan.thickness > contrast.window) return best;
      const floor = consider(plan);
      if (withoutShort && floor && mainGaps(floor).length < 2) consider(withoutShort());
      if (withoutRules) consider(withoutRules());
      if (best && best.merit >= FLAWLESS) return best;
    }
  }
  return best;
}

export const isOfBlocks = ({ thickness, corridor }: Plan): boolean => thickness > corridor / 2;

/** A maze has many corridors, no narrower than its walls, that hang together in a nearly closed outline. */
function meritOf(view: View, plan: Plan, floor: Floor): number {
  const ramp = (value: number, none: number, full: number): number =>
    Math.min(1, Math.max(0, (value - none) / (full - none)));
  const gaps = mainGaps(floor).length;
  const ends = gaps > 1 ? Math.sqrt(2 / gaps) : gaps === 0 ? 0.75 : isRound(floor) ? 0.9 : 0.8;
  const share = floor.shape.area / view.grey.data.length;
  // Blocks that fill the picture to its edges may be the ground that the maze is drawn on.
  const mayBeGround = isOfBlocks(plan) && share > 0.93;
  return (
    floor.connected *
    ends *
    ramp(floor.cells, 4, 12) *
    ramp(share, 0.005, 0.03) *
    ramp(floor.openness, 0.4, 0.1) *
    ramp(plan.thickness / plan.corridor, 2.2, 1.2) *
    (mayBeGround ? 0.75 : 1)
  );
}
