/** A game of the labyrinth as plain data, and the pure steps from one state of it to the next. */
import type { RecordedBody } from '../../../client/api.ts';
import { elapsedMs, stopped, type Clock } from '../../../client/clock.ts';
import type { Step } from '../../../client/input/steering.ts';
import { amend, append, emptyHistory, type History } from '../../../engine/history.ts';
import { LEVEL_COUNT, levelRules } from '../../../engine/labyrinth/levels.ts';
import { totalsOf, type LevelResult, type Outcome } from '../../../engine/labyrinth/result.ts';
import type { SchemaObject } from '../../../engine/labyrinth/schema-object.ts';
import type { Schema } from '../../../engine/labyrinth/schema.ts';

export interface Play {
  readonly schema: SchemaObject;
  /** One string of moves for each action of the player's. */
  readonly history: History<string>;
  readonly clock: Clock;
  /** Whether undo, a hint or the solution was used. */
  readonly assisted: boolean;
}

export interface PlayedLevel extends LevelResult {
  readonly schema: SchemaObject;
  /** The moves made, which the result itself drops when they earned nothing. */
  readonly trail: string;
  readonly assisted: boolean;
  /** Whether the server scored it. */
  readonly ranked: boolean;
  readonly personalBest?: boolean;
}

export type Phase =
  | { readonly name: 'starting' }
  | { readonly name: 'playing'; readonly play: Play }
  | {
      readonly name: 'finishing';
      readonly play: Play;
      readonly outcome: Outcome;
      readonly endsGame: boolean;
    }
  | { readonly name: 'result' }
  | { readonly name: 'over' };

/** A recorded run to race against, on its own schemas. */
export interface Ghost {
  readonly id: string;
  readonly name: string;
  readonly results: readonly LevelResult[];
}

/** A schema from a file, pasted text or a link. */
export interface Opened {
  /** A hash of the tiles, so that one maze has one personal best however it came. */
  readonly id: string;
  /** With its solution. */
  readonly schema: SchemaObject;
  /** The same as tiles, since a million of them are too many to convert during play. */
  readonly tiled: Schema;
  /** The schema as a link holds it. */
  readonly code: string;
  /** The address that opens it again. */
  readonly address: string;
}

export interface Game {
  /** An unranked game is a ranked one that went on without the server. */
  readonly mode: 'ranked' | 'unranked' | 'practice' | 'open';
  /** The token is made before the first call, so that repeating that call finds the same run. */
  readonly run?: { readonly token: string; readonly id?: string };
  /** The seed of the levels that are made in the browser. */
  readonly seed: string;
  readonly timed: boolean;
  readonly level: number;
  readonly phase: Phase;
  readonly results: readonly PlayedLevel[];
  readonly record?: RecordedBody;
  /** Set for the Daily. The server fills it in: the date first, then whether the attempt counts. */
  readonly daily?: { readonly date?: string; readonly isFirstAttempt?: boolean };
  readonly ghost?: Ghost;
  readonly opened?: Opened;
}

export interface PracticeOptions {
  level: number;
  seed: string;
  timed: boolean;
  ghost?: Ghost;
}

export function rankedGame(token: string, seed: string): Game {
  return { ...practiceGame({ level: 1, seed, timed: true }), mode: 'ranked', run: { token } };
}

export function practiceGame({ level, seed, timed, ghost }: PracticeOptions): Game {
  return { mode: 'practice', level, seed, timed, ghost, phase: { name: 'starting' }, results: [] };
}

export function openedGame(opened: Opened): Game {
  return { ...practiceGame({ level: 1, seed: opened.id, timed: false }), mode: 'open', opened };
}

/** Whether undo, a hint and the solution are offered. */
export function allowsHelp({ mode }: Game): boolean {
  return mode === 'practice' || mode === 'open';
}

export function lastLevelOf({ ghost }: Game): number {
  return ghost?.results.length ?? LEVEL_COUNT;
}

export function playOf({ phase }: Game): Play | undefined {
  return 'play' in phase ? phase.play : undefined;
}

export function movesOf({ history }: Play): string {
  return history.done.join('');
}

export function beginLevel(game: Game, schema: SchemaObject, clock: Clock): Game {
  const play = { schema, history: emptyHistory<string>(), clock, assisted: false };
  return { ...game, phase: { name: 'playing', play } };
}

/** Changes the level being played; at any other time it does nothing. */
export function changePlay(game: Game, change: (play: Play) => Partial<Play>): Game {
  if (game.phase.name !== 'playing') return game;
  const { play } = game.phase;
  return { ...game, phase: { name: 'playing', play: { ...play, ...change(play) } } };
}

export function takeStep(game: Game, { move, isNewAction }: Step): Game {
  return changePlay(game, ({ history }) => {
    const action = isNewAction ? undefined : history.done.at(-1);
    return { history: action ? amend(history, action + move) : append(history, move) };
  });
}

/** The time of the level under way or else of the one whose result is shown. */
export function playedMs(game: Game, now: number): number {
  const clock = playOf(game)?.clock;
  const result = game.phase.name === 'result' ? game.results.at(-1) : undefined;
  return clock ? elapsedMs(clock, now) : (result?.elapsedMs ?? 0);
}

export function isOutOfTime({ phase, timed, level }: Game, now: number): boolean {
  if (!timed || phase.name !== 'playing') return false;
  return elapsedMs(phase.play.clock, now) >= levelRules(level).allowedMs;
}

/** Stops the clock. The level then waits to be scored. */
export function endLevel(game: Game, outcome: Outcome, now: number): Game {
  if (game.phase.name !== 'playing') return game;
  const play = { ...game.phase.play, clock: stopped(game.phase.play.clock, now) };
  return { ...game, phase: { name: 'finishing', play, outcome, endsGame: false } };
}

/** A level that is being played is given up. One that has ended is still scored. */
export function endGame(game: Game, now: number): Game {
  const { phase } = endLevel(game, 'gave-up', now);
  return {
    ...game,
    phase: phase.name === 'finishing' ? { ...phase, endsGame: true } : { name: 'over' },
  };
}

export function addResult(game: Game, result: LevelResult): Game {
  if (game.phase.name !== 'finishing') return game;
  const { play, endsGame } = game.phase;
  const { schema, assisted } = play;
  const played = {
    ...result,
    schema,
    trail: movesOf(play),
    assisted,
    ranked: game.mode === 'ranked',
  };
  const name = endsGame || game.level === lastLevelOf(game) ? 'over' : 'result';
  return { ...game, results: [...game.results, played], phase: { name } };
}

/** Whether there is a level to go on to. Ending a game early can be taken back until it is recorded. */
export function canGoOn(game: Game): boolean {
  const { phase, results, record } = game;
  const isBetweenLevels = phase.name === 'result' || phase.name === 'over';
  return isBetweenLevels && !record && results.at(-1)?.level !== lastLevelOf(game);
}

export function nextLevel(game: Game): Game {
  if (!canGoOn(game)) return game;
  const last = game.results.at(-1);
  return { ...game, level: last ? last.level + 1 : game.level, phase: { name: 'starting' } };
}

/** The points that the server knows of and that are not on a board yet. */
export function unsavedPoints({ results, record }: Game): number {
  return record ? 0 : totalsOf(results.filter(({ ranked }) => ranked)).points;
}
