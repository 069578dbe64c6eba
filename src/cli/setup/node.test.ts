import { expect, test } from 'vitest';
import { isNewEnough } from './node.js';

test.for(['22.23.4', '22.24.0', '24.16.0', '26.3.0', '27.0.0'])('Node %s is used', (version) => {
  expect(isNewEnough(version)).toBe(true);
});

test.for(['20.20.2', '22.23.3', '23.11.0', '24.15.9', '25.0.0', '26.2.0'])(
  'Node %s is not',
  (version) => {
    expect(isNewEnough(version)).toBe(false);
  },
);
