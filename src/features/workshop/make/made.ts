import type { Shown } from '../shown.ts';
import type { Fields } from './fields.ts';

export interface Refusal {
  readonly message: string;
  readonly option?: string;
  /** A change of the options that would do. */
  readonly instead?: Fields;
}

export interface Made {
  readonly shown?: Shown;
  readonly refusal?: Refusal;
}
