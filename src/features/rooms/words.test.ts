import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '#engine/room/settings.ts';
import { headingOf } from './words.ts';

const roomWith = (settings, you = {}) => ({ settings: { ...DEFAULT_SETTINGS, ...settings }, you });

test('a removed player is not invited to join', () => {
  const visitor = { isHost: false };
  expect(headingOf(roomWith({}), 'lobby', visitor)).toBe('Join the race');
  expect(headingOf(roomWith({}, { gone: 'removed' }), 'lobby', visitor)).toBe(
    'You are out of this room',
  );
});

test.each([
  ['care', 'partly', 'You have tried every maze'],
  ['care', 'done', 'You have finished'],
  ['speed', 'partly', 'You have finished'],
])('under %s, a pupil with every result who is %s reads "%s"', (scoring, status, heading) => {
  const reader = { standing: { finished: true, status }, isHost: false };
  expect(headingOf(roomWith({ scoring }), 'playing', reader)).toBe(heading);
});
