/** All that the pages know of a maze. Whatever can be drawn can be printed. */
import type { Drawing, Size } from '#engine/drawing/drawing.ts';
import type { Position } from '#engine/tiles/schema.ts';

/** A start or a door, in the units of the drawing. */
export interface End extends Position {
  /** Outwards and 1 long, if it is a gap in the outer wall. */
  readonly facing?: Position;
  /** The side of the square that is free there. */
  readonly room: number;
}

export interface Printable {
  readonly drawing: Drawing;
  /** The same with its solution. */
  readonly answer: Drawing;
  /** With these the page adds arrows, words or pictures. Without, the drawing has its own marks. */
  readonly ends?: { readonly start: End; readonly doors: readonly End[] };
  /** From the middle of one wall to that of the other. It is 1 unless it is given. */
  readonly corridor?: number;
  /** The path that its QR code plays. */
  readonly link?: string;
  /** These two stand unless the teacher has given others. */
  readonly caption?: string;
  readonly instruction?: string;
  readonly level?: number;
  readonly steps?: number;
  /** Such as "21 × 15". */
  readonly size?: string;
  /** The pupil whose sheet it is. */
  readonly name?: string;
  /** How it differs from what was asked for. */
  readonly note?: string;
}

export interface PrintableSet {
  readonly count: number;
  /** What makes the set again. It is printed on the last page. */
  readonly seed?: string;
  /** The proportions of a usual puzzle, by which a page is divided. Square unless it is given. */
  readonly typical?: Size;
  /** How fine a puzzle will be, as a level from 1 to 20. Finer answers get more room. */
  readonly finenessAt: (index: number) => number;
  /** Each is made when a page needs it. `room` is about what it will have there, in points. */
  readonly puzzles: (
    room: Size,
  ) => IterableIterator<Printable, void> | AsyncIterableIterator<Printable, void>;
}
