/** A picture of a maze on a square grid. Its symbols are `dark`, `light` and the names of colours. */
import { positionOf } from '#engine/tiles/schema.ts';
import { DOOR, START, WALL } from '#engine/tiles/tiles.ts';
import { checkedGrid, isPlainlyNoGrid } from '#formats/pictures/checked-grid.ts';
import { colourMarks } from '#formats/pictures/colour-marks.ts';
import type { Fit } from '#formats/pictures/fit.ts';
import { hasOurDoors, readOwnPng } from '#formats/pictures/own-png.ts';
import type { Pixels } from '#formats/pictures/pixels.ts';
import { DARK, GREEN, LIGHT, RED, TONE_NAMES, tonesOf } from '#formats/pictures/tones.ts';
import { surveyed } from '#formats/pictures/trace/survey.ts';
import { formatCount, formatList } from '#formats/words.ts';
import { advised } from '../advice.ts';
import { quote, SchemaError } from '../error.ts';
import type { PictureFamily, RawSchema, Warning } from '../family.ts';
import { borderGaps } from '../gaps.ts';
import { gives, textsOf, type Legend, type Role } from '../legend.ts';
import { requireSize, type ReadLimits } from '../limits.ts';

const OTHER_NAMES: Partial<Record<string, string>> = { black: 'dark', white: 'light' };
/** More spots of one colour are a dotted route, or things to collect. */
const MAX_GUESSED_DOORS = 8;
const NO_GRID =
  'This picture has no clean square grid to read tiles from. To trace a photo or a maze of any other shape, use the Solve page or the `solve` command.';

export const picture: PictureFamily = { label: 'a picture', readPixels };

function readPixels(pixels: Pixels, legend: Legend, limits: ReadLimits): RawSchema {
  const own = readOwnPng(pixels);
  if (own) return rawOf(own, pixels, limits);
  const seen = surveyed(pixels);
  if (isPlainlyNoGrid(seen)) throw new SchemaError('bad_picture', NO_GRID);
  const tones = tonesOf(pixels);
  if (!tones)
    throw new SchemaError('bad_picture', 'This picture is all of one shade, and has no maze.');

  const isGuessed = !gives(legend, 'wall', 'floor');
  const { fit, wallTones, isChecked } = checkedGrid(
    seen,
    tones,
    isGuessed ? undefined : namedWalls(legend),
  );
  if (!fit) throw new SchemaError('bad_picture', NO_GRID);
  const raw = rawOf(fit, pixels, limits);
  if (isGuessed && wallTones.includes(LIGHT)) {
    const message = 'The light lines were read as the walls.';
    raw.warnings.push({ code: 'doubtful_walls', ...advised(message, { wall: ['dark'] }) });
  }
  if (isGuessed && !isChecked && hasThickOuterWall(fit)) {
    const message = 'The outer wall is thick, so it may be a dark ground round light walls.';
    raw.warnings.push({ code: 'doubtful_walls', ...advised(message, { wall: ['light'] }) });
  }
  if (!fit.isWalled) {
    const message =
      'The maze has no outer wall, so any margin round it may have been read as floor.';
    raw.warnings.push({ code: 'doubtful_walls', message });
  }

  const marks = colourMarks(tones, fit, wallTones);
  const toneAt = new Map([...marks].flatMap(([tone, tiles]) => tiles.map((tile) => [tile, tone])));
  for (const tone of tonesIn(legend, 'floor')) marks.delete(tone);
  // A grey ring or a black dot, beside marks of one colour, is the other mark.
  const isDot = fit.unclear.length === 1 && fit.grid.tiles[fit.unclear[0]] !== WALL;
  if (marks.size === 1 && isDot) marks.set(DARK, fit.unclear);
  // Most pictures have a green start, but ours have green doors.
  const isOurs = marks.has(GREEN) && !gives(legend, 'startMark', 'doorMark') && hasOurDoors(pixels);
  const areEndsGiven =
    gives(legend, 'startMark', 'doorMark') || ('doors' in legend && !!legend.doors);
  if (!isOurs && !areEndsGiven && hasSpareEnds(fit, marks)) {
    const message =
      'There are more gaps or marks than a start and a door, so the ends are a guess. Check them.';
    raw.warnings.push({ code: 'doubtful_ends', message });
  }
  raw.warnings.push(...placeMarks(fit, marks, isOurs ? { doorMark: 'green' } : legend));
  const paper = wallTones.includes(LIGHT) ? DARK : LIGHT;
  const isWall = fit.grid.tiles.map((tile) => Number(tile === WALL));
  const symbolAt: RawSchema['symbolAt'] = ({ x, y }) => {
    const tile = y * fit.grid.width + x;
    return TONE_NAMES[toneAt.get(tile) ?? (isWall[tile] ? wallTones[0] : paper)];
  };
  return { ...raw, symbolAt };
}

function namedWalls(legend: Legend): number[] {
  const other = tonesIn(legend, 'floor').includes(DARK) ? LIGHT : DARK;
  return gives(legend, 'wall') ? tonesIn(legend, 'wall') : [other];
}

