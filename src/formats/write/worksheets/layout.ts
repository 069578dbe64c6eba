/** Where things go on a page, in points from its top left. */
import type { Box, Size } from '../../../engine/drawing/drawing.ts';
import type { Paper, PerPage } from './options.ts';

export const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 595.28, height: 841.89 },
  letter: { width: 612, height: 792 },
};

/** Half an inch and a little, which every office printer reaches. */
export const PAGE_MARGIN = 40;
const HEADER_HEIGHT = 66;
const FOOTER_HEIGHT = 20;
const GUTTER = 18;
const LABEL_HEIGHT = 52;
/** Also the QR code's quiet zone. */
const LABEL_GAP = 8;
const COLUMNS: Readonly<Record<PerPage, number>> = { 1: 1, 2: 1, 4: 2, 6: 2 };

/** The room of the maze at `index` on its page, in reading order. */
export function slotOnPage(paper: Paper, perPage: PerPage, index: number): Box {
  const page = PAPER_SIZES[paper];
  const columns = COLUMNS[perPage];
  const rows = perPage / columns;
  const across = (page.width - 2 * PAGE_MARGIN + GUTTER) / columns;
  const down = (page.height - 2 * PAGE_MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT + GUTTER) / rows;
  return {
    x: PAGE_MARGIN + (index % columns) * across,
    y: PAGE_MARGIN + HEADER_HEIGHT + Math.floor(index / columns) * down,
    width: across - GUTTER,
    height: down - GUTTER,
  };
}

/** The largest box of a picture's proportions, at the top of a slot and in its middle. */
export function fitted(picture: Size, slot: Box): Box {
  const scale = Math.min(slot.width / picture.width, slot.height / picture.height);
  const [width, height] = [picture.width * scale, picture.height * scale];
  return { x: slot.x + (slot.width - width) / 2, y: slot.y, width, height };
}

export interface Arrangement {
  readonly picture: Box;
  /** The top left of the number and caption. */
  readonly label: { readonly x: number; readonly y: number };
  readonly code: Box;
}

/** Puts label and QR code above the maze or to its right, whichever leaves the maze larger. */
export function arrange(picture: Size, codeSide: number, slot: Box): Arrangement {
  const strip = codeSide + LABEL_GAP;
  const square = { width: codeSide, height: codeSide };
  const below = fitted(picture, { ...slot, y: slot.y + strip, height: slot.height - strip });
  const beside = fitted(picture, { ...slot, width: slot.width - strip });
  if (below.width >= beside.width) {
    const code = { x: slot.x + slot.width - codeSide - LABEL_GAP, y: slot.y, ...square };
    const label = { x: slot.x + LABEL_GAP, y: slot.y + codeSide - LABEL_HEIGHT };
    return { picture: below, label, code };
  }
  const x = beside.x + beside.width + LABEL_GAP;
  const code = { x, y: slot.y + LABEL_HEIGHT + LABEL_GAP, ...square };
  return { picture: beside, label: { x, y: slot.y }, code };
}
