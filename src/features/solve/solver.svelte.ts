import { Background } from '#client/background.ts';
import { messageOf } from '#client/faults.ts';
import { paperOf } from '#formats/pictures/pixels.ts';
import { requireFileSize } from '#formats/read/limits.ts';
import { imageOf, pictureOf, pixelsOf, svgBlob, type Picture } from './picture.ts';
import type { Answer, Changes, MazeLink, Question, Solution } from './solve.worker.ts';

const worker = (): Background<Question, Answer> =>
  new Background(
    () => new Worker(new URL('./solve.worker.ts', import.meta.url), { type: 'module' }),
  );

/** One maze that was given, with its solution and what the user has changed. */
export class Solved {
  readonly given: string | File;
  readonly picture: Picture;
  /** The colour behind what is transparent in the picture. */
  paper = 'white';
  solution: Solution;
  link = $state.raw<MazeLink>();
  isBusy = $state(false);
  fault = $state('');
  /** Each state since the first, so that any can be undone. */
  history = $state.raw<Changes[]>([]);
  private readonly first: Solution;
  private readonly background: Background<Question, Answer>;
  private turn = 0;

  constructor(
    given: string | File,
    picture: Picture,
    first: Solution,
    background: Background<Question, Answer>,
  ) {
    this.given = given;
    this.picture = picture;
    this.first = first;
    this.solution = $state.raw(first);
    this.background = background;
    this.link = first.link;
    if (!first.link && first.traced) void this.ask(false);
  }

  get changes(): Changes {
    return this.history.at(-1) ?? { repairs: [] };
  }

  get canUndo(): boolean {
    return this.history.length > 0;
  }

  change(change: Partial<Changes>): void {
    this.history = [...this.history, { ...this.changes, ...change }];
    void this.ask(true);
  }

  undo(): void {
    this.restore(this.history.slice(0, -1));
  }

  restore(history: Changes[]): void {
    this.history = history;
    void this.ask(true);
  }

  release(): void {
    this.turn++;
    this.background.cancel();
    URL.revokeObjectURL(this.picture.image.src);
  }

  private async ask(isChanged: boolean): Promise<void> {
    const turn = ++this.turn;
    // With nothing changed, a clean grid is a grid again, and has its steps.
    if (!this.canUndo && this.first.link) {
      [this.solution, this.link, this.isBusy] = [this.first, this.first.link, false];
      return;
    }
    [this.link, this.isBusy, this.fault] = [undefined, true, ''];
    try {
      const answer = isChanged ? await this.background.run({ changes: this.changes }) : undefined;
      if (turn !== this.turn) return;
      this.solution = answer?.solution ?? this.solution;
      const linked = await this.background.run('link');
      if (turn === this.turn) this.link = linked?.link;
    } catch (error) {
      if (turn === this.turn) this.fault = messageOf(error);
    }
    if (turn === this.turn) this.isBusy = false;
  }
}

/** Takes a maze. The one before it stays until the new one is solved. */
export class Solver {
  solved = $state.raw<Solved>();
  /** From 0 to 1, while one is being read. */
  progress = $state<number>();
  fault = $state.raw<{ message: string; text?: string | File }>();
  private reading?: Background<Question, Answer>;

  async take(given: string | File): Promise<void> {
    this.cancel();
    const reading = (this.reading = worker());
    const isWanted = (): boolean => this.reading === reading;
    [this.progress, this.fault] = [0, undefined];
    let picture: Picture | undefined;
    let solved: Solved | undefined;
    try {
      const file = typeof given === 'string' ? new Blob([given]) : given;
      requireFileSize(file.size);
      const bytes = new Uint8Array(await file.arrayBuffer().catch(unreadable));
      picture = await pictureOf(file, bytes);
      const pixels = picture && (await pixelsOf(picture));
      const isOnBlack = pixels && paperOf(pixels) === 0;
      const report = (done: number, total: number): void => void (this.progress = done / total);
      const { solution, fault } =
        (isWanted() && (await reading.run({ bytes, pixels }, report))) || {};
      const { drawn } = solution ?? {};
      const shown = drawn ? { ...drawn, image: await imageOf(svgBlob(drawn.svg)) } : picture;
      if (!isWanted()) return;
      if (solution && shown) solved = new Solved(given, shown, solution, reading);
      else this.fault = { message: fault ?? '', text: picture ? undefined : given };
      if (solved && !drawn && isOnBlack) solved.paper = 'black';
    } catch (error) {
      if (isWanted()) this.fault = { message: messageOf(error) };
    } finally {
      if (picture && picture !== solved?.picture) URL.revokeObjectURL(picture.image.src);
    }
    if (!isWanted()) return;
    if (!solved) return this.cancel();
    this.solved?.release();
    [this.solved, this.reading, this.progress] = [solved, undefined, undefined];
  }

  cancel(): void {
    this.reading?.cancel();
    this.reading = this.progress = undefined;
  }
}

function unreadable(): never {
  throw new Error("This file can't be read. Is it a folder, or was it moved?");
}
