/** The parts of a page. Everything is vector lines and text. */
import { encode } from 'uqr';
import { DRAWING_MARGIN, INKS, layersOf } from '../../../engine/drawing/drawing.ts';
import { blockPath } from '../../../engine/drawing/paths.ts';
import { bestRoute } from '../../../engine/labyrinth/route.ts';
import type { Schema } from '../../../engine/labyrinth/schema.ts';
import { FLOOR, WALL } from '../../../engine/labyrinth/tiles.ts';
import { arrange, fitted, PAGE_MARGIN, PAPER_SIZES, type Box } from './layout.ts';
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
    const path = `M${from + textWidth(`${label}  `, TEXT_SIZE)} ${line}H${to}`;
    const page = { x: 0, y: 0, ...size };
    printer.draw([{ path, colour: INKS.start, lineWidth: 0.5 }], page, page);
  };

  printer.addPage(size);
  const titleSize = Math.min(TITLE_SIZE, (right - left) / textWidth(plan.title, 1));
  printer.write(plan.title, left, PAGE_MARGIN + 16, titleSize, INKS.wall);
  if (part === 'mazes') {
    writeBlank('Name', left, right - 170);
    writeBlank('Date', right - 150, right);
    printer.write(INSTRUCTION, left, foot, TEXT_SIZE, INKS.wall);
  } else {
    printer.write('Answer key', left, line, 14, INKS.route);
  }
  printer.write(footer, right - textWidth(footer, SMALL_SIZE), foot, SMALL_SIZE, INKS.start);
}

export function drawWorksheet(printer: Printer, maze: Maze, place: Box): void {
  const hasCode = maze.link.length <= MAX_LINK_LENGTH;
  const { data, size } = encode(hasCode ? maze.link : '', { ecc: 'M', border: 0 });
  const view = viewOf(maze.schema);
  const codeSide = Math.max(LEAST_CODE_SIDE, size * LEAST_MODULE_SIDE);
  const { picture, label, code } = arrange(view, codeSide, place);
  printer.write(String(maze.number), label.x, label.y + 22, TITLE_SIZE, INKS.wall);
  printer.write(maze.caption, label.x, label.y + 38, TEXT_SIZE, INKS.wall);
  if (hasCode) printer.write('Scan to play', label.x, label.y + 50, SMALL_SIZE, INKS.start);
  printer.draw(layersOf(maze.schema), view, picture);
  if (!hasCode) return;

  const tiles = Uint8Array.from(data.flat(), (isDark) => (isDark ? WALL : FLOOR));
  const modules = { path: blockPath({ width: size, height: size, tiles }), colour: '#000000' };
  printer.draw([modules], { x: -0.5, y: -0.5, width: size, height: size }, code);
  printer.link(maze.link, code);
}

export function drawAnswer(printer: Printer, { number, schema, caption }: Maze, place: Box): void {
  const steps = bestRoute(schema)?.steps ?? 0;
  const label = `Answer ${number} · ${caption} · ${steps} ${steps === 1 ? 'step' : 'steps'}`;
  const x = place.x + (place.width - textWidth(label, TEXT_SIZE)) / 2;
  printer.write(label, x, place.y + TEXT_SIZE, TEXT_SIZE, INKS.wall);
  const view = viewOf(schema);
  const below = {
    ...place,
    y: place.y + ANSWER_LABEL_HEIGHT,
    height: place.height - ANSWER_LABEL_HEIGHT,
  };
  printer.draw(layersOf(schema, { solution: true }), view, fitted(view, below));
}

function viewOf({ width, height }: Schema): Box {
  const around = 2 * DRAWING_MARGIN - 1;
  return { x: -DRAWING_MARGIN, y: -DRAWING_MARGIN, width: width + around, height: height + around };
}
