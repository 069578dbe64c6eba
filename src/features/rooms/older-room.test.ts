import { expect, test } from 'vitest';
import released from '#tests/fixtures/room-2-together.json' with { type: 'json' };
import { completed } from './older-room.ts';

test('a room of the last release is shown to its host, its player and a visitor', () => {
  const room = released.calls[0].answer;
  const [{ id, name }] = room.standings;
  const keys = { hostToken: 'host', playerToken: 'player', player: { id, name } };
  expect(['host', 'player', undefined].map((token) => completed(room, token, keys).you)).toEqual([
    { role: 'host' },
    { role: 'player', id },
    { role: 'visitor' },
  ]);
  const whole = completed(room, 'player', keys);
  expect(whole).toMatchObject({ ...room, roundSettings: { scoring: 'speed', toLevel: 4 } });
  expect(whole.players).toHaveLength(room.standings.length);
  expect(completed(whole, undefined)).toBe(whole);
});
