/** The cells of a maze, before any wall is opened. */
import { OptionError } from '../option-error.ts';
import { CellsBuilder, OUTSIDE, sideCount, type Cells } from '../play/graph.ts';
import { decodeMask } from './masks/bitmap.ts';
import { maskStencil } from './masks/stencil.ts';
import type { Maze } from './maze.ts';
import { MAZE_LIMITS, type MazeOptions } from './options.ts';
import { shapeStencil } from './shapes/stencil.ts';
import { SHAPE_OUTLINES } from './shapes/table.ts';
import { JOINT, type Stencil } from './stencil.ts';
import { TILING_TABLE } from './tilings/index.ts';
import { DEFAULT_SIZE, type MazeSize, type TilingRule } from './tilings/lattice.ts';
import { UnreachableOptions } from './unreachable-options.ts';

export type Layout = Cells & Pick<Maze, 'size' | 'slots' | 'outline' | 'joints'>;

const LEAST_STENCIL_CELLS = 4;
/** So that the size which a refusal names is not refused for an error in the last digits. */
const NEARLY = 1 - 1e-6;
/** A stencil leaves slots empty, above all a word on rings, but these too take time and memory. */
const SLOTS = { perCell: 40, most: 4 * MAZE_LIMITS.maxCells };

/** Lays out one tiling with one shape or mask, at any size. */
export class Planner {
  /** None for a whole lattice. */
  readonly stencil?: Stencil;
  private readonly options: MazeOptions;
  private readonly tiling: TilingRule;
  private readonly maxCells: number;

  constructor(options: MazeOptions, maxCells: number) {
    const { tiling, shape, mask } = options;
    this.options = options;
    this.tiling = TILING_TABLE[tiling];
    this.maxCells = maxCells;
    const knots = shape === 'circle' && this.tiling.isRound ? undefined : SHAPE_OUTLINES[shape];
    if (mask) this.stencil = maskStencil(decodeMask(mask), tiling === 'square');
    else if (knots) this.stencil = shapeStencil(knots);
  }

  /** At the size that the options give. A stencil's proportions supply a side that they lack. */
  asAsked(): Layout {
    const { options, stencil, tiling } = this;
    const given = tiling.measures.filter((name) => options[name]);
    const asked = Object.fromEntries(given.map((name) => [name, options[name]]));
    if (!stencil) return this.whole({ ...DEFAULT_SIZE, ...asked });
    if (given.length === 0) return this.atScale(stencil.usualScale);

    const unbounded = { ...DEFAULT_SIZE, columns: Infinity, rows: Infinity, ...asked };
    const scale = this.fit(stencil, unbounded);
    const size = { ...this.sizeAt(scale), ...asked };
    const layout = scale >= stencil.leastScale * NEARLY && this.cut(stencil, size);
    if (layout) return layout;
    const { size: enough, count } = this.atScale(Math.max(scale, stencil.leastScale));
    this.checkCount(count, 'at least ');
    const instead = tiling.measures.map((name) => [name, enough[name]] as const);
    const words = instead.map(([name, count]) => `${count} ${name}`).join(' and ');
    const message = `The ${options.mask ? 'mask' : options.shape} is too fine for this size. ${words} would do.`;
    throw new UnreachableOptions('size_too_small', message, Object.fromEntries(instead));
  }

  /** The size that holds the stencil at a scale. With no stencil, the scale is a width. */
  sizeAt(scale: number): MazeSize {
    const { width, height } = this.stencil ?? { width: 1, height: this.aspect };
    return { ...DEFAULT_SIZE, ...this.tiling.sizeFor(width * scale, height * scale) };
  }

  /** About how many cells there are at a scale of 1. They grow with its square. */
  get density(): number {
    return this.stencil?.area ?? this.tiling.lattice(this.sizeAt(50)).count / 50 ** 2;
  }

  /** At that scale, or at the next above it that leaves enough cells. */
  atScale(scale: number): Layout {
    const size = this.sizeAt(scale);
    if (!this.stencil) return this.whole(size);
    return this.cut(this.stencil, size) ?? this.atScale(scale * 1.1);
  }

  checkCount(cells: number, about = ''): void {
    if (cells <= this.maxCells) return;
    const message = `This maze would have ${about}${Math.round(cells)} cells, and the most is ${this.maxCells}.`;
    throw new OptionError('too_many_cells', this.sizeOption, message, this.maxCells);
  }

  private get sizeOption(): string {
    const { options, tiling } = this;
    return tiling.measures.find((name) => options[name]) ?? (options.mask ? 'mask' : 'level');
  }

  private get aspect(): number {
    return this.tiling.isRound ? 1 : (this.options.aspect ?? 100) / 100;
  }

  private fit({ width, height }: Stencil, size: MazeSize): number {
    const lattice = this.tiling.lattice(size);
    return lattice.fit?.(width, height) ?? Math.min(lattice.width / width, lattice.height / height);
  }

  private whole(size: MazeSize): Layout {
    const lattice = this.tiling.lattice(size);
    if (!this.options.level) this.checkCount(lattice.count);
    const slots = new Int32Array(lattice.count);
    for (let slot = 0; slot < slots.length; slot++) slots[slot] = slot;
    return { ...lattice.cells(), size, slots };
  }

  private cut(stencil: Stencil, size: MazeSize): Layout | undefined {
    const lattice = this.tiling.lattice(size);
    const scale = this.fit(stencil, size);
    // A level is sought in the same way whatever the limit, so that it is the same maze.
    const limit = Math.max(this.maxCells, MAZE_LIMITS.maxApiCells);
    const estimate = stencil.area * scale * scale;
    if (estimate > 2 * limit) this.checkCount(estimate, 'about ');
    const mostSlots = Math.min(SLOTS.most, SLOTS.perCell * limit);
    if (lattice.count > mostSlots) {
      const message = `This maze would be cut from ${lattice.count} cells, and the most is ${mostSlots}.`;
      throw new OptionError('too_many_cells', this.sizeOption, message);
    }
    const all = lattice.cells();
    const x = (lattice.width - stencil.width * scale) / 2;
    const y = (lattice.height - stencil.height * scale) / 2;
    const { used, outline } = stencil.cut(all, { x, y, scale });
    const cells = select(all, used);
    return cells.count >= LEAST_STENCIL_CELLS ? { ...cells, size, outline } : undefined;
  }
}

function select(all: Cells, used: Uint8Array): Omit<Layout, 'size'> {
  const cellOf = new Int32Array(all.count).fill(OUTSIDE);
  const slots: number[] = [];
  let mostSides = 0;
  for (let slot = 0; slot < all.count; slot++) {
    if (!used[slot]) continue;
    cellOf[slot] = slots.push(slot) - 1;
    mostSides = Math.max(mostSides, sideCount(all, slot));
  }
  const cells = new CellsBuilder(slots.length, mostSides);
  for (const slot of slots) {
    cells.addCell(all.x[slot], all.y[slot]);
    for (let side = all.firstSide[slot]; side < all.firstSide[slot + 1]; side++) {
      cells.addSide(all.across[side] === OUTSIDE ? OUTSIDE : cellOf[all.across[side]]);
    }
  }
  const joints = slots.filter((slot) => used[slot] === JOINT).map((slot) => cellOf[slot]);
  return { ...cells.finish(), slots: Int32Array.from(slots), joints };
}
