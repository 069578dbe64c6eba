import { CellsBuilder, OUTSIDE } from '#engine/play/graph.ts';
import { wholeSide, type TilingRule } from './lattice.ts';

/** With this, a triangle has about the area of a square cell. */
const HALF_SIDE = 0.75;
const HEIGHT = HALF_SIDE * Math.sqrt(3);
/** From the start of the level side: across in half sides, and down in rows. */
const POINTING_UP = { across: [2, 0, 1], down: [1, 1, 0] };
const POINTING_DOWN = { across: [0, 2, 1], down: [0, 0, 1] };

const pointsUp = (column: number, row: number): boolean => (column + row) % 2 === 0;

/** Rows of triangles that point up and down in turn. Each triangle counts as a column. */
export const triangle: TilingRule = {
  measures: ['columns', 'rows'],
  sizeFor: (width, height) => ({
    columns: wholeSide(width / HALF_SIDE - 1),
    rows: wholeSide(height / HEIGHT),
  }),
  lattice: ({ columns, rows }) => ({
    count: columns * rows,
    width: (columns + 1) * HALF_SIDE,
    height: rows * HEIGHT,
    cells() {
      const cells = new CellsBuilder(columns * rows, 3);
      for (let row = 0, slot = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++, slot++) {
          const left = column > 0 ? slot - 1 : OUTSIDE;
          const right = column < columns - 1 ? slot + 1 : OUTSIDE;
          const isUp = pointsUp(column, row);
          cells.addCell((column + 1) * HALF_SIDE, (row + (isUp ? 2 : 1) / 3) * HEIGHT);
          if (isUp) cells.addSide(row < rows - 1 ? slot + columns : OUTSIDE);
          else cells.addSide(row > 0 ? slot - columns : OUTSIDE);
          cells.addSide(isUp ? left : right);
          cells.addSide(isUp ? right : left);
        }
      }
      return cells.finish();
    },
    corner(slot, nth) {
      const column = slot % columns;
      const row = Math.floor(slot / columns);
      const { across, down } = pointsUp(column, row) ? POINTING_UP : POINTING_DOWN;
      return { x: (column + across[nth]) * HALF_SIDE, y: (row + down[nth]) * HEIGHT };
    },
  }),
};
