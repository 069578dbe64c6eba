import { expect, test } from 'vitest';
import { bearingOfGamepad } from './gamepad.ts';

const pad = (axes, ...down) => ({
  axes,
  buttons: Array.from({ length: 16 }, (_, number) => ({ pressed: down.includes(number) })),
});

test.each([
  ['a stick at rest', pad([0.2, -0.3]), 8, undefined],
  ['a stick pushed up and a little left', pad([-0.2, -0.9]), 8, 0],
  ['a slanted stick among hexagons', pad([0.6, 0.8]), 8, 135],
  ['a slanted stick among squares', pad([0.6, 0.8]), 4, 180],
  ['the cross, which overrules the stick', pad([1, 0], 14), 4, 270],
  ['two arms of the cross', pad([], 12, 15), 8, 45],
])('%s', (_, state, ways, bearing) => {
  expect(bearingOfGamepad(state, ways)).toBe(bearing);
});
