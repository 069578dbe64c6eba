/** What shows where a maze begins and ends: arrows, rings, words and pictures. */
import { INKS, type Box, type Drawing } from '#engine/drawing/drawing.ts';
import { circles, pathData } from '#engine/drawing/paths.ts';
import { shifted } from '#engine/drawing/tracer.ts';
import type { Position } from '#engine/tiles/schema.ts';
import { pictureBadge, placeBeyond, pointsOn, wordBadge, type Badge } from './badges.ts';
import { boxAround, overlap, scaled, union, within } from './layout.ts';
import type { PicturePair } from './pictures/brush.ts';
import type { End, Printable } from './printable.ts';
import type { Shape } from './sheet.ts';

type Role = 'start' | 'door';

/** With neither, the ends have only arrows and rings. */
export interface MarkStyle {
  readonly words?: Readonly<Record<Role, string>>;
  readonly pictures?: PicturePair;
}

const COLOURS: Readonly<Record<Role, string>> = { start: INKS.solution, door: INKS.doors };
/** In points. */
const LEAST_RING = 2.2;
/** More doors than this get only arrows. */
const MOST_BADGES = 12;
const WALL_SAMPLES_A_SIDE = 120;

interface Marked {
  readonly shapes: Shape[];
  readonly badges: { readonly badge: Badge; readonly place: Box }[];
  /** Of the maze and all its marks. */
  readonly extent: Box;
}

/** Marks the ends of a puzzle. It works in points, with the drawing's origin. */
export class Marker {
  private readonly ends: Printable['ends'];
  private readonly corridor: number;
  private readonly bounds: Box;
  private readonly style: MarkStyle;
  private readonly wallPoints: readonly Position[];
  /** The side of a square as large as the room, which the marks are measured against. */
  private readonly span: number;

  constructor({ ends, corridor = 1 }: Printable, drawing: Drawing, room: Box, style: MarkStyle) {
    const { width, height } = drawing.box;
    this.ends = ends;
    this.corridor = corridor;
    this.bounds = drawing.box;
    this.style = style;
    this.span = Math.sqrt(room.width * room.height);
    const spacing = Math.max(width, height) / WALL_SAMPLES_A_SIDE;
    const walls = drawing.layers.filter(({ name }) => name === 'walls');
    this.wallPoints = walls.flatMap(({ path }) => pointsOn(path, spacing));
  }

  /** `wall` is the most that a wall can be wide. */
  at(scale: number, wall: number): Marked {
    const { ends, style, span } = this;
    const length = within(7, 0.55 * this.corridor * scale, Math.max(7, span / 22));
    const shapes: Shape[] = [];
    const badges: Marked['badges'] = [];
    const maze = scaled(this.bounds, scale);
    const middle = { x: maze.x + maze.width / 2, y: maze.y + maze.height / 2 };
    let extent = boxAround(middle.x, middle.y, {
      width: maze.width + wall,
      height: maze.height + wall,
    });
    if (!ends) return { shapes, badges, extent };
    const isTaken = (box: Box): boolean => this.hasWallIn(scaled(box, 1 / scale));

    const mark = (end: End, role: Role): void => {
      const at = { x: end.x * scale, y: end.y * scale };
      const room = end.room * scale;
      if (end.facing) {
        const [near, far] = [
          shifted(at, end.facing, 0.1 * length),
          shifted(at, end.facing, 1.1 * length),
        ];
        shapes.push(role === 'start' ? arrow(far, near, role) : arrow(near, far, role));
        const breadth = { width: 0.8 * length, height: 0.8 * length };
        const badge =
          role === 'start' || ends.doors.length <= MOST_BADGES
            ? this.badgeOf(role, scale, ends.doors.length)
            : undefined;
        const place =
          badge && placeBeyond(shifted(far, end.facing, 0.1 * length), end.facing, badge, isTaken);
        if (place && !badges.some((other) => overlap(other.place, place)))
          badges.push({ badge, place });
        extent = union([extent, boxAround(far.x, far.y, breadth), place ?? extent]);
      } else if (style.pictures) {
        const badge = pictureBadge(style.pictures[role], room);
        badges.push({ badge, place: boxAround(at.x, at.y, badge) });
      } else {
        shapes.push(...ring(at, within(LEAST_RING, 0.3 * room, 12), role));
      }
    };
    mark(ends.start, 'start');
    for (const door of ends.doors) mark(door, 'door');
    return { shapes, badges, extent };
  }

  private badgeOf(role: Role, scale: number, doorCount: number): Badge | undefined {
    const { pictures, words } = this.style;
    const { span } = this;
    // The wider the corridors, the younger the child, and the larger the marks.
    const corridor = this.corridor * scale;
    const least = span / (doorCount > 1 ? 16 : 11);
    if (pictures) return pictureBadge(pictures[role], within(least, 1.3 * corridor, span / 6.5));
    const size = Math.max(8, within(span / 52, corridor / 3, span / 34));
    return words?.[role] ? wordBadge(words[role], size, COLOURS[role]) : undefined;
  }

  private hasWallIn({ x, y, width, height }: Box): boolean {
    return this.wallPoints.some(
      (at) => at.x > x && at.x < x + width && at.y > y && at.y < y + height,
    );
  }
}

function arrow(tail: Position, tip: Position, role: Role): Shape {
  const along = { x: tip.x - tail.x, y: tip.y - tail.y };
  const across = { x: -along.y, y: along.x };
  const neck = shifted(tip, along, -0.36);
  const point = ({ x, y }: Position): string => `${x.toFixed(2)} ${y.toFixed(2)}`;
  const barbs = [shifted(neck, across, 0.3), tip, shifted(neck, across, -0.3)].map(point).join('L');
  const lineWidth = 0.13 * Math.hypot(along.x, along.y);
  return { data: `M${point(tail)}L${point(tip)}M${barbs}`, stroke: COLOURS[role], lineWidth };
}

/** A start inside the maze is a ring, and a door there is a ring with a dot. */
function ring(at: Position, radius: number, role: Role): Shape[] {
  const outer = {
    data: pathData(circles([at], radius)),
    stroke: COLOURS[role],
    lineWidth: 0.3 * radius,
  };
  if (role === 'start') return [{ ...outer, lineWidth: 0.5 * radius }];
  return [outer, { data: pathData(circles([at], 0.5 * radius)), fill: COLOURS[role] }];
}