/** A margin that was taken for wall fills the second row and column too. */
function hasThickOuterWall({ grid: { width, tiles } }: Fit): boolean {
  return tiles.every(
    (tile, at) => tile === WALL || (at % width !== 1 && Math.floor(at / width) !== 1),
  );
}

function rawOf(fit: Fit, { width, height }: Pixels, limits: ReadLimits): RawSchema {
  const { grid, columns, rows, isLineDrawing, unclear } = fit;
  requireSize(grid.width, grid.height, limits);
  const warnings: Warning[] = unclear.slice(0, 1).map((tile) => {
    const { x, y } = positionOf(tile, grid.width);
    const message = `${formatCount(unclear.length, 'tile is', 'tiles are')} neither clearly wall nor floor, from x ${x}, y ${y}. Check how it was read.`;
    return { code: 'unclear_tiles', message };
  });
  const found = { width, height, columns, rows };
  return { grid, warnings, locate: () => undefined, isLineDrawing, picture: found };
}

function tonesIn(legend: Legend, role: Role): number[] {
  return textsOf(legend[role])
    .flatMap((text) => text.toLowerCase().split(/[\s,]+/))
    .map((name) => {
      const tone = TONE_NAMES.findIndex((other) => other === (OTHER_NAMES[name] ?? name));
      if (tone >= 0) return tone;
      const message = `${quote(name)} is no symbol of a picture. Those are ${formatList(TONE_NAMES)}.`;
      throw new SchemaError('bad_legend', message);
    });
}

/** Green beside red says which ends are meant. Other spots may be coins or a cartoon. */
function hasSpareEnds({ grid }: Fit, marks: Map<number, number[]>): boolean {
  if (marks.has(GREEN) && marks.has(RED)) return false;
  const spots = [...marks.values()].filter(({ length }) => length <= MAX_GUESSED_DOORS).flat();
  const gaps = borderGaps(grid).filter((gap) => !spots.some((at) => isNear(gap, at, grid.width)));
  return spots.length + gaps.length > 2;
}

/** Unless the legend says, green is the start and red a door, but a start comes only once. */
function placeMarks({ grid }: Fit, marks: Map<number, number[]>, legend: Legend): Warning[] {
  const tilesOf = (tones: number[]): number[] => tones.flatMap((tone) => marks.get(tone) ?? []);
  let [startTones, doorTones] = [tonesIn(legend, 'startMark'), tonesIn(legend, 'doorMark')];
  const rank = (tone: number): number => (tone === RED ? 1 : -1 - [GREEN, DARK].indexOf(tone));
  const free = [...marks.keys()]
    .filter((tone) => ![...startTones, ...doorTones].includes(tone))
    .filter((tone) => tilesOf([tone]).length <= MAX_GUESSED_DOORS)
    .sort((a, b) => rank(a) - rank(b));
  const isGuessed = free.length > 0 && (startTones.length === 0 || doorTones.length === 0);
  if (startTones.length === 0) {
    const lone = free.filter((tone) => tilesOf([tone]).length === 1);
    startTones =
      free.length === 1 && doorTones.length === 0 && free[0] === RED ? [] : lone.slice(0, 1);
  }
  if (doorTones.length === 0)
    doorTones = free.filter((tone) => !startTones.includes(tone)).slice(-1);

  const [starts, doors] = [tilesOf(startTones), tilesOf(doorTones)];
  const named = (tones: number[]): string[] => tones.map((tone) => TONE_NAMES[tone]);
  const choices = [
    ...named(startTones).map((name) => `the ${name} mark is the start`),
    ...named(doorTones).map((name) => `${name} marks a door`),
  ];
  const gaps = borderGaps(grid).filter(
    (gap) => ![...starts, ...doors].some((at) => isNear(gap, at, grid.width)),
  );
  const areBothDoors = gives(legend, 'doorMark') && gaps.length > 0;
  if (starts.length === 0 && doors.length === 2 && !areBothDoors) {
    starts.push(...doors.splice(0, 1));
    choices.push('the first of the two marks is the start');
  } else if (starts.length === 0 && doors.length > 0 && gaps.length > 0) {
    starts.push(gaps[0][0]);
    choices.push('the first gap in the border is the start');
  } else if (starts.length > 0 && doors.length === 0 && gaps.length > 0) {
    doors.push(...gaps.flat());
    choices.push('each gap in the border is a door');
  }
  for (const tile of doors) grid.tiles[tile] = DOOR;
  for (const tile of starts) grid.tiles[tile] = START;
  if (!isGuessed || choices.length === 0) return [];
  const isPair = starts.length === 1 && doors.length === 1 && tilesOf(doorTones).length < 2;
  const other = isPair ? { startMark: named(doorTones), doorMark: named(startTones) } : {};
  return [
    { code: 'marks_from_colours', ...advised(`By their colours, ${formatList(choices)}.`, other) },
  ];
}

/** Whether a mark stands in a gap or just inside it, and so marks that very gap. */
function isNear(gap: number[], mark: number, width: number): boolean {
  return gap.some((tile) => [0, 1, width].includes(Math.abs(tile - mark)));
}
