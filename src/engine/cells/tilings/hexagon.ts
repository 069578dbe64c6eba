import { CellsBuilder, OUTSIDE } from '#engine/play/graph.ts';
import { wholeSide, type TilingRule } from './lattice.ts';

/** A hexagon is 1 high and four of these wide, and its column is three of them from the next. */
const HALF_SIDE = Math.sqrt(3) / 6;
/** From the left end of the top side: across in half sides, and down in half heights. */
const CORNERS_ACROSS = [1, 3, 4, 3, 1, 0];
const CORNERS_DOWN = [0, 0, 1, 2, 2, 1];

/** Hexagons with flat tops. Every second column lies half a cell lower. */
export const hexagon: TilingRule = {
  measures: ['columns', 'rows'],
  sizeFor: (width, height) => ({
    columns: wholeSide((width / HALF_SIDE - 1) / 3),
    rows: wholeSide(height - 0.5),
  }),
  lattice: ({ columns, rows }) => ({
    count: columns * rows,
    width: (3 * columns + 1) * HALF_SIDE,
    height: rows + 0.5,
    cells() {
      const cells = new CellsBuilder(columns * rows, 6);
      const slotAt = (column: number, row: number): number =>
        column >= 0 && column < columns && row >= 0 && row < rows
          ? row * columns + column
          : OUTSIDE;
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const drop = column % 2;
          cells.addCell((3 * column + 2) * HALF_SIDE, row + (1 + drop) / 2);
          cells.addSide(slotAt(column, row - 1));
          cells.addSide(slotAt(column + 1, row + drop - 1));
          cells.addSide(slotAt(column + 1, row + drop));
          cells.addSide(slotAt(column, row + 1));
          cells.addSide(slotAt(column - 1, row + drop));
          cells.addSide(slotAt(column - 1, row + drop - 1));
        }
      }
      return cells.finish();
    },
    corner(slot, nth) {
      const column = slot % columns;
      return {
        x: (3 * column + CORNERS_ACROSS[nth]) * HALF_SIDE,
        y: Math.floor(slot / columns) + ((column % 2) + CORNERS_DOWN[nth]) / 2,
      };
    },
  }),
};
