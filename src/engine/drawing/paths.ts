import type { Position } from '../tiles/schema.ts';

/** Lines and arcs are measured from where the pen stands. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineBy(dx: number, dy: number): void;
  /** At most half a circle: clockwise, or anticlockwise if the radius is negative. */
  arcBy(dx: number, dy: number, radius: number): void;
  close(): void;
}

/** A path is traced when it is needed, so millions of walls are never held in a list. */
export type Path = (pen: Pen) => void;

export const rounded = (value: number): number => Math.round(value * 100) / 100;

/** Millions of small strings are slow to keep, so they are joined a batch at a time. */
const BATCH_LENGTH = 2048;

/** The path as SVG's `d` attribute spells it. */
export function pathData(path: Path): string {
  const batches: string[] = [];
  const parts: string[] = [];
  const add = (part: string): void => {
    if (parts.push(part) === BATCH_LENGTH) batches.push(parts.splice(0).join(''));
  };
  path({
    moveTo: (x, y) => add(`M${rounded(x)} ${rounded(y)}`),
    lineBy(dx, dy) {
      if (dy === 0) add(`h${rounded(dx)}`);
      else add(dx === 0 ? `v${rounded(dy)}` : `l${rounded(dx)} ${rounded(dy)}`);
    },
    arcBy(dx, dy, radius) {
      const size = rounded(Math.abs(radius));
      add(`a${size} ${size} 0 0 ${Number(radius > 0)} ${rounded(dx)} ${rounded(dy)}`);
    },
    close: () => add('z'),
  });
  return batches.concat(parts).join('');
}

/** The reverse of `pathData`, for its own spelling only. */
export function pathOfData(data: string): Path {
  return (pen) => {
    for (const [, command, numbers] of data.matchAll(/([Mhvlaz])([-\d. ]*)/g)) {
      const [first, second, , , sweep, dx, dy] = numbers.split(' ').map(Number);
      if (command === 'M') pen.moveTo(first, second);
      else if (command === 'h') pen.lineBy(first, 0);
      else if (command === 'v') pen.lineBy(0, first);
      else if (command === 'l') pen.lineBy(first, second);
      else if (command === 'a') pen.arcBy(dx, dy, sweep ? first : -first);
      else pen.close();
    }
  };
}

/** SVG path data of one line through the positions, with a point only where it turns. */
export function linePath(positions: readonly Position[]): string {
  const turns = positions.filter((at, index) => {
    if (index === 0 || index === positions.length - 1) return true;
    const [before, after] = [positions[index - 1], positions[index + 1]];
    return at.x - before.x !== after.x - at.x || at.y - before.y !== after.y - at.y;
  });
  return turns.map(({ x, y }, index) => `${index ? 'L' : 'M'}${x} ${y}`).join('');
}

export function rectangle(pen: Pen, x: number, y: number, width: number, height: number): void {
  pen.moveTo(x, y);
  pen.lineBy(width, 0);
  pen.lineBy(0, height);
  pen.lineBy(-width, 0);
  pen.close();
}

export function circles(centres: readonly Position[], radius: number): Path {
  return (pen) => {
    for (const { x, y } of centres) {
      pen.moveTo(x - radius, y);
      pen.arcBy(2 * radius, 0, radius);
      pen.arcBy(-2 * radius, 0, radius);
      pen.close();
    }
  };
}

/** Half a circle on two posts of the length `post`, whose feet are `foot` below the position. */
export function arches(at: readonly Position[], radius: number, foot: number, post: number): Path {
  return (pen) => {
    for (const { x, y } of at) {
      pen.moveTo(x - radius, y + foot);
      pen.lineBy(0, -post);
      pen.arcBy(2 * radius, 0, radius);
      pen.lineBy(0, post);
      pen.close();
    }
  };
}
