import { expect, test } from 'vitest';
import { Playback } from './playback.svelte.ts';

test('Play starts over after a game that ended in mid-level', () => {
  const playback = new Playback([
    { moves: 'RRD', elapsedMs: 300 },
    { moves: '', elapsedMs: 900 },
  ]);
  for (let viewing = 0; viewing < 2; viewing++) {
    playback.toggle();
    playback.advance(100);
    expect(playback).toMatchObject({ isPlaying: true, index: 0, steps: 1 });
    for (let frame = 0; frame < 30; frame++) playback.advance(100);
    expect(playback).toMatchObject({ isPlaying: false, index: 1 });
  }
});
