/** The worksheet PDF. With its library and font it is large, so import it on demand. */
import { nextTask } from '../next-task.ts';
import { checkGlyphs } from './font.ts';
import { placeOnPage } from './layout.ts';
import { mazesOf, type Maze } from './mazes.ts';
import { checkWorksheetOptions, pagesOf, type WorksheetOptions } from './options.ts';
import { drawAnswer, drawWorksheet, startPage, type Part } from './pages.ts';
import { Printer } from './printer.ts';

export interface WorksheetWatch {
  /** Called after each maze and each answer. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Aborting rejects the promise with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Worksheets with their answer keys at the back. Bad options reject with an `OptionError`. */
export async function writeWorksheets(
  options: WorksheetOptions,
  { onProgress, signal }: WorksheetWatch = {},
): Promise<Uint8Array<ArrayBuffer>> {
  signal?.throwIfAborted();
  const plan = checkWorksheetOptions(options);
  checkGlyphs(plan.title);
  const printer = await Printer.create(plan.title);

  const size = plan.given?.schema ?? plan.custom;
  const { answersPerPage, pageCount } = pagesOf(plan.count, plan.perPage, size);
  const perPage = { mazes: plan.perPage, answers: answersPerPage };
  let page = 0;
  let done = 0;
  const add = async (part: Part, maze: Maze): Promise<void> => {
    const index = (maze.number - 1) % perPage[part];
    if (index === 0) startPage(printer, plan, part, `Page ${++page} of ${pageCount}`);
    const draw = part === 'mazes' ? drawWorksheet : drawAnswer;
    draw(printer, maze, placeOnPage(plan.paper, perPage[part], index));
    onProgress?.(++done, 2 * plan.count);
    await nextTask();
    signal?.throwIfAborted();
  };

  const mazes: Maze[] = [];
  for (const maze of mazesOf(plan)) {
    mazes.push(maze);
    await add('mazes', maze);
  }
  for (const maze of mazes) await add('answers', maze);
  return printer.finish();
}
