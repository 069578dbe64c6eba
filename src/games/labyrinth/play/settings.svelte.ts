import * as z from 'zod/mini';
import { isForGame } from '../../../client/input/keyboard.ts';
import { saved } from '../../../client/saved.ts';

const Preferences = z.object({
  /** Whether a key or the pad runs to the next junction. */
  run: z.boolean(),
  zoom: z.boolean(),
  sounds: z.boolean(),
  /** Speech input can set off a letter key by accident, so they can be switched off. */
  letterKeys: z.boolean(),
  /** `auto` shows the pad on a touch screen or a narrow one. */
  pad: z.enum(['auto', 'always', 'never']),
});
type Preferences = z.infer<typeof Preferences>;

const DEFAULTS: Preferences = {
  run: false,
  zoom: false,
  sounds: false,
  letterKeys: true,
  pad: 'auto',
};

const savedPreferences = saved('labyrinth/settings', Preferences);

export class Settings {
  readonly current = $derived(savedPreferences.load() ?? DEFAULTS);

  takesKey(event: KeyboardEvent): boolean {
    return isForGame(event) && (this.current.letterKeys || event.key.length > 1);
  }

  change(changes: Partial<Preferences>): void {
    savedPreferences.update((current = DEFAULTS) => ({ ...current, ...changes }));
  }
}
