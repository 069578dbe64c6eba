/** A maze with its marks, as large as its room allows. */
import { INKS, type Box, type Drawing } from '#engine/drawing/drawing.ts';
import { pathData } from '#engine/drawing/paths.ts';
import { OptionError } from '#engine/option-error.ts';
import { setText } from './font.ts';
import { boxAround, fittingScale, scaled, within } from './layout.ts';
import { Marker, type MarkStyle } from './marks.ts';
import type { Printable } from './printable.ts';
import { POINTS_PER_MM, type Item, type Shape } from './sheet.ts';

interface MazeStyle extends MarkStyle {
  /** In millimetres. */
  readonly wall?: number;
}

export interface MazeFigure {
  readonly items: Item[];
  readonly box: Box;
  /** Points to a unit of the drawing. */
  readonly scale: number;
  /** Pictures give way to words where a cell is too small to hold one. */
  readonly hasPictures: boolean;
}

/** In points. */
const WALL_WIDTH = { least: 0.3, most: 4.5 };
const ROUTE_WIDTH = { least: 1.3, most: 3.5, share: 0.34 };
const LEAST_PICTURE = 15;
/** Of a corridor. */
const MOST_WALL_SHARE = 0.5;
/** Of a wall's usual width. An answer's are fine, so that its route stands out in one ink too. */
const ANSWER_WALL_SHARE = 0.55;
const SHRINKING = 0.985;

/** `drawing` is the puzzle's own or its answer. */
export function mazeFigure(
  puzzle: Printable,
  drawing: Drawing,
  room: Box,
  style: MazeStyle,
): MazeFigure {
  const bounds = drawing.box;
  const largest = fittingScale(bounds, room);
  const ends = puzzle.ends ? [puzzle.ends.start, ...puzzle.ends.doors] : [];
  const holdsPictures =
    ends.length > 0 && ends.every((end) => end.facing ?? end.room * largest >= LEAST_PICTURE);
  const marker = new Marker(puzzle, drawing, room, {
    ...style,
    pictures: holdsPictures ? style.pictures : undefined,
  });

  // Marks keep their size as the maze shrinks, and may have to move, so the fit is found by trying.
  const widestWall = Math.max(WALL_WIDTH.most, (style.wall ?? 0) * POINTS_PER_MM);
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
    {
      kind: 'figure',
      shapes: shapesOf(drawing, puzzle.corridor ?? 1, scale, style),
      view: scaled(extent, 1 / scale),
      box,
    },
    { kind: 'figure', shapes, view: extent, box },
    ...badges.map(({ badge, place }) => badge.drawIn(onPage(place))),
    ...(drawing.texts ?? []).map(({ text, size, maxWidth, ...at }) => {
      const { x, y } = onPage(scaled({ ...at, width: 0, height: 0 }, scale));
      return setText(text, x, y, {
        size: size * scale,
        maxWidth: maxWidth * scale,
        colour: INKS.walls,
        align: 0.5,
      });
    }),
  ];
  return { items, box, scale, hasPictures: holdsPictures && style.pictures !== undefined };
}

/** In the drawing's units. */
function shapesOf({ layers }: Drawing, corridor: number, scale: number, style: MazeStyle): Shape[] {
  const isAnswer = layers.some(({ name }) => name === 'solution');
  return layers.flatMap(({ name, path, lineWidth }): Shape[] => {
    const data = pathData(path);
    if (!lineWidth) return [{ data, fill: INKS[name] }];
    if (name === 'solution') {
      const points = within(
        ROUTE_WIDTH.least,
        ROUTE_WIDTH.share * corridor * scale,
        ROUTE_WIDTH.most,
      );
      return [{ data, stroke: INKS[name], lineWidth: points / scale }];
    }
    if (name !== 'walls') return [{ data, stroke: INKS[name], lineWidth }];
    const usual = lineWidth * scale * (isAnswer ? ANSWER_WALL_SHARE : 1);
    return [
      {
        data,
        stroke: INKS.walls,
        lineWidth: wallWidth(usual, corridor * scale, style.wall) / scale,
      },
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
