/** The pages of a set of worksheets. A maze is made only when a page that needs it is asked for. */
import type { Size } from '#engine/drawing/drawing.ts';
import { decodeMask } from '#engine/cells/masks/bitmap.ts';
import { checkGlyphs } from '#formats/fonts.ts';
import { cellSet, puzzleOf } from './cell-set.ts';
import { FACE } from './font.ts';
import { frameOf } from './frame.ts';
import { inset, printArea, sheetSize, slotsIn } from './layout.ts';
import type { Puzzle } from './mazes.ts';
import { checkWorksheetOptions, type SetPlan, type WorksheetOptions } from './options.ts';
import { paginate, type Page } from './paginate.ts';
import { schemaSet } from './schema-set.ts';
import type { PageSettings } from './settings.ts';
import { inBlack, type Sheet } from './sheet.ts';
import { drawAnswer, drawPuzzle } from './slots.ts';

const TYPICAL = { maze: { width: 1, height: 1 }, name: { width: 3, height: 1 } };
/** About what the head and foot take of a page, and the label and marks of a slot, in points. */
const USUAL_HEIGHT = { frame: 80, label: 80 };

export class Booklet {
  readonly settings: PageSettings;
  readonly pages: readonly Page[];
  /** Where the pages drawn so far differ from what was asked for. */
  readonly notes = new Set<string>();
  private readonly typical: Size;

  private readonly source: Iterator<Puzzle, void>;
  private readonly puzzles: Puzzle[] = [];

  /** Bad options throw an `OptionError`, here or when the first page that they spoil is drawn. */
  constructor(options: WorksheetOptions) {
    const { set, page } = checkWorksheetOptions(options);
    const { title, caption = '', labels } = page;
    for (const [option, text] of Object.entries({ title, caption }))
      checkGlyphs(FACE, text, option);
    for (const [name, text] of Object.entries(labels)) checkGlyphs(FACE, text, `${name} label`);
    this.settings = page;
    this.typical = typicalOf(set);

    this.pages = paginate(set, page);
    this.source = puzzlesOf(set, this.usualRoom());
  }

  puzzleAt(index: number): Puzzle {
    while (this.puzzles.length <= index) {
      const { value } = this.source.next();
      if (!value) throw new RangeError(`The set has no maze ${index + 1}.`);
      this.puzzles.push(value);
    }
    return this.puzzles[index];
  }

  sheetOf(page: Page): Sheet {
    const { settings } = this;
    const { body, itemsWith } = frameOf(settings, page);
    const slots = slotsIn(body, page.slotCount, this.typical);
    const marks = settings.marks[(page.number - 1) % settings.marks.length];
    const puzzles = page.indexes.map((index) => this.puzzleAt(index));
    const draw = page.part === 'mazes' ? drawPuzzle : drawAnswer;
    const drawn = puzzles.map((puzzle, at) =>
      draw(puzzle, page.indexes[at] + 1, slots[at], settings, marks),
    );
    const notes = [...puzzles.map(({ note }) => note), ...drawn.flatMap((each) => each.notes)];
    for (const note of notes) if (note) this.notes.add(note);

    const instruction = [...new Set(drawn.map((each) => each.instruction))].join(' ');
    const pupil = settings.perPage === 1 ? puzzles[0].name : undefined;
    const items = [...itemsWith({ instruction, pupil }), ...drawn.flatMap((each) => each.items)];
    const sheet = {
      size: sheetSize(settings),
      items: items.filter((item) => item.kind !== 'text' || item.text),
    };
    return settings.black ? inBlack(sheet) : sheet;
  }

  /** Only the paper and the mazes to a page count, so that no other setting changes the mazes. */
  private usualRoom(): Size {
    const area = inset(printArea({ ...this.settings, gutter: 0 }, 1), { top: USUAL_HEIGHT.frame });
    const [{ width, height }] = slotsIn(area, this.settings.perPage, this.typical);
    const label = USUAL_HEIGHT.label / Math.sqrt(this.settings.perPage);
    return { width, height: height - label };
  }
}

function puzzlesOf(set: SetPlan, room: Size): Iterator<Puzzle, void> {
  const { given, cells } = set;
  if (given) return ['maze' in given ? puzzleOf(given.maze) : given].values();
  return cells ? cellSet(set, cells, room) : schemaSet(set);
}

function typicalOf({ cells }: SetPlan): Size {
  if (cells?.mask) return decodeMask(cells.mask);
  return cells?.names ? TYPICAL.name : TYPICAL.maze;
}
