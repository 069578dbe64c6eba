import { OptionError, type OptionErrorCode } from '../option-error.ts';
import type { MazeOptions } from './options.ts';

/** A wish that can't be met, when something near it can. */
export class UnreachableOptions extends OptionError {
  /** With these in place of the options of the same names, there is a maze. */
  readonly instead: Partial<MazeOptions>;

  constructor(code: OptionErrorCode, message: string, instead: Partial<MazeOptions>) {
    super(code, Object.keys(instead)[0], message);
    this.instead = instead;
  }
}
