import type { Snippet } from 'svelte';
import type { Dial } from '../board/dial.ts';
import type { Settings } from '../board/settings.svelte.ts';
import type { Series } from '../series/series.ts';
import type { Trouble } from '../session/connection.svelte.ts';
import type { Game } from '../session/game.ts';
import type { Session } from '../session/session.svelte.ts';
import type { Readings } from './usual-dials.ts';

/** What a page gives the screen of a level. */
export interface LevelProps<G extends Game> {
  session: Session<G>;
  game: G;
  series: Series;
  settings: Settings;
  /** The page's heading, for a screen reader. */
  title?: string;
  /** Replaces the usual gauges. */
  dials?: (readings: Readings) => Dial[];
  takesFocus?: boolean;
  canGiveUp?: boolean;
  /** Says what is holding up a referee's answer. */
  notice?: Snippet<[{ now: number; isOnline: boolean; trouble?: Trouble }]>;
  /** Replaces the line that says what to do. */
  goal?: Snippet;
  /** The button beside "Give up level". */
  leave?: Snippet;
  /** SVG to lay over the maze in play, in its units. */
  marks?: Snippet;
  /** Words on a result, before any list of what to practise. */
  verdict?: Snippet;
  /** What to do next, shown under a result. */
  children?: Snippet;
}
