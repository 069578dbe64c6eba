/** One maze in its slot: as a puzzle with its number and QR code, or as an answer. */
import { INKS, type Box } from '#engine/drawing/drawing.ts';
import { OptionError } from '#engine/option-error.ts';
import { formatCount, formatNumber } from '#formats/words.ts';
import { setText, textWidth } from './font.ts';
import { GREY } from './frame.ts';
import { DEFAULT_LABELS, fillIn, type MazeFacts } from './labels.ts';
import { fittingScale, inset, typeScale } from './layout.ts';
import { mazeFigure } from './maze-figure.ts';
import { PICTURES } from './pictures/index.ts';
import type { Printable } from './printable.ts';
import { qrCode, type QrCode } from './qr.ts';
import type { Marks, PageSettings } from './settings.ts';
import { POINTS_PER_MM, type Item } from './sheet.ts';

const SIZES = { number: 20, caption: 11, answer: 10, scan: 8 };
/** Also the QR code's quiet zone. */
const GAP = 8;
const ANSWER_LABEL_HEIGHT = 15;
/** Of the shorter side of a slot. A larger code would crowd the maze out. */
const MOST_CODE_SHARE = 0.45;
/** A fine drawing's unit is a whole cell, and a coarse one's a wall or a corridor. */
const LEAST_UNIT = { fine: 1 * POINTS_PER_MM, coarse: 0.25 * POINTS_PER_MM };
const NO_CODE =
  'A maze whose link is too long for a QR code of a size that fits the page is printed without one.';

const NO_PICTURES =
  'Where a start or a door lies in a cell too small for a picture, the maze has plain marks.';

export interface Drawn {
  readonly items: Item[];
  readonly instruction?: string;
  readonly notes?: readonly string[];
}

function factsOf({ level, name, size, steps }: Printable, number: number): MazeFacts {
  return {
    number: String(number),
    level: level?.toString(),
    size,
    steps: steps === undefined ? steps : formatNumber(steps),
    name,
  };
}

/** It names the pupil, unless the page does so elsewhere. */
function captionOf(
  puzzle: Printable,
  { caption }: PageSettings,
  facts: MazeFacts,
  isNamed = false,
): string {
  const usual = puzzle.caption ?? fillIn(facts.level ? 'Level {level}' : '{size}', facts);
  const name = isNamed || caption?.includes('{name}') ? '' : puzzle.name;
  return [name, caption === undefined ? usual : fillIn(caption, facts)].filter(Boolean).join(' · ');
}

export function drawPuzzle(
  puzzle: Printable,
  number: number,
  slot: Box,
  settings: PageSettings,
  marks: Marks,
): Drawn {
  const { site, wall, perPage } = settings;
  const labels = { ...DEFAULT_LABELS, ...settings.labels };
  const facts = factsOf(puzzle, number);
  const { link, drawing } = puzzle;
  const code =
    site && link
      ? qrCode(site + link, MOST_CODE_SHARE * Math.min(slot.width, slot.height))
      : undefined;
  const words = {
    number: fillIn(labels.number, facts),
    caption: captionOf(puzzle, settings, facts, perPage === 1 && settings.nameLine),
    scan: labels.scan,
  };
  const { room, items } = code
    ? labelWithCode(words, code, slot, drawing.box)
    : label(words, slot, typeScale(settings));

  const pictures = marks === 'arrows' ? undefined : PICTURES[marks];
  const figure = mazeFigure(puzzle, drawing, room, {
    wall,
    pictures,
    words: { start: labels.start, door: labels.finish },
  });
  if (figure.scale < (drawing.isFine ? LEAST_UNIT.fine : LEAST_UNIT.coarse)) {
    const message = `Maze ${number} is too fine to be readable at ${perPage} to a page. Take a smaller maze, larger paper or fewer to a page.`;
    throw new OptionError('invalid_option', 'perPage', message);
  }
  const usual = figure.hasPictures
    ? pictures?.instruction
    : instructionOf(puzzle, labels.start, labels.finish);
  return {
    items: [...items, ...figure.items],
    instruction: settings.labels.instruction ?? puzzle.instruction ?? usual,
    notes: [
      ...(site && link && !code ? [NO_CODE] : []),
      ...(pictures && puzzle.ends && !figure.hasPictures ? [NO_PICTURES] : []),
    ],
  };
}

