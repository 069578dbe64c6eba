/** The rules of print on demand, as Amazon KDP has them. Lengths are in points. */
import { OptionError } from '#engine/option-error.ts';
import type { Item, Sheet } from './sheet.ts';

const INCH = 72;

export const PRESS = {
  leastPages: 24,
  leastLine: 0.75,
  leastType: 7,
  bleed: 0.125 * INCH,
  /** The thickness of a page, by the paper's colour. */
  leaf: { white: 0.002252 * INCH, cream: 0.0025 * INCH },
  spineText: { leastPages: 80, clearance: 0.0625 * INCH },
  /** At the lower right of the back cover. */
  barcode: { width: 2 * INCH, height: 1.2 * INCH, margin: 0.25 * INCH },
};

/** A thicker book opens less far. */
export function leastInsideMargin(pageCount: number): number {
  if (pageCount <= 150) return 0.375 * INCH;
  return (pageCount <= 300 ? 0.5 : 0.625) * INCH;
}

/** With no link and no line too thin. Type that would be too small is refused. */
export function forPress({ size, items }: Sheet): Sheet {
  const fit = (item: Item): Item[] => {
    if (item.kind === 'link') return [];
    if (item.kind === 'text') {
      if (item.size >= PRESS.leastType) return [item];
      const message = `In a book, type must be at least ${PRESS.leastType} points, and "${item.text}" has no room for that. Shorten it, or put fewer mazes on a page.`;
      throw new OptionError('invalid_option', 'book', message);
    }
    // A little over, so that no rounding brings it under.
    const least = (1.01 * PRESS.leastLine * item.view.width) / item.box.width;
    const shapes = item.shapes.map((shape) =>
      shape.stroke ? { ...shape, lineWidth: Math.max(least, shape.lineWidth ?? 0) } : shape,
    );
    return [{ ...item, shapes }];
  };
  return { size, items: items.flatMap(fit) };
}
