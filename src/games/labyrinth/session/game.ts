/** The pure steps from one state of a game to the next. They keep the fields that a series adds. */
import { elapsedMs, stopped, type Clock } from './clock.ts';
import { allowedMsFor } from '#engine/play/score.ts';
import type { SentMaze } from '#engine/play/sent-maze.ts';
import { MAX_TIMED_MOVES } from '../race/walk-code.ts';
import type { Outcome } from '#engine/play/result.ts';
import type { Game, Play, PlayedLevel } from './game-data.ts';

export type { Ending, Game, PlayedLevel } from './game-data.ts';

export const NEW_GAME: Game = { level: 1, timed: true, phase: { name: 'starting' }, results: [] };

export function playOf({ phase }: Game): Play | undefined {
  return 'play' in phase ? phase.play : undefined;
}

export const hasBegun = (game: Game): boolean =>
  game.results.length > 0 || playOf(game) !== undefined;

export const isBetweenLevels = ({ phase }: Game): boolean =>
  phase.name === 'result' || phase.name === 'over';

export function movesOf({ history }: Play): string {
  return history.done.join('');
}

/** In the level under way. */
export function movesMade(game: Game): number {
  const play = playOf(game);
  return play ? movesOf(play).length : 0;
}

export function beginLevel<G extends Game>(
  game: G,
  { schema, maze, weight, allowedMs }: SentMaze & { allowedMs?: number },
  clock: Clock,
  moves = '',
): G {
  const history = { done: moves ? [moves] : [], undone: [] };
  const play = { schema, maze, weight, allowedMs, history, clock, assisted: false };
  return { ...game, phase: { name: 'playing', play } };
}

/** The times of a walk that has gone on or been taken back. Once any is unknown, there are none. */
export function timesAfter(play: Play, moves: number, now: number): Play['times'] {
  const { times = [] } = play;
  if (times.length !== movesOf(play).length || moves > MAX_TIMED_MOVES) return undefined;
  return Array.from({ length: moves }, (_, nth) => times.at(nth) ?? elapsedMs(play.clock, now));
}

export function allowedMsOf(game: Game): number {
  const held = playOf(game) ?? game.results.at(-1);
  return playOf(game)?.allowedMs ?? allowedMsFor(held?.weight ?? game.level);
}

/** Changes the level being played; at any other time it does nothing. */
export function changePlay<G extends Game>(game: G, change: (play: Play) => Partial<Play>): G {
  if (game.phase.name !== 'playing') return game;
  const { play } = game.phase;
  return { ...game, phase: { name: 'playing', play: { ...play, ...change(play) } } };
}

/** The time of the level under way, up to when its moves are scored, or else of the result shown. */
export function playedMs(game: Game, now: number): number {
  const { phase } = game;
  if (phase.name === 'finishing' && phase.outcome === 'solved')
    return elapsedMs({ ...phase.play.clock, since: phase.endedAt ?? null }, now);
  const clock = playOf(game)?.clock;
  const result = game.phase.name === 'result' ? game.results.at(-1) : undefined;
  return clock ? elapsedMs(clock, now) : (result?.elapsedMs ?? 0);
}

export function isOutOfTime(game: Game, now: number): boolean {
  if (!game.timed || game.phase.name !== 'playing') return false;
  return elapsedMs(game.phase.play.clock, now) >= allowedMsOf(game);
}

/** Stops the clock. The level then waits to be scored. */
export function endLevel<G extends Game>(game: G, outcome: Outcome, now: number): G {
  if (game.phase.name !== 'playing') return game;
  const play = { ...game.phase.play, clock: stopped(game.phase.play.clock, now) };
  return { ...game, phase: { name: 'finishing', play, outcome, endsGame: false, endedAt: now } };
}

/** A level that is being played is given up. One that has ended is still scored. */
export function endGame<G extends Game>(game: G, now: number): G {
  const { phase } = endLevel(game, 'gave-up', now);
  return {
    ...game,
    phase: phase.name === 'finishing' ? { ...phase, endsGame: true } : { name: 'over' },
  };
}

export function addResult<G extends Game>(game: G, played: PlayedLevel, lastLevel?: number): G {
  if (game.phase.name !== 'finishing') return game;
  const name = game.phase.endsGame || game.level === lastLevel ? 'over' : 'result';
  return { ...game, results: [...game.results, played], phase: { name } };
}

/** Whether there is a level to go on to. Ending a game early can be taken back. */
export function canGoOn(game: Game, lastLevel?: number): boolean {
  return (
    isBetweenLevels(game) && lastLevel !== undefined && game.results.at(-1)?.level !== lastLevel
  );
}

export function nextLevelOf(game: Game): number {
  const last = isBetweenLevels(game) ? game.results.at(-1) : undefined;
  return last ? last.level + 1 : game.level;
}