function instructionOf({ ends }: Printable, startWord: string, finishWord: string): string {
  if (!ends) return 'Find the way out.';
  const { start, doors } = ends;
  const from = start.facing ? startWord || 'the way in' : 'the ring';
  if (doors.length > 1) return `Find the shortest way from ${from} to a door.`;
  return `Find the way from ${from} to ${doors[0].facing ? finishWord || 'the way out' : 'the dot'}.`;
}

type Words = Readonly<Record<'number' | 'caption' | 'scan', string>>;

interface Labelled {
  readonly items: Item[];
  /** What is left for the maze. */
  readonly room: Box;
}

/** On one line above the maze. */
function label({ number, caption }: Words, slot: Box, scale: number): Labelled {
  if (!number && !caption) return { items: [], room: slot };
  const y = slot.y + 0.8 * SIZES.number * scale;
  const style = { size: SIZES.number * scale, colour: INKS.walls, maxWidth: slot.width / 2 };
  const first = setText(number, slot.x, y, style);
  const indent = number ? textWidth(number, first.size) + GAP : 0;
  const second = setText(caption, slot.x + indent, y, {
    size: SIZES.caption * scale,
    colour: GREY,
    maxWidth: slot.width - indent,
  });
  return { items: [first, second], room: inset(slot, { top: y - slot.y + GAP }) };
}

/** Above the maze or to its right, whichever leaves the maze larger. */
function labelWithCode(words: Words, { side, drawIn }: QrCode, slot: Box, bounds: Box): Labelled {
  const [below, beside] = [inset(slot, { top: side + GAP }), inset(slot, { right: side + GAP })];
  const isAbove = fittingScale(bounds, below) >= fittingScale(bounds, beside);
  const codeLeft = slot.x + slot.width - side;
  const [x, maxWidth] = isAbove ? [slot.x, slot.width - side - GAP] : [codeLeft, side];
  const codeTop = slot.y + (isAbove ? 0 : 46);
  const scan = { size: SIZES.scan, colour: GREY, maxWidth };
  const items = [
    setText(words.number, x, slot.y + 18, { size: SIZES.number, colour: INKS.walls, maxWidth }),
    setText(words.caption, x, slot.y + 34, { size: SIZES.caption, colour: GREY, maxWidth }),
    isAbove
      ? setText(words.scan, codeLeft - GAP, codeTop + side, { ...scan, align: 1 })
      : setText(words.scan, x, codeTop + side + GAP + SIZES.scan, scan),
    ...drawIn({ x: codeLeft, y: codeTop, width: side, height: side }),
  ];
  return { items, room: isAbove ? below : beside };
}

export function drawAnswer(
  puzzle: Printable,
  number: number,
  slot: Box,
  settings: PageSettings,
): Drawn {
  const facts = factsOf(puzzle, number);
  const { answer = DEFAULT_LABELS.answer, steps = formatCount(puzzle.steps ?? 0, 'step') } =
    settings.labels;
  const parts = [
    fillIn(answer, facts),
    captionOf(puzzle, settings, facts),
    facts.steps && fillIn(steps, facts),
  ];
  const size = SIZES.answer * typeScale(settings);
  const style = { size, colour: INKS.walls, align: 0.5, maxWidth: slot.width };
  const { items, box } = mazeFigure(
    puzzle,
    puzzle.answer,
    inset(slot, { bottom: ANSWER_LABEL_HEIGHT }),
    {},
  );
  const baseline = box.y + box.height + ANSWER_LABEL_HEIGHT - 2;
  return {
    items: [
      ...items,
      setText(parts.filter(Boolean).join(' · '), slot.x + slot.width / 2, baseline, style),
    ],
  };
}
