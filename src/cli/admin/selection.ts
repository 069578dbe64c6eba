/** How a command line picks runs: by their ids, or by filters. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { RecordFilter } from '#functions/db/moderation.ts';
import { DAY_MS, utcDate } from '#functions/shared/calendar.ts';
import { BOARDS, DIVISIONS } from '#functions/shared/vocabulary.ts';
import { UsageError } from '../program.ts';

export type Selection = string[] | RecordFilter;
export type FilterOptions = Partial<RecordFilter>;

const UNIT_MS: Record<string, number> = { m: 60_000, h: 3_600_000, d: DAY_MS };

/** An operator is likely to have the replay's address at hand, so that will do too. */
function parseId(text: string): string {
  const id = /(?:^|\/runs\/)([\da-f]{20})\/?$/.exec(text)?.[1];
  if (id) return id;
  throw new UsageError(
    `"${text}" is no id. An id is the 20 letters and digits that end a replay's address.`,
  );
}

function isDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && utcDate(time) === text;
}

function parseDate(text: string): string {
  if (isDate(text)) return text;
  throw new InvalidArgumentError('A date is written 2026-12-31.');
}

function parseTime(text: string): number {
  const ago = /^(\d{1,6})([mhd])$/.exec(text);
  if (ago) return Date.now() - Number(ago[1]) * UNIT_MS[ago[2]];
  const [, date = '', clock = '00:00'] = /^(.{10})(?:T([\d:.]+)Z?)?$/.exec(text) ?? [];
  const time = Date.parse(`${date}T${clock}Z`);
  if (isDate(date) && !Number.isNaN(time)) return time;
  throw new InvalidArgumentError(
    'A time is 2026-12-31 or 2026-12-31T14:30 in UTC, or how long ago: 30m, 2h or 7d.',
  );
}

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It is a whole number from 1 up.');
}

function parseName(text: string): string {
  if (text.trim() !== '') return text;
  throw new InvalidArgumentError('A blank name would pick every record.');
}

export function withFilters(command: Command): Command {
  return command
    .addOption(new Option('--board <board>', 'records that entered this board').choices(BOARDS))
    .option('--date <date>', "that board's week or day (default: today in UTC)", parseDate)
    .addOption(new Option('--division <division>', 'records in this division').choices(DIVISIONS))
    .option('--name <text>', 'records whose name holds this, in any case', parseName)
    .option('--since <time>', 'saved at or after 2026-12-31T14:30 (UTC), or 2h ago', parseTime)
    .option('--until <time>', 'saved before this time', parseTime)
    .option('--faster-than <ms>', 'played in under this many milliseconds a step', parseCount);
}

export function filterOf(options: FilterOptions): RecordFilter {
  if (options.date && (options.board ?? 'all') === 'all') {
    throw new UsageError('--date goes with --board week, daily or today.');
  }
  return { date: utcDate(Date.now()), ...options };
}

export function selectionOf(ids: string[], filters: FilterOptions): Selection {
  const hasFilters = Object.keys(filters).length > 0;
  if (hasFilters === ids.length > 0) {
    throw new UsageError('Give either ids, or filters such as --name and --since.');
  }
  return hasFilters ? filterOf(filters) : ids.map(parseId);
}
