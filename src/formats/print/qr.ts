import { encode } from 'uqr';
import type { Box } from '#engine/drawing/drawing.ts';
import { pathData, rectangle } from '#engine/drawing/paths.ts';
import { BLACK, type Item } from './sheet.ts';

/** What the largest code holds. */
const MAX_LINK_LENGTH = 2953;
/** A longer link has less correction of errors, to keep its code small. */
const SHORT_LINK_LENGTH = 200;
const LEAST_SIDE = 54;
/** 0.42 mm, or five dots of a 300 dpi printer. */
const LEAST_MODULE_SIDE = 1.2;

export interface QrCode {
  /** In points. */
  readonly side: number;
  readonly drawIn: (box: Box) => Item[];
}

/** Nothing, if a code that can be scanned would be larger than `mostSide`. */
export function qrCode(url: string, mostSide: number): QrCode | undefined {
  if (url.length > MAX_LINK_LENGTH) return undefined;
  const { data, size } = encode(url, {
    ecc: url.length > SHORT_LINK_LENGTH ? 'L' : 'M',
    border: 0,
  });
  const side = Math.max(LEAST_SIDE, size * LEAST_MODULE_SIDE);
  if (side > Math.max(LEAST_SIDE, mostSide)) return undefined;
  const darkRuns = pathData((pen) => {
    for (const [y, row] of data.entries()) {
      for (const run of row.map(Number).join('').matchAll(/1+/g))
        rectangle(pen, run.index - 0.5, y - 0.5, run[0].length, 1);
    }
  });
  const shapes = [{ data: darkRuns, fill: BLACK }];
  const view = { x: -0.5, y: -0.5, width: size, height: size };
  return {
    side,
    drawIn: (box) => [
      { kind: 'figure', shapes, view, box },
      { kind: 'link', url, box },
    ],
  };
}
