/** Picks the walls of a maze out of the ink, leaving words, cartoons and frames. */
import type { Box } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { INK, toPicture, type Frame, type View } from './ink.ts';
import {
  boxRound,
  cut,
  distancesFrom,
  extentOf,
  grown,
  isOnRidge,
  isWithin,
  maskOf,
  piecesOf,
  quantile,
  type Piece,
  type Pieces,
  type Plane,
} from './planes.ts';

/** A maze's walls, with room all round. Lengths are in the pixels of its planes. */
export interface Plan {
  readonly frame: Frame;
  readonly walls: Plane;
  /** Ink that may or may not be wall: faint lines, specks, letters and colour. */
  readonly smudges: Plane;
  /** Small things that are drawn in or near the maze, and may mark an end. */
  readonly marks: Mark[];
  /** The usual width of the paper between two walls, and of a wall. */
  readonly corridor: number;
  readonly thickness: number;
}

export interface Mark extends Position {
  readonly colour?: 'red' | 'green' | 'other';
}

interface Proposal {
  readonly plan: Plan;
  /** A short stroke may be an arrow, which blocks the gap that it points at. */
  readonly withoutShort?: () => Plan;
  /** A straight stroke may be a rule on the page, which adds a corridor with two more gaps. */
  readonly withoutRules?: () => Plan;
}

interface Stroke extends Piece {
  /** The area of the paper that it closes in. Walls seldom close in any, and cartoons do. */
  readonly enclosed: number;
}

/** So many of the most winding strokes are each tried as a part of the maze. */
const SEEDS = 3;
const LEAST_EXTENT = 24;
const MAX_ROUNDS = 6;
/** The room round the walls, in corridors. */
const MARGIN = 2;

/** The likeliest first. With `near`, only those round that point. */
export function* plansOf(view: View, ink: Plane, near?: Position): Generator<Proposal> {
  const { labels, strokes } = strokesOf(ink);
  const taken = new Set<Stroke>();
  const seeds = strokes
    .filter((stroke) => extentOf(stroke) >= LEAST_EXTENT)
    .filter((stroke) => !near || isWithin(near, grown(stroke.box, extentOf(stroke) / 3)))
    .sort((a, b) => promiseOf(b) - promiseOf(a))
    .slice(0, SEEDS);
  const maskWith = (some: Stroke[], box: Box): Plane => {
    const isChosen = new Set(some.map(({ label }) => label));
    const mask = { ...box, data: new Uint8Array(box.width * box.height) };
    eachPixel(ink, labels, box, (label, pixel) => (mask.data[pixel] = Number(isChosen.has(label))));
    return mask;
  };
  for (const seed of seeds) {
    if (taken.has(seed) || seed.length < seeds[0].length / 5) continue;
    const long = strokes.filter((stroke) => extentOf(stroke) > extentOf(seed) / 6);
    const nearby = maskWith(long, seed.box);
    const corridor = widthBetween(nearby);
    if (corridor < 1 || extentOf(seed) < 2 * corridor) continue;
    // The mean serves for lines, but the rock round a shape of blocks would swell it.
    const mean = seed.area / seed.length;
    const usual =
      mean < corridor ? mean : widthBetween(maskOf(nearby, (pixel) => !nearby.data[pixel]));
    const thickness = Math.max(1, Math.min(mean, usual, 2 * corridor));
    const pitch = corridor + thickness;

    const walls = [seed];
    let others = strokes.filter((stroke) => stroke !== seed && mayBeWall(stroke, seed, corridor));
    const boxNow = (): Box =>
      grown(boxRound(walls.map(({ box }) => box)), Math.ceil(MARGIN * pitch));
    for (let round = 0; round < MAX_ROUNDS; round++) {
      const box = boxNow();
      if (!others.some((stroke) => overlap(stroke.box, box))) break;
      const distances = distancesFrom(maskWith(walls, box));
      const beside = new Map<number, number>();
      eachPixel(ink, labels, box, (label, pixel) => {
        if (distances[pixel] < 1.4 * pitch) beside.set(label, (beside.get(label) ?? 0) + 1);
      });
      // A wall runs beside other walls, where a caption or an arrow only comes close.
      const joins = ({ label, area, length }: Stroke): boolean =>
        (beside.get(label) ?? 0) / area > Math.min(0.75, (3 * pitch) / length);
      if (!others.some(joins)) break;
      walls.push(...others.filter(joins));
      others = others.filter((stroke) => !joins(stroke));
    }
    // The frame of a page has the margin as its corridor, and gathers in a likelier or a finer maze.
    const isFramed = (stroke: Stroke): boolean =>
      promiseOf(stroke) > promiseOf(seed) ||
      (windingOf(seed) < 2 &&
        seeds.includes(stroke) &&
        isWithin(stroke.centre, seed.box) &&
        windingOf(stroke) > 1 &&
        widthBetween(maskWith(long, stroke.box)) < 0.6 * corridor);
    if (walls.slice(1).some(isFramed)) continue;
    for (const stroke of walls) taken.add(stroke);
    const box = boxNow();
    if (near && !isWithin(near, box)) continue;
    const planWith = (some: Stroke[]): Plan =>
      planOf(view, cut(ink, box), maskWith(some, box), box, { corridor, thickness });
    const sure = walls.filter((stroke) => stroke === seed || extentOf(stroke) > 3 * corridor);
    const bent = walls.filter(
      (stroke) => stroke === seed || !isStraight(stroke) || extentOf(stroke) < extentOf(seed) / 2,
    );
    yield {
      plan: planWith(walls),
      withoutShort: sure.length < walls.length ? () => planWith(sure) : undefined,
      withoutRules: bent.length < walls.length ? () => planWith(bent) : undefined,
    };
  }
}

