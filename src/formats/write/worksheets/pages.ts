/** The parts of a page. Everything is vector lines and text. */
import { encode } from 'uqr';
import { INKS, type Box } from '../../../engine/drawing/drawing.ts';
import type { Path } from '../../../engine/drawing/paths.ts';
import { drawForPrint } from '../../../engine/drawing/print.ts';
import { wallLayer } from '../../../engine/drawing/walls.ts';
import { bestRoute } from '../../../engine/labyrinth/route.ts';
import { FLOOR, WALL } from '../../../engine/labyrinth/tiles.ts';
import { formatCount } from '../../words.ts';
import { arrange, fitted, PAGE_MARGIN, PAPER_SIZES } from './layout.ts';
import type { Maze } from './mazes.ts';
import type { WorksheetPlan } from './options.ts';
import { textWidth, type Printer } from './printer.ts';

export type Part = 'mazes' | 'answers';

const INSTRUCTION = 'Find the shortest way from the ring to a door.';
const TITLE_SIZE = 22;
const TEXT_SIZE = 10;
const SMALL_SIZE = 8;
const ANSWER_LABEL_HEIGHT = 14;
const LEAST_CODE_SIDE = 54;
/** Only a drawn maze's link, which holds every tile, is longer. Its code would crowd the page. */
const MAX_LINK_LENGTH = 1200;
/** 0.42 mm, or five dots of a 300 dpi printer. */
const LEAST_MODULE_SIDE = 1.2;

export function startPage(printer: Printer, plan: WorksheetPlan, part: Part, footer: string): void {
  const size = PAPER_SIZES[plan.paper];
  const left = PAGE_MARGIN;
  const right = size.width - PAGE_MARGIN;
  const foot = size.height - PAGE_MARGIN;
  const line = PAGE_MARGIN + 46;
  const writeBlank = (label: string, from: number, to: number): void => {
    printer.write(label, from, line, TEXT_SIZE, INKS.start);
    const begin = from + textWidth(`${label}  `, TEXT_SIZE);
    const path: Path = (pen) => {
      pen.moveTo(begin, line);
      pen.lineBy(to - begin, 0);
    };
    const page = { x: 0, y: 0, ...size };
    printer.draw({ box: page, layers: [{ name: 'edge', path, lineWidth: 0.5 }] }, page);
  };

  printer.addPage(size);
  const titleSize = Math.min(TITLE_SIZE, (right - left) / textWidth(plan.title, 1));
  printer.write(plan.title, left, PAGE_MARGIN + 16, titleSize, INKS.walls);
  if (part === 'mazes') {
    writeBlank('Name', left, right - 170);
    writeBlank('Date', right - 150, right);
    printer.write(INSTRUCTION, left, foot, TEXT_SIZE, INKS.walls);
  } else {
    printer.write('Answer key', left, line, 14, INKS.solution);
  }
  printer.write(footer, right - textWidth(footer, SMALL_SIZE), foot, SMALL_SIZE, INKS.start);
}

export function drawWorksheet(printer: Printer, maze: Maze, slot: Box): void {
  const hasCode = maze.link.length <= MAX_LINK_LENGTH;
  const { data, size } = encode(hasCode ? maze.link : '', { ecc: 'M', border: 0 });
  const drawing = drawForPrint(maze.schema);
  const codeSide = Math.max(LEAST_CODE_SIDE, size * LEAST_MODULE_SIDE);
  const { picture, label, code } = arrange(drawing.box, codeSide, slot);
  printer.write(String(maze.number), label.x, label.y + 22, TITLE_SIZE, INKS.walls);
  printer.write(maze.caption, label.x, label.y + 38, TEXT_SIZE, INKS.walls);
  if (hasCode) printer.write('Scan to play', label.x, label.y + 50, SMALL_SIZE, INKS.start);
  printer.draw(drawing, picture);
  if (!hasCode) return;

  const tiles = Uint8Array.from(data.flat(), (isDark) => (isDark ? WALL : FLOOR));
  const layers = [wallLayer({ width: size, height: size, tiles }, false)];
  printer.draw({ box: { x: -0.5, y: -0.5, width: size, height: size }, layers }, code, '#000000');
  printer.link(maze.link, code);
}

export function drawAnswer(printer: Printer, { number, schema, caption }: Maze, slot: Box): void {
  const steps = bestRoute(schema)?.steps ?? 0;
  const label = `Answer ${number} · ${caption} · ${formatCount(steps, 'step')}`;
  const x = slot.x + (slot.width - textWidth(label, TEXT_SIZE)) / 2;
  printer.write(label, x, slot.y + TEXT_SIZE, TEXT_SIZE, INKS.walls);
  const drawing = drawForPrint(schema, { solution: true });
  const [y, height] = [slot.y + ANSWER_LABEL_HEIGHT, slot.height - ANSWER_LABEL_HEIGHT];
  printer.draw(drawing, fitted(drawing.box, { ...slot, y, height }));
}
