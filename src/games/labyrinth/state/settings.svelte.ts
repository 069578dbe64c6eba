import { isForGame } from '../../../client/input/keyboard.ts';
import { saved } from '../../../client/saved.ts';

export interface Preferences {
  /** Whether a key or the pad runs to the next junction. */
  run: boolean;
  zoom: boolean;
  sounds: boolean;
  /** Speech input can set off a letter key by accident, so they can be switched off. */
  letterKeys: boolean;
  /** `auto` shows the pad on a touch screen or a narrow one. */
  pad: 'auto' | 'always' | 'never';
}

const DEFAULTS: Preferences = {
  run: false,
  zoom: false,
  sounds: false,
  letterKeys: true,
  pad: 'auto',
};

const savedPreferences = saved<Preferences>(
  'labyrinth/settings',
  1,
  ({ run, zoom, sounds, letterKeys, pad }) =>
    [run, zoom, sounds, letterKeys].every((choice) => typeof choice === 'boolean') &&
    ['auto', 'always', 'never'].includes(pad),
);

export class Settings {
  current = $state.raw(savedPreferences.load() ?? DEFAULTS);

  takesKey(event: KeyboardEvent): boolean {
    return isForGame(event) && (this.current.letterKeys || event.key.length > 1);
  }

  change(changes: Partial<Preferences>): void {
    this.current = { ...this.current, ...changes };
    savedPreferences.save(this.current);
  }
}