/** The pieces of ink, but for plain rings such as the frame of a page. */
function strokesOf(ink: Plane): Pick<Pieces, 'labels'> & { strokes: Stroke[] } {
  const { width, height, data } = ink;
  const { labels, pieces } = piecesOf(
    maskOf(ink, (pixel) => data[pixel] === INK),
    'corners',
  );
  const enclosed = new Float64Array(pieces.length + 1);
  const paper = piecesOf(
    maskOf(ink, (pixel) => data[pixel] !== INK),
    'sides',
  );
  for (const { first, area, box } of paper.pieces) {
    const isHole =
      box.x > 0 && box.y > 0 && box.x + box.width < width && box.y + box.height < height;
    if (isHole) enclosed[labels[first - width]] += area;
  }
  const isRing = (stroke: Stroke): boolean =>
    stroke.enclosed > 0.3 * stroke.box.width * stroke.box.height && windingOf(stroke) < 1.12;
  const strokes = pieces
    .filter((piece) => extentOf(piece) > 3)
    .map((piece) => ({ ...piece, enclosed: enclosed[piece.label] }));
  return { labels, strokes: strokes.filter((stroke) => !isRing(stroke)) };
}

/** 1 for a line that goes once round its box. */
const windingOf = ({ length, box }: Piece): number => length / (2 * (box.width + box.height));

/** How likely a stroke is to be the walls of a maze. */
const promiseOf = (piece: Piece): number => piece.length * windingOf(piece);

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

const isStraight = ({ length, box }: Piece): boolean =>
  length < 1.15 * Math.hypot(box.width, box.height);

/** Whether it is a line of about that thickness, which does not turn back. */
function isPlainLine(piece: Piece, thickness: number): boolean {
  return windingOf(piece) < 0.54 && Math.abs(piece.area / piece.length / thickness - 1) < 0.4;
}

function mayBeWall(stroke: Stroke, seed: Stroke, corridor: number): boolean {
  const thickness = seed.area / seed.length;
  if (extentOf(stroke) < (isPlainLine(stroke, thickness) ? 0.9 : 1.5) * corridor) return false;
  if (stroke.length > seed.length / 3) return true;
  return (
    stroke.enclosed < 0.1 * stroke.box.width * stroke.box.height &&
    stroke.area < 3 * thickness * stroke.length
  );
}

/** Visits the labelled pixels in a box, each by its place in that box. */
function eachPixel(
  { width, height }: Plane,
  labels: Int32Array,
  box: Box,
  visit: (label: number, pixel: number) => void,
): void {
  const right = Math.min(width, box.x + box.width);
  for (let y = Math.max(0, box.y); y < Math.min(height, box.y + box.height); y++) {
    for (let x = Math.max(0, box.x); x < right; x++) {
      const label = labels[y * width + x];
      if (label) visit(label, (y - box.y) * box.width + x - box.x);
    }
  }
}

