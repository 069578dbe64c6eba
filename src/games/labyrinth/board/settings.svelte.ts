import { MediaQuery } from 'svelte/reactivity';
import * as v from 'valibot';
import { isForGame } from '#client/input/keyboard.ts';
import { saved } from '#client/saved.ts';
import type { Course } from '#engine/play/course.ts';
import { isCrowded, spanOf } from './view.ts';

const Preferences = v.object({
  /** Whether a key or the pad runs to the next junction. */
  run: v.boolean(),
  zoom: v.boolean(),
  /** Whether a crowded maze is shown whole on a tall phone, so that every door is in view. It is at first. */
  whole: v.optional(v.boolean()),
  sounds: v.boolean(),
  /** Whether a single maze shows the time as it is played. */
  stopwatch: v.optional(v.boolean()),
  /** Speech input can set off a letter key by accident, so they can be switched off. */
  letterKeys: v.boolean(),
  /** `auto` shows the pad on a touch screen or a narrow one. */
  pad: v.picklist(['auto', 'always', 'never']),
});
type Preferences = v.InferOutput<typeof Preferences>;

const DEFAULTS: Preferences = {
  run: false,
  zoom: false,
  sounds: false,
  letterKeys: true,
  pad: 'auto',
};

const savedPreferences = saved('labyrinth/settings', Preferences);

/** It has much more height for the board than width. */
const tallPhone = new MediaQuery('(width < 36rem) and (aspect-ratio < 0.53)');

export class Settings {
  readonly current = $derived(savedPreferences.load() ?? DEFAULTS);

  /** The most tiles across the view, or nothing for the whole maze, as it is once play is over. */
  spanOn(course: Course, isPlaying: boolean): number | undefined {
    const { zoom, whole = true } = this.current;
    return spanOf(course, isPlaying && zoom, isPlaying && this.canFill(course) && !whole);
  }

  canFill(course: Course): boolean {
    return tallPhone.current && isCrowded(course);
  }

  takesKey(event: KeyboardEvent): boolean {
    return isForGame(event) && (this.current.letterKeys || event.key.length > 1);
  }

  change(changes: Partial<Preferences>): void {
    savedPreferences.update((current = DEFAULTS) => ({ ...current, ...changes }));
  }
}
