/** Pictures in text of a ball that loses one foot at each bounce. No text ends in a newline. */
import { refusal, wholeNumberRule } from '../typed-text.ts';

export const MAX_DIAGRAM_HEIGHT = 40;
export const MAX_CHARACTERS_PER_FOOT = 10;
/** Far more than the largest diagram needs. */
const MAX_AXIS_LENGTH = 100_000;

export interface DiagramOptions {
  height: number;
  /** Characters per foot. */
  feetHeight: number;
  peak: string;
  path: string;
}

export const DEFAULT_DIAGRAM: DiagramOptions = { height: 3, feetHeight: 3, peak: 'O', path: '*' };

export interface Diagram {
  text: string;
  /** How many peak and path characters were drawn. */
  count: number;
}

/** What is drawn at one moment of the flight: `length` marks that begin `offset` above the ground. */
interface Stroke {
  offset: number;
  length: number;
  mark: string;
}

const HEIGHT = wholeNumberRule("A diagram's first height", 1, MAX_DIAGRAM_HEIGHT);
const PER_FOOT = wholeNumberRule('The number of characters per foot', 1, MAX_CHARACTERS_PER_FOOT);

/** Reads a typed first height for a diagram. A RangeError says what is allowed. */
export const readDiagramHeight = (text: string): number => HEIGHT.read(text);
/** Reads typed characters per foot. A RangeError says what is allowed. */
export const readFeetHeight = (text: string): number => PER_FOOT.read(text);

/** Returns one character that shows, with its accents. A RangeError says what is allowed. */
export function readMark(text: string, role: 'peak' | 'path'): string {
  if (typeof text === 'string' && /^[^\p{C}\p{M}\p{Z}\p{DI}]\p{M}{0,3}$/u.test(text)) return text;
  throw refusal(`The ${role} is one visible character`, text);
}

const EAST_ASIAN = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]/u;
const EMOJI_OR_FULL_WIDTH = /\p{Emoji_Presentation}|\p{Emoji}\uFE0F|[\uFF01-\uFF60\uFFE0-\uFFE6]/u;
/** The half-width forms, and what comes before the East Asian blocks, such as the middle dot. */
const NARROW = /^[ -\u10FF\uFF61-\uFFDC]/u;

/** Whether a mark takes two columns of a terminal. */
export const isWideMark = (mark: string): boolean =>
  EMOJI_OR_FULL_WIDTH.test(mark) || (EAST_ASIAN.test(mark) && !NARROW.test(mark));

/** With a wide mark, every place in a diagram is two columns wide, so that the shape holds. */
const columnsPerPlace = (peak: string, path: string): number =>
  isWideMark(peak) || isWideMark(path) ? 2 : 1;

function lineOf(marks: string[], columns: number): string {
  const places = marks.map((mark) => (columns > 1 && !isWideMark(mark) ? `${mark} ` : mark));
  return `|${places.join('').trimEnd()}`;
}

function strokesOfBounce(height: number, feetHeight: number, peak: string, path: string): Stroke[] {
  const length = PER_FOOT.check(feetHeight);
  const mark = readMark(path, 'path');
  const rise = Array.from({ length: HEIGHT.check(height) }, (_, foot) => ({
    offset: foot * length,
    length,
    mark,
  }));
  const top = { offset: height * length, length: 1, mark: readMark(peak, 'peak') };
  return [...rise, top, ...rise.toReversed()];
}

function strokesOfFlight(height: number, feetHeight: number, peak: string, path: string): Stroke[] {
  return Array.from({ length: HEIGHT.check(height) }, (_, lost) =>
    strokesOfBounce(height - lost, feetHeight, peak, path),
  ).flat();
}

const countOf = (strokes: Stroke[]): number => strokes.reduce((sum, { length }) => sum + length, 0);

/** One bounce, with time running down the page. */
export function drawDiagramStep(
  height: number,
  feetHeight: number,
  peak: string,
  path: string,
): Diagram {
  const strokes = strokesOfBounce(height, feetHeight, peak, path);
  const columns = columnsPerPlace(peak, path);
  const lines = strokes.map(({ offset, length, mark }) =>
    lineOf([...Array<string>(offset).fill(' '), ...Array<string>(length).fill(mark)], columns),
  );
  return { text: lines.join('\n'), count: countOf(strokes) };
}

/** The axis under a diagram. It fails, with no text, unless the length is a whole number from 1. */
export function finishDiagram(length: number): { text: string; ok: boolean } {
  const ok = Number.isInteger(length) && length >= 1 && length <= MAX_AXIS_LENGTH;
  return { text: ok ? `L${'_'.repeat(length)}>` : '', ok };
}

/** Every bounce, with time running down the page. */
export function drawVerticalDiagram(
  height: number,
  feetHeight: number,
  peak: string,
  path: string,
): Diagram {
  const steps = Array.from({ length: HEIGHT.check(height) }, (_, lost) =>
    drawDiagramStep(height - lost, feetHeight, peak, path),
  );
  const axis = finishDiagram((height + 1) * feetHeight * columnsPerPlace(peak, path));
  return {
    text: ['^', ...steps.map(({ text }) => text), axis.text].join('\n'),
    count: steps.reduce((sum, { count }) => sum + count, 0),
  };
}

/** The same picture upright, with time running to the right. */
export function drawHorizontalDiagram(
  height: number,
  feetHeight: number,
  peak: string,
  path: string,
): Diagram {
  const strokes = strokesOfFlight(height, feetHeight, peak, path);
  const top = height * feetHeight;
  const columns = columnsPerPlace(peak, path);
  const lines = Array.from({ length: top + 1 }, (_, line) => {
    const level = top - line;
    const marks = strokes.map(({ offset, length, mark }) =>
      level >= offset && level < offset + length ? mark : ' ',
    );
    return lineOf(marks, columns);
  });
  const axis = finishDiagram(strokes.length * columns);
  return { text: ['^', ...lines, axis.text].join('\n'), count: countOf(strokes) };
}
