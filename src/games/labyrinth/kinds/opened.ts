/** One schema from a file, pasted text or a link. */
import * as v from 'valibot';
import { saved } from '#client/saved.ts';
import { checkRoute } from '#engine/tiles/moves.ts';
import type { SchemaObject } from '#engine/tiles/schema-object.ts';
import type { Schema } from '#engine/tiles/schema.ts';
import { localReferee } from '../referees/local.ts';
import { Outcome, TimedWalk } from '../session/game-data.ts';
import { NEW_GAME, playOf, type Game } from '../session/game.ts';
import { countOpenedBest } from '../session/personal-bests.ts';
import type { Kind } from './kind.ts';

export interface Opened {
  /** A hash of the tiles, so that one maze has one personal best however it came. */
  readonly id: string;
  /** With its solution. */
  readonly schema: SchemaObject;
  readonly tiled: Schema;
  /** The schema as a link holds it. */
  readonly code: string;
  readonly address: string;
}

export type OpenedGame = Game & { mode: 'open'; opened: Opened };

const MAX_WALKS = 8;

/** The schema may be a megabyte and lives in the page's address, so only the walk is saved. */
const Progress = v.object({ ...TimedWalk.entries, id: v.string(), outcome: v.optional(Outcome) });
type Progress = v.InferOutput<typeof Progress>;

/** The latest comes last. */
const savedWalks = saved('labyrinth/opened', v.array(Progress), {
  migrations: [(onlyWalk) => [onlyWalk]],
});

export function openedGame(opened: Opened): OpenedGame {
  return { ...NEW_GAME, timed: false, mode: 'open', opened };
}

/** Where the pawn stood if a game on this schema is under way, and otherwise a new game. */
export function resumeOpened(opened: Opened, isReload: boolean): OpenedGame {
  const game = openedGame(opened);
  const progress = savedWalks.load()?.find(({ id }) => id === opened.id);
  if (!progress || (progress.outcome && !isReload)) return game;
  const { history, clock, assisted, outcome } = progress;
  const fault = checkRoute(opened.tiled, history.done.join(''));
  if (fault && (fault.reason !== 'short_of_door' || outcome === 'solved')) return game;
  const play = { schema: opened.schema, history, clock, assisted };
  if (!outcome) return { ...game, phase: { name: 'playing', play } };
  return { ...game, phase: { name: 'finishing', play, outcome, endsGame: false } };
}

export function openedKind(game: OpenedGame): Kind {
  const { id, schema, tiled, address } = game.opened;
  return {
    referee: localReferee({
      schemaOf: () => schema,
      tiled,
      countBest: (latest) => countOpenedBest(id, latest),
    }),
    address,
    label: 'Best route',
    hasHelp: true,
    tiled,
    save: () => saveProgress(game),
  };
}

/** Gives `follower` the game on screen as another page has moved it on. Returns a way to stop. */
export function followOpened(
  onScreen: () => OpenedGame | undefined,
  follower: (game: OpenedGame) => void,
): () => void {
  const gist = (walk?: Progress): string => JSON.stringify([walk?.history.done, walk?.outcome]);
  return savedWalks.follow((walks) => {
    const game = onScreen();
    const theirs = walks?.find(({ id }) => id === game?.opened.id);
    if (game && theirs && gist(theirs) !== gist(progressOf(game)))
      follower(resumeOpened(game.opened, true));
  });
}

function progressOf(game: OpenedGame): Progress | undefined {
  const { id } = game.opened;
  const play = playOf(game);
  if (play) return { id, history: play.history, clock: play.clock, assisted: play.assisted };
  if (game.results.length === 0) return undefined;
  const [{ trail, elapsedMs, assisted, outcome }] = game.results;
  const clock = { bankedMs: elapsedMs, since: null };
  return { id, history: { done: [trail], undone: [] }, clock, assisted, outcome };
}

/** Of the other schemas, it keeps those that are half walked. */
function saveProgress(game: OpenedGame): void {
  const progress = progressOf(game);
  if (!progress) return;
  const others = (savedWalks.load() ?? []).filter(
    ({ id, history, outcome }) => id !== progress.id && history.done.length > 0 && !outcome,
  );
  savedWalks.save([...others, progress].slice(-MAX_WALKS));
}
