/** A maze with its marks, as large as its room allows. */
import { INKS, type Box } from '#engine/drawing/drawing.ts';
import { pathData } from '#engine/drawing/paths.ts';
import { OptionError } from '#engine/option-error.ts';
import { boxAround, fittingScale, scaled, within } from './layout.ts';
import { Marker, type MarkStyle } from './marks.ts';
import type { Plot } from './plot.ts';
import { POINTS_PER_MM, type Item, type Shape } from './sheet.ts';

interface MazeStyle extends MarkStyle {
  /** In millimetres. */
  readonly wall?: number;
}

export interface MazeFigure {
  readonly items: Item[];
  readonly box: Box;
  /** Points to a unit of the plot. */
  readonly scale: number;
  /** Pictures give way to words where a cell is too small to hold one. */
  readonly hasPictures: boolean;
}

/** In points. */
const WALL_WIDTH = { least: 0.3, most: 4 };
const ROUTE_WIDTH = { least: 1.3, most: 3.5, share: 0.34 };
const LEAST_PICTURE = 15;
/** Of a corridor. */
const MOST_WALL_SHARE = 0.5;
/** Of a wall's usual width. An answer's are fine, so that its route stands out in one ink too. */
const WALL_SHARES = { answer: 0.55, inMask: 0.65, roundMask: 1.35 };
const SHRINKING = 0.985;

export function mazeFigure(plot: Plot, room: Box, style: MazeStyle): MazeFigure {
  const { bounds } = plot;
  const largest = fittingScale(bounds, room);
  const ends = [plot.start, ...plot.doors];
  const holdsPictures = ends.every((end) => end.facing ?? end.room * largest >= LEAST_PICTURE);
  const marker = new Marker(plot, room, {
    ...style,
    pictures: holdsPictures ? style.pictures : undefined,
  });

  // Marks keep their size as the maze shrinks, and may have to move, so the fit is found by trying.
  const widestWall = Math.max(
    WALL_SHARES.roundMask * WALL_WIDTH.most,
    (style.wall ?? 0) * POINTS_PER_MM,
  );
  let scale = largest;
  let marked = marker.at(scale, widestWall);
  while (fittingScale(marked.extent, room) < 1 && scale > largest / 2) {
    marked = marker.at((scale *= SHRINKING), widestWall);
  }

  const { extent, badges, shapes } = marked;

  const box = boxAround(room.x + room.width / 2, room.y + room.height / 2, extent);
  const onPage = (at: Box): Box => ({
    ...at,
    x: at.x + box.x - extent.x,
    y: at.y + box.y - extent.y,
  });

  const items: Item[] = [
    { kind: 'figure', shapes: shapesOf(plot, scale, style), view: scaled(extent, 1 / scale), box },
    { kind: 'figure', shapes, view: extent, box },
    ...badges.map(({ badge, place }) => badge.drawIn(onPage(place))),
  ];
  return { items, box, scale, hasPictures: holdsPictures && style.pictures !== undefined };
}

/** In the plot's units. */
function shapesOf({ layers, rim, corridor }: Plot, scale: number, style: MazeStyle): Shape[] {
  const isAnswer = layers.some(({ name }) => name === 'solution');
  return layers.flatMap(({ name, path, lineWidth }): Shape[] => {
    const data = pathData(path);
    if (!lineWidth) return [{ data, fill: INKS[name] }];
    if (name === 'tint') return [{ data, stroke: INKS.tint, lineWidth }];
    if (name === 'solution') {
      const points = within(
        ROUTE_WIDTH.least,
        ROUTE_WIDTH.share * corridor * scale,
        ROUTE_WIDTH.most,
      );
      return [{ data, stroke: INKS[name], lineWidth: points / scale }];
    }
    const usual = lineWidth * scale * (isAnswer ? WALL_SHARES.answer : 1);
    const width = wallWidth(usual, corridor * scale, style.wall) / scale;
    if (!rim) return [{ data, stroke: INKS.walls, lineWidth: width }];
    const [inner, outer] = style.wall ? [1, 1] : [WALL_SHARES.inMask, WALL_SHARES.roundMask];
    return [
      { data, stroke: INKS.walls, lineWidth: inner * width },
      { data: pathData(rim), stroke: INKS.walls, lineWidth: outer * width },
    ];
  });
}

function wallWidth(usual: number, corridor: number, asked?: number): number {
  if (asked === undefined) return within(WALL_WIDTH.least, usual, WALL_WIDTH.most);
  const most = Math.floor((10 * MOST_WALL_SHARE * corridor) / POINTS_PER_MM) / 10;
  if (asked <= most) return asked * POINTS_PER_MM;
  const message = `wall must be at most ${most} mm, or it would choke a maze of this set.`;
  throw new OptionError('invalid_option', 'wall', message, most);
}
