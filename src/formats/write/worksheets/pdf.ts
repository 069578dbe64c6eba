/** The worksheet PDF. With its library and font it is large, so import it on demand. */
import { checkGlyphs } from './font.ts';
import { slotOnPage } from './layout.ts';
import { mazesOf, type Maze } from './mazes.ts';
import { checkWorksheetOptions, pagesOf, type WorksheetOptions } from './options.ts';
import { drawAnswer, drawWorksheet, startPage, type Part } from './pages.ts';
import { Printer } from './printer.ts';

/** Worksheets with their answer keys at the back. Bad options reject with an `OptionError`. */
export async function writeWorksheets(
  options: WorksheetOptions,
  { onProgress }: { onProgress?: (done: number, total: number) => void } = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const plan = checkWorksheetOptions(options);
  checkGlyphs(plan.title);
  const printer = await Printer.create(plan.title);

  const size = plan.given?.schema ?? plan.custom;
  const { answersPerPage, pageCount } = pagesOf(plan.count, plan.perPage, size);
  const perPage = { mazes: plan.perPage, answers: answersPerPage };
  let page = 0;
  let done = 0;
  const add = (part: Part, maze: Maze): void => {
    const index = (maze.number - 1) % perPage[part];
    if (index === 0) startPage(printer, plan, part, `Page ${++page} of ${pageCount}`);
    const draw = part === 'mazes' ? drawWorksheet : drawAnswer;
    draw(printer, maze, slotOnPage(plan.paper, perPage[part], index));
    onProgress?.(++done, 2 * plan.count);
  };

  const mazes: Maze[] = [];
  for (const maze of mazesOf(plan)) {
    mazes.push(maze);
    add('mazes', maze);
  }
  for (const maze of mazes) add('answers', maze);
  return printer.finish();
}
