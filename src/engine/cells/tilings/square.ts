import { CellsBuilder, OUTSIDE } from '#engine/play/graph.ts';
import { wholeSide, type TilingRule } from './lattice.ts';

/** The order of a square's sides. */
export const [NORTH, EAST, SOUTH, WEST] = [0, 1, 2, 3];

export const square: TilingRule = {
  measures: ['columns', 'rows'],
  canWeave: true,
  sizeFor: (width, height) => ({ columns: wholeSide(width), rows: wholeSide(height) }),
  lattice: ({ columns, rows }) => ({
    count: columns * rows,
    width: columns,
    height: rows,
    cells() {
      const cells = new CellsBuilder(columns * rows, 4);
      for (let row = 0, slot = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++, slot++) {
          cells.addCell(column + 0.5, row + 0.5);
          cells.addSide(row > 0 ? slot - columns : OUTSIDE);
          cells.addSide(column < columns - 1 ? slot + 1 : OUTSIDE);
          cells.addSide(row < rows - 1 ? slot + columns : OUTSIDE);
          cells.addSide(column > 0 ? slot - 1 : OUTSIDE);
        }
      }
      return cells.finish();
    },
    corner: (slot, nth) => ({
      x: (slot % columns) + Number(nth === EAST || nth === SOUTH),
      y: Math.floor(slot / columns) + Number(nth === SOUTH || nth === WEST),
    }),
  }),
};
