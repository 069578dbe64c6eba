import { saved } from '../../client/saved.ts';

export interface Preferences {
  /** Whether a key or the pad runs to the next junction. */
  run: boolean;
  zoom: boolean;
  /** `auto` shows the pad on a touch screen or a narrow one. */
  pad: 'auto' | 'always' | 'never';
}

const DEFAULTS: Preferences = { run: false, zoom: false, pad: 'auto' };

const savedPreferences = saved<Preferences>(
  'labyrinth/settings',
  1,
  ({ run, zoom, pad }) =>
    typeof run === 'boolean' &&
    typeof zoom === 'boolean' &&
    ['auto', 'always', 'never'].includes(pad),
);

export class Settings {
  current = $state.raw(savedPreferences.load() ?? DEFAULTS);

  change(changes: Partial<Preferences>): void {
    this.current = { ...this.current, ...changes };
    savedPreferences.save(this.current);
  }
}
