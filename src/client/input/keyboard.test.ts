import { expect, test } from 'vitest';
import { moveOfKey, shortcutOf } from './keyboard.ts';

test.for([
  ['US', 'KeyU', 'U', 'u', undefined],
  ['US', 'KeyS', 's', 's', 'D'],
  ['number pad', 'Numpad8', 'ArrowUp', 'arrowup', 'U'],
  ['Russian', 'KeyU', 'г', 'u', undefined],
  ['Russian', 'KeyR', 'К', 'r', undefined],
  ['Russian', 'KeyS', 'ы', 's', 'D'],
  ['Russian', 'BracketLeft', 'х', 'х', undefined],
  ['Greek', 'KeyH', 'η', 'h', undefined],
  ['Hindi', 'KeyR', 'ी', 'r', undefined],
  ['Colemak', 'KeyS', 'r', 'r', undefined],
  ['Colemak', 'KeyR', 'p', 'p', undefined],
  ['Colemak', 'KeyD', 's', 's', 'D'],
  ['Colemak', 'KeyG', 'd', 'd', 'R'],
  ['AZERTY', 'KeyW', 'z', 'z', 'U'],
  ['AZERTY', 'KeyA', 'q', 'q', 'L'],
  ['Dvorak', 'KeyW', ',', ',', 'U'],
  ['Dvorak', 'KeyF', 'u', 'u', undefined],
  ['Turkish F', 'KeyR', 'ı', 'ı', undefined],
])('%s: %s, which types %s, means %s and moves %s', ([, code, key, shortcut, move]) => {
  expect([shortcutOf({ code, key }), moveOfKey({ code, key })]).toEqual([shortcut, move]);
});