/** Twice the usual distance from the walls, along the lines where that distance is greatest. */
function widthBetween(walls: Plane): number {
  const { width } = walls;
  const distances = distancesFrom(walls);
  const counts = new Float64Array(2 * (width + walls.height));
  for (let at = 0; at < distances.length; at++) {
    if (isOnRidge(distances, width, at)) counts[Math.round(2 * distances[at] - 0.6)]++;
  }
  // Wider ones weigh more, or the slits in hollow walls would pass for corridors. Rooms weigh nothing.
  const room = 3 * quantile(counts, 0.6);
  return quantile(
    counts.map((count, wide) => (wide <= room ? count * wide : 0)),
    0.5,
  );
}

/** How far a colour must be from those of both wall and paper to be a mark. */
const ODD_COLOUR = 32;

function planOf(
  view: View,
  ink: Plane,
  strokes: Plane,
  box: Box,
  { corridor, thickness }: Pick<Plan, 'corridor' | 'thickness'>,
): Plan {
  const [redness, yellowness] = [view.redness, view.yellowness].map(
    ({ buffer }) =>
      new Int8Array(cut({ ...view.grey, data: new Uint8Array(buffer) }, box).data.buffer),
  );
  const odd = oddColours(strokes, redness, yellowness);
  const walls = maskOf(box, (pixel) => strokes.data[pixel] > odd.data[pixel]);
  const smudges = maskOf(box, (pixel) => ink.data[pixel] > 0 && !walls.data[pixel]);

  const isMark = (piece: Piece): boolean =>
    extentOf(piece) < 4 * (corridor + thickness) &&
    Math.min(piece.box.width, piece.box.height) > Math.max(2, corridor / 4);
  const coloured = piecesOf(odd, 'corners').pieces.filter(isMark);
  const plain = maskOf(
    box,
    (pixel) => ink.data[pixel] === INK && !strokes.data[pixel] && !odd.data[pixel],
  );
  const colourOf = ({ first, centre }: Piece): Mark['colour'] => {
    const middle = Math.round(centre.y) * box.width + Math.round(centre.x);
    const pixel = odd.data[middle] ? middle : first;
    if (Math.abs(redness[pixel]) < 0.8 * Math.abs(yellowness[pixel])) return 'other';
    return redness[pixel] > 0 ? 'red' : 'green';
  };
  const marks = [
    ...coloured.map((piece) => ({ ...piece.centre, colour: colourOf(piece) })),
    ...piecesOf(plain, 'corners')
      // A thin line with a bend or none is more likely a loose wall.
      .pieces.filter((piece) => isMark(piece) && !isPlainLine(piece, thickness))
      .map(({ centre }) => centre),
  ];
  const frame = { ...view.frame, ...toPicture(view.frame, { x: box.x - 0.5, y: box.y - 0.5 }) };
  return { frame, walls, smudges, marks, corridor, thickness };
}

/** The pixels whose colour is no blend of the walls' and the paper's. None, if walls have many colours. */
function oddColours(walls: Plane, redness: Int8Array, yellowness: Int8Array): Plane {
  const usual = (isWall: number): number[] =>
    [redness, yellowness].map((values) => {
      const counts = new Float64Array(256);
      for (let at = 0; at < values.length; at += 7) {
        if (walls.data[at] === isWall) counts[values[at] + 128]++;
      }
      return quantile(counts, 0.5) - 128;
    });
  const [[paperRed, paperYellow], [wallRed, wallYellow]] = [usual(0), usual(1)];
  const [dx, dy] = [wallRed - paperRed, wallYellow - paperYellow];
  let balance = 0;
  const odd = maskOf(walls, (pixel) => {
    const x = redness[pixel] - paperRed;
    const y = yellowness[pixel] - paperYellow;
    const blend = Math.min(1.5, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy + 1)));
    const isOdd = (x - blend * dx) ** 2 + (y - blend * dy) ** 2 > ODD_COLOUR ** 2;
    if (walls.data[pixel]) balance += isOdd ? 3 : -1;
    return isOdd;
  });
  if (balance > 0) odd.data.fill(0);
  return odd;
}
