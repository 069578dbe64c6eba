/** The pages of a set of puzzles. A puzzle is made only when a page that needs it is asked for. */
import type { Size } from '#engine/drawing/drawing.ts';
import type { FontSource } from '#formats/script-fonts.ts';
import { coverOf, titlePage } from './cover.ts';
import { TYPE } from './font.ts';
import { frameOf, seedLine } from './frame.ts';
import { inset, printArea, sheetSize, slotsIn } from './layout.ts';
import { paginate, type Page } from './paginate.ts';
import { forPress, PRESS } from './press.ts';
import type { Printable, PrintableSet } from './printable.ts';
import type { PageSettings } from './settings.ts';
import { inBlack, type Item, type Sheet } from './sheet.ts';
import { drawAnswer, drawPuzzle } from './slots.ts';

const SQUARE = { width: 1, height: 1 };
/** About what the head and foot take of a page, and the label and marks of a slot, in points. */
const USUAL_HEIGHT = { frame: 80, label: 80 };

export class Booklet {
  readonly settings: PageSettings;
  readonly pages: readonly Page[];
  /** Where the pages drawn so far differ from what was asked for. */
  readonly notes = new Set<string>();
  private readonly set: PrintableSet;
  private readonly fonts: FontSource;
  private readonly source: ReturnType<PrintableSet['puzzles']>;
  private readonly puzzles: Printable[] = [];

  constructor(set: PrintableSet, settings: PageSettings, fonts: FontSource) {
    this.set = set;
    this.settings = settings;
    this.fonts = fonts;
    this.pages = paginate(set, settings);
    this.source = set.puzzles(this.usualRoom());
    const [{ pageCount }] = this.pages;
    if (settings.book && pageCount < PRESS.leastPages) {
      this.notes.add(
        `This book has ${pageCount} pages. A printer such as Amazon KDP needs at least ${PRESS.leastPages}.`,
      );
    }
  }

  async puzzleAt(index: number): Promise<Printable> {
    while (this.puzzles.length <= index) {
      const { value } = await this.source.next();
      if (!value) throw new RangeError(`The set has no maze ${index + 1}.`);
      const { drawing, answer, caption, instruction, name } = value;
      const texts = [...(drawing.texts ?? []), ...(answer.texts ?? [])].map(({ text }) => text);
      await this.need(
        [...texts, caption, instruction, name].join(' '),
        `maze ${this.puzzles.length + 1}`,
      );
      this.puzzles.push(value);
    }
    return this.puzzles[index];
  }

  /** Rejects with an `InputError` if the options spoil this page. Ask for one page at a time. */
  async sheetOf(page: Page): Promise<Sheet> {
    const { settings, set } = this;
    const { title, author, caption = '', labels } = settings;
    for (const [option, text] of Object.entries({ title, author, caption }))
      await this.need(text, option);
    for (const [name, text] of Object.entries(labels)) await this.need(text, `${name} label`);

    if (page.part === 'cover') {
      const [front, back] = [
        await this.puzzleAt(Math.floor(set.count / 2)),
        await this.puzzleAt(0),
      ];
      return forPress(coverOf(settings, this.pages[0].pageCount, front, back));
    }
    const items = [...(await this.itemsOf(page)), ...(await this.seedOn(page))];
    const drawn = {
      size: sheetSize(settings),
      items: items.filter((item) => item.kind !== 'text' || item.text),
    };
    const sheet = settings.black ? inBlack(drawn) : drawn;
    return settings.book ? forPress(sheet) : sheet;
  }

  private async itemsOf(page: Page): Promise<Item[]> {
    const { settings } = this;
    if (page.part === 'blank') return [];
    if (page.part === 'title')
      return titlePage(settings, printArea(settings, page), await this.puzzleAt(0));

    const { body, itemsWith } = frameOf(settings, page);
    const slots = slotsIn(body, page.slotCount, this.set.typical ?? SQUARE);
    const marks =
      settings.marks[Math.floor(page.indexes[0] / page.slotCount) % settings.marks.length];
    const puzzles: Printable[] = [];
    for (const index of page.indexes) puzzles.push(await this.puzzleAt(index));
    const draw = page.part === 'mazes' ? drawPuzzle : drawAnswer;
    const drawn = puzzles.map((puzzle, at) =>
      draw(puzzle, page.indexes[at] + 1, slots[at], settings, marks),
    );
    const notes = [...puzzles.map(({ note }) => note), ...drawn.flatMap((each) => each.notes)];
    for (const note of notes) if (note) this.notes.add(note);

    const instruction = [...new Set(drawn.map((each) => each.instruction))].join(' ');
    const pupil = settings.perPage === 1 ? puzzles[0].name : undefined;
    return [...itemsWith({ instruction, pupil }), ...drawn.flatMap((each) => each.items)];
  }

  private async seedOn(page: Page): Promise<Item[]> {
    const { seed } = this.set;
    if (seed === undefined || page.number < page.pageCount) return [];
    await TYPE.load(seed, this.fonts);
    if (!TYPE.lacking(seed)) return [seedLine(this.settings, page, seed)];
    this.notes.add('The seed holds a character that the fonts lack, so it is not printed.');
    return [];
  }

  private async need(text: string, option: string): Promise<void> {
    await TYPE.load(text, this.fonts);
    TYPE.check(text, option);
  }

  /** Only the paper and the mazes to a page count, so that no other setting changes the mazes. */
  private usualRoom(): Size {
    const { perPage } = this.settings;
    const page = printArea({ ...this.settings, book: false }, { number: 1, pageCount: 1 });
    const area = inset(page, { top: USUAL_HEIGHT.frame });
    const [{ width, height }] = slotsIn(area, perPage, this.set.typical ?? SQUARE);
    return { width, height: height - USUAL_HEIGHT.label / Math.sqrt(perPage) };
  }
}
