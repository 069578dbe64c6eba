/**
 * D1 bills every row written, in indexes too, so a run is one row and all tables are WITHOUT ROWID.
 * drizzle can't declare that: add the two words to each CREATE TABLE that drizzle-kit writes.
 * There are no foreign keys, because on D1 a table rebuild would fire their cascades.
 */
import { sql } from 'drizzle-orm';
import {
  index,
  integer,
  primaryKey,
  sqliteTable,
  text,
  uniqueIndex,
} from 'drizzle-orm/sqlite-core';
import type { OpenLevel } from '#engine/play/attempt.ts';
import type { LevelResult } from '#engine/play/result.ts';
import type { PlanObject } from '#engine/play/sent-maze.ts';
import { DIVISIONS, MODES, type BoardRank } from '../shared/vocabulary.ts';

/** Written without parameters, or SQLite could not match a query to the partial index. */
export const IS_DAILY_CLAIM = sql`mode = 'daily' and ranked = 1`;

/** The Daily's one level carries its par, so that it can time out without its maze being read. */
type RunLevel = OpenLevel & { readonly par?: number };
export type RunResult = LevelResult & { readonly overPar?: number };

export const runs = sqliteTable(
  'runs',
  {
    id: text('id').primaryKey(),
    tokenHash: text('token_hash').notNull(),
    /** The hash of the player's key or, with no key, the run's id. */
    player: text('player').notNull(),
    mode: text('mode', { enum: MODES }).notNull(),
    date: text('date').notNull(),
    rulesVersion: integer('rules_version').notNull(),
    declaredBot: integer('declared_bot', { mode: 'boolean' }).notNull(),
    ranked: integer('ranked', { mode: 'boolean' }).notNull(),
    hidden: integer('hidden', { mode: 'boolean' }).notNull().default(false),
    createdAt: integer('created_at').notNull(),
    /** Counts the writes. A write names the revision it read, so the slower of two changes nothing. */
    revision: integer('revision').notNull().default(0),
    openLevel: text('open_level', { mode: 'json' }).$type<RunLevel>(),
    results: text('results', { mode: 'json' }).$type<RunResult[]>().notNull(),

    // The rest is null until the run is recorded.
    recordedAt: integer('recorded_at'),
    name: text('name'),
    points: integer('points'),
    levels: integer('levels'),
    elapsedMs: integer('elapsed_ms'),
    division: text('division', { enum: DIVISIONS }),
    /** The keys of the boards that the run entered: the all-time one, and its week's or day's. */
    allTimeBoard: text('all_time_board'),
    periodBoard: text('period_board'),
    /** The answer to the first `record`, kept for any repeat of it. */
    places: text('places', { mode: 'json' }).$type<BoardRank[]>(),
    personalBest: integer('personal_best', { mode: 'boolean' }),
  },
  (table) => [
    index('runs_by_player').on(table.player, table.createdAt),
    index('runs_unrecorded')
      .on(table.createdAt)
      .where(sql`recorded_at is null`),
    uniqueIndex('runs_daily_claim').on(table.player, table.date).where(IS_DAILY_CLAIM),
  ],
);

/** Each player's best run on each board. A board is these rows in the order of the index. */
export const bests = sqliteTable(
  'bests',
  {
    player: text('player').notNull(),
    board: text('board').notNull(),
    /** Negated so that the whole order ascends, which lets a cursor be one row-value comparison. */
    minusPoints: integer('minus_points').notNull(),
    elapsedMs: integer('elapsed_ms').notNull(),
    recordedAt: integer('recorded_at').notNull(),
    runId: text('run_id').notNull(),
    name: text('name').notNull(),
    levels: integer('levels').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.player, table.board] }),
    // Name and levels are here so that a page is read from the index alone.
    index('bests_in_order').on(
      table.board,
      table.minusPoints,
      table.elapsedMs,
      table.recordedAt,
      table.runId,
      table.name,
      table.levels,
    ),
  ],
);

/** How many of a board's bests have `points >> tier` equal to `bucket`. Ranks are sums of these. */
export const counts = sqliteTable(
  'counts',
  {
    board: text('board').notNull(),
    tier: integer('tier').notNull(),
    bucket: integer('bucket').notNull(),
    players: integer('players').notNull(),
  },
  (table) => [primaryKey({ columns: [table.board, table.tier, table.bucket] })],
);

export const dailies = sqliteTable('dailies', {
  date: text('date').primaryKey(),
  seeds: text('seeds', { mode: 'json' }).$type<string[]>().notNull(),
});

/** For each cell of a maze, the percentage of players who walked through it, from so many walks. */
export interface Heat {
  walks: number;
  cells: number[];
}

/** The one maze of each date, as it is sent. Its heat is added once its board has closed. */
export const dailyMazes = sqliteTable('daily_mazes', {
  date: text('date').primaryKey(),
  sent: text('sent', { mode: 'json' }).$type<{ maze: PlanObject; weight?: number }>().notNull(),
  heat: text('heat', { mode: 'json' }).$type<Heat>(),
});

/** The claims of ranked dailies that were erased, or saved as another player, while their board was open. */
export const erasedClaims = sqliteTable(
  'erased_claims',
  {
    date: text('date').notNull(),
    player: text('player').notNull(),
    mode: text('mode', { enum: MODES }).notNull().default('daily'),
  },
  (table) => [primaryKey({ columns: [table.date, table.player, table.mode] })],
);

/** One row, whose stamp is renewed with every change to any board. */
export const boardsStamp = sqliteTable('boards_stamp', {
  id: integer('id').primaryKey(),
  stamp: text('stamp').notNull(),
});

/** How much of a daily budget, or of a share of one, is used. */
export const quotas = sqliteTable(
  'quotas',
  {
    date: text('date').notNull(),
    name: text('name').notNull(),
    /** In whole games or rooms. SQLite keeps the fraction that a Daily adds. */
    used: integer('used').notNull(),
    /** The charge last counted, by which the next statement of a batch knows that it may go ahead. */
    lastTicket: text('last_ticket').notNull(),
  },
  (table) => [primaryKey({ columns: [table.date, table.name] })],
);

/** What a date's addresses are hashed with. */
export const salts = sqliteTable('salts', {
  date: text('date').primaryKey(),
  salt: text('salt').notNull(),
});

/**
 * Replaced by `quotas`. It stays because version 0.1 writes to it during a deploy or a rollback.
 * @public
 */
export const budgets = sqliteTable('budgets', {
  date: text('date').primaryKey(),
  runs: integer('runs').notNull(),
  botRuns: integer('bot_runs').notNull(),
  lastAdmitted: text('last_admitted').notNull(),
});

export type Run = typeof runs.$inferSelect;
