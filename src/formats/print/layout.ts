/** Where things go on a page, in points from its top left. */
import type { Box, Size } from '#engine/drawing/drawing.ts';
import { leastInsideMargin } from './press.ts';
import { PAPER_SIZES, type PageSettings, type PerPage } from './settings.ts';
import { POINTS_PER_MM } from './sheet.ts';

/** On A4: half an inch and a little, which every office printer reaches. */
const MARGIN = 40;
const SLOT_GAP = 20;
/** Type and margins shrink with the paper, but not below this share. */
const LEAST_SCALE = 0.82;

export function sheetSize({ paper, landscape }: PageSettings): Size {
  const { width, height } = PAPER_SIZES[paper];
  return landscape ? { width: height, height: width } : { width, height };
}

export function typeScale({ paper }: PageSettings): number {
  return Math.min(1, Math.max(LEAST_SCALE, PAPER_SIZES[paper].width / PAPER_SIZES.a4.width));
}

/** Page 1 of a book is a right-hand page, which is bound on its left. */
export const isRightHand = (pageNumber: number): boolean => pageNumber % 2 === 1;

/** All that lies within the margins. */
export function printArea(
  settings: PageSettings,
  page: { number: number; pageCount: number },
): Box {
  const { width, height } = sheetSize(settings);
  const margin = MARGIN * typeScale(settings);
  const gutter = settings.book
    ? Math.max(settings.gutter * POINTS_PER_MM, leastInsideMargin(page.pageCount) - margin)
    : 0;
  return {
    x: margin + (isRightHand(page.number) ? gutter : 0),
    y: margin,
    width: width - 2 * margin - gutter,
    height: height - 2 * margin,
  };
}

export const fittingScale = (picture: Size, room: Size): number =>
  Math.min(room.width / picture.width, room.height / picture.height);

/** The room of each maze in reading order, in the grid that shows a `typical` one largest. */
export function slotsIn(area: Box, perPage: PerPage, typical: Size): Box[] {
  const grids = [1, 2, 3, perPage]
    .filter((columns) => perPage % columns === 0)
    .map((columns) => ({
      columns,
      width: (area.width + SLOT_GAP) / columns - SLOT_GAP,
      height: ((area.height + SLOT_GAP) * columns) / perPage - SLOT_GAP,
    }));
  const [{ columns, width, height }] = grids.sort(
    (one, other) => fittingScale(typical, other) - fittingScale(typical, one),
  );
  return Array.from({ length: perPage }, (_, index) => ({
    x: area.x + (index % columns) * (width + SLOT_GAP),
    y: area.y + Math.floor(index / columns) * (height + SLOT_GAP),
    width,
    height,
  }));
}

export function inset(box: Box, { top = 0, right = 0, bottom = 0 }): Box {
  return { x: box.x, y: box.y + top, width: box.width - right, height: box.height - top - bottom };
}

export function boxAround(x: number, y: number, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function union(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  return { x, y, width, height: Math.max(...boxes.map((box) => box.y + box.height)) - y };
}

export function overlap(one: Box, other: Box): boolean {
  return (
    one.x < other.x + other.width &&
    other.x < one.x + one.width &&
    one.y < other.y + other.height &&
    other.y < one.y + one.height
  );
}

export function scaled({ x, y, width, height }: Box, scale: number): Box {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

export function within(least: number, value: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}
