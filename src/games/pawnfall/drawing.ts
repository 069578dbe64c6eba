import { BOARD_METRES, type Point } from '#engine/pawnfall/squares.ts';

/** The picture is in metres, with this much around the board for its letters and numbers. */
export const MARGIN = 4.5;
export const PAWN_RADIUS = 4.9;

/** North is up, but SVG's y runs down. */
export const onPicture = ({ x, y }: Point): Point => ({ x, y: BOARD_METRES - y });
