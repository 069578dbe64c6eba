/** The pixels that are wall, and where the maze is among margins and captions. */
import type { Tones } from './tones.ts';

/** From a first pixel up to, and not including, a last. */
export type Span = readonly [from: number, to: number];

export interface Area {
  readonly x: Span;
  readonly y: Span;
}

export interface Ink {
  readonly width: number;
  readonly height: number;
  /** 1 for each pixel of a wall. */
  readonly pixels: Uint8Array;
}

export const lengthOf = ([from, to]: Span): number => to - from;

export function wholeOf({ width, height }: Pick<Ink, 'width' | 'height'>): Area {
  return { x: [0, width], y: [0, height] };
}

export function inkOf({ width, height, tones }: Tones, wallTones: number[]): Ink {
  const isWall = new Uint8Array(256);
  for (const tone of wallTones) isWall[tone] = 1;
  const pixels = new Uint8Array(tones.length);
  for (let at = 0; at < tones.length; at++) pixels[at] = isWall[tones[at]];
  return { width, height, pixels };
}

/** The ink in each column and in each row of an area. */
function projections({ width, pixels }: Ink, area: Area): Record<'x' | 'y', number[]> {
  const x = Array<number>(lengthOf(area.x)).fill(0);
  const y = Array<number>(lengthOf(area.y)).fill(0);
  for (let row = 0; row < y.length; row++) {
    let at = (area.y[0] + row) * width + area.x[0];
    for (let column = 0; column < x.length; column++, at++) {
      x[column] += pixels[at];
      y[row] += pixels[at];
    }
  }
  return { x, y };
}

/** The smallest area that holds all the ink. */
export function extentOf(ink: Ink): Area {
  const { x, y } = projections(ink, wholeOf(ink));
  const span = (counts: number[]): Span => [
    Math.max(0, counts.findIndex(Boolean)),
    counts.findLastIndex(Boolean) + 1,
  ];
  return { x: span(x), y: span(y) };
}

/** The area of a maze that has an outer wall, without any caption or speck beside it. */
export function walledArea(ink: Ink): Area | undefined {
  const whole = wholeOf(ink);
  const band = mainSpan(projections(ink, whole).y);
  const x = mainSpan(projections(ink, { ...whole, y: band }).x);
  const rough = { x, y: mainSpan(projections(ink, { ...whole, x }).y) };
  const counts = projections(ink, rough);
  const area = {
    x: toOuterWalls(rough.x, counts.x, lengthOf(rough.y)),
    y: toOuterWalls(rough.y, counts.y, lengthOf(rough.x)),
  };
  return outlineOf(ink, area) > 0.6 ? area : undefined;
}

/** Cuts off what sticks out a little way beyond a wall, such as an arrow. */
function toOuterWalls([from, to]: Span, counts: number[], across: number): Span {
  const overhang = (lines: number[]): number => {
    const wall = lines.findIndex((count) => count > across / 2);
    const isSparse = lines.slice(0, Math.max(0, wall - 1)).every((count) => count < across / 5);
    return wall > 0 && wall < lines.length / 10 && isSparse ? wall : 0;
  };
  return [from + overhang(counts), to - overhang(counts.toReversed())];
}

/** Blank lines part the ink into bands. A band is of the maze if it has much ink, or a long wall. */
function mainSpan(counts: number[]): Span {
  const bands: { from: number; to: number; ink: number; peak: number }[] = [];
  counts.forEach((count, at) => {
    if (count === 0) return;
    if (bands.at(-1)?.to !== at) bands.push({ from: at, to: at, ink: 0, peak: 0 });
    const band = bands[bands.length - 1];
    band.to++;
    band.ink += count;
    band.peak = Math.max(band.peak, count);
  });
  if (bands.length === 0) return [0, 0];
  const main = bands.reduce((most, band) => (band.ink > most.ink ? band : most));
  const kept = bands.filter(({ ink, peak }) => ink >= main.ink / 2 || peak >= 0.55 * main.peak);
  return [kept[0].from, kept[kept.length - 1].to];
}

/** The share of an area's edge that has ink on it or, where blur may have worn it, just inside. */
function outlineOf(
  ink: Ink,
  { x, y }: Area,
  depth = Math.min(lengthOf(x), lengthOf(y)) > 200 ? 3 : 1,
): number {
  if (lengthOf(x) === 0 || lengthOf(y) === 0) return 0;
  const ends = ([from, to]: Span): Span[] => [
    [from, from + depth],
    [to - depth, to],
  ];
  const edge = [
    ends(y).flatMap((rows) => projections(ink, { x, y: rows }).x),
    ends(x).flatMap((columns) => projections(ink, { x: columns, y }).y),
  ].flat();
  return edge.filter(Boolean).length / edge.length;
}
