/**
 * A shape is described column by column. The formulas use + - * / and the square root only, which IEEE 754
 * rounds exactly, so every runtime draws the same outline.
 */
interface ShapeRule {
  /** How far down its widest row lies, as a share of the height. */
  readonly waistDepth: number;
  /** The shares of a column left empty above and below. `fromMiddle` is 1 at either side. */
  readonly span: (fromMiddle: number) => readonly [top: number, bottom: number];
}

const arc = (along: number): number => Math.sqrt(Math.max(0, 1 - along * along));

const LOBE_DEPTH = 0.3;
/** Past one half, the lobes overlap, which keeps the cleft between them shallow. */
const LOBE_RADIUS = 0.53;

function heartSpan(fromMiddle: number): [number, number] {
  const lobe = arc((fromMiddle - (1 - LOBE_RADIUS)) / LOBE_RADIUS);
  // A straight line gives the point, and a share of an arc rounds it into the lobes.
  const flank = 0.68 * (1 - fromMiddle) + 0.32 * arc(fromMiddle);
  return [LOBE_DEPTH * (1 - lobe), (1 - LOBE_DEPTH) * (1 - flank)];
}

const mirrored = (margin: number): [number, number] => [margin, margin];

export const SHAPE_TABLE = {
  rectangle: { waistDepth: 0.5, span: () => mirrored(0) },
  circle: { waistDepth: 0.5, span: (fromMiddle) => mirrored((1 - arc(fromMiddle)) / 2) },
  diamond: { waistDepth: 0.5, span: (fromMiddle) => mirrored(fromMiddle / 2) },
  heart: { waistDepth: LOBE_DEPTH, span: heartSpan },
} as const satisfies Record<string, ShapeRule>;

export type Shape = keyof typeof SHAPE_TABLE;
export const SHAPES = Object.keys(SHAPE_TABLE) as readonly Shape[];
