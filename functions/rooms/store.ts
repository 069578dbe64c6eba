/**
 * A room's rows, in the key-value table of its own SQLite database. Reading makes no table, so an
 * unknown code stores nothing. What is read is kept while the object is awake, since rows are billed.
 * Rooms outlive a release, so a row only ever gains optional fields.
 */
import type { SentMaze } from '#engine/play/sent-maze.ts';
import { hasBegun, notBegun, type RoundAttempt, type RoundMaze } from '#engine/room/attempt.ts';
import type { Round } from '#engine/room/round.ts';
import { DEFAULT_SETTINGS, type Difficulty, type RoomSettings } from '#engine/room/settings.ts';
import type { Entrant } from '#engine/room/standings.ts';
import type { Viewer } from './contract.ts';

export interface RoomRow {
  readonly code: string;
  readonly hostTokenHash: string;
  readonly settings: RoomSettings;
  readonly locked: boolean;
  /** How many rounds have been started. */
  readonly rounds: number;
  readonly usedAt: number;
  readonly screenTokenHash?: string;
  readonly hasRoster?: boolean;
  /** Names from a roster stay private after it is dropped. */
  readonly hadRoster?: boolean;
}

export interface Seat {
  readonly id: string;
  readonly name: string;
  /** What all but the host read, if the seat was taken by someone who did not give its whole name. */
  readonly shortName?: string;
  /** Empty while a name on the roster has not joined. */
  readonly tokenHash: string;
  readonly joinedAt: number;
  readonly isOnRoster?: boolean;
  readonly hasLeft?: boolean;
  readonly team?: number;
  readonly difficulty?: Difficulty;
  readonly pass?: { readonly text: string; readonly expiresAt: number };
  /** When someone of this name erased their results. */
  readonly erasedAt?: number;
}

/** What is left when a token loses its seat. */
export interface Departure {
  readonly reason: NonNullable<Viewer['gone']>;
  readonly tokenHash: string;
  /** Of the name. */
  readonly fingerprint: number;
  readonly at: number;
  readonly round: number;
}

/** A maze that was made from a link. The ten levels need no row, since their seeds name them. */
export interface MazeRow {
  /** With its seed. */
  readonly link: string;
  readonly seed: string;
  readonly sent: SentMaze;
}

const SEATS = 'player/';
/** Of each reason, so that a flood of one can't push out another. */
const MAX_DEPARTURES = 200;
const progressKey = (round: number, id: string): string => `progress/${round}/${id}`;

const mazeKey = (round: number, level: number, difficulty: Difficulty): string =>
  `maze/${round}/${level}/${difficulty}`;

export const isTaken = ({ tokenHash }: Seat): boolean => tokenHash !== '';

export const sharedName = ({ name, shortName }: Seat): string => shortName ?? name;

export class RoomStore {
  /** Counts the writes that a watcher could see. */
  changes = 0;
  /** The mazes of one round, ready to walk. `mazes.ts` fills it. */
  builtMazes = { round: 0, byName: new Map<string, RoundMaze & MazeRow>() };
  private readonly rows: SyncKvStorage;
  private readonly known = new Map<string, unknown>();
  private knownSeats?: readonly Seat[];

  constructor(rows: SyncKvStorage) {
    this.rows = rows;
  }

  get room(): RoomRow | undefined {
    return this.withSettings('room') as RoomRow | undefined;
  }

  /** The links of the host's own mazes. */
  get links(): string[] | undefined {
    return this.room?.settings.mazeCount ? (this.get('links') as string[]) : undefined;
  }

  /** In the order in which they were seated. */
  get seats(): readonly Seat[] {
    return (this.knownSeats ??= Array.from(
      this.rows.list<Seat>({ prefix: SEATS }),
      ([, seat]) => seat,
    ).sort(bySeating));
  }

  get players(): Seat[] {
    return this.seats.filter(isTaken);
  }

  /** The earliest first. */
  get departures(): readonly Departure[] {
    return (this.get('departures') as Departure[] | undefined) ?? [];
  }

  get latestRound(): Round | undefined {
    return this.round(this.room?.rounds ?? 0);
  }

  get rounds(): Round[] {
    const length = this.room?.rounds ?? 0;
    return Array.from({ length }, (_, index) => this.round(index + 1) ?? []).flat();
  }

  round(number: number): Round | undefined {
    return this.withSettings(`round/${number}`) as Round | undefined;
  }

  playerWith(tokenHash: string | undefined): Seat | undefined {
    return tokenHash ? this.seats.find((seat) => seat.tokenHash === tokenHash) : undefined;
  }

  progress({ number, settings }: Round, id: string): RoundAttempt {
    return (this.get(progressKey(number, id)) as RoundAttempt | undefined) ?? notBegun(settings);
  }

  entrants(round: Round, seats: readonly Seat[] = this.players): (Seat & Entrant)[] {
    return seats.map((seat) => {
      const progress = this.progress(round, seat.id);
      const isAbsent = !hasBegun(progress) && (!isTaken(seat) || seat.joinedAt > round.endsAt);
      return { ...seat, progress, isAbsent };
    });
  }

  /** It is large, so it is not kept. */
  maze(round: number, level: number, difficulty: Difficulty): MazeRow | undefined {
    return this.rows.get(mazeKey(round, level, difficulty));
  }

  saveMaze(round: number, level: number, difficulty: Difficulty, row: MazeRow): void {
    this.rows.put(mazeKey(round, level, difficulty), row);
  }

  saveRoom(room: RoomRow): void {
    this.put('room', room);
    this.changes++;
  }

  noteUse(room: RoomRow, usedAt: number): void {
    this.put('room', { ...room, usedAt });
  }

  saveLinks(links: readonly string[]): void {
    this.put('links', links);
  }

  saveRound(round: Round): void {
    this.put(`round/${round.number}`, round);
    this.changes++;
  }

  saveProgress({ number }: Round, id: string, progress: RoundAttempt): void {
    this.put(progressKey(number, id), progress);
    // Only the start of a player's first level shows in the standings.
    if (!progress.openLevel || progress.results.length === 0) this.changes++;
  }

  saveSeat(seat: Seat): void {
    this.knownSeats = [...this.seats.filter(({ id }) => id !== seat.id), seat].sort(bySeating);
    this.rows.put(SEATS + seat.id, seat);
    this.changes++;
  }

  removeSeat(id: string): void {
    this.knownSeats = this.seats.filter((seat) => seat.id !== id);
    this.rows.delete(SEATS + id);
    this.changes++;
  }

  removeResults(id: string): void {
    for (const round of this.rounds) {
      this.rows.delete(progressKey(round.number, id));
      this.known.delete(progressKey(round.number, id));
      const { [id]: points, ...carried } = round.carried;
      if (points) this.saveRound({ ...round, carried });
    }
  }

  addDeparture(departure: Departure): void {
    const alike = this.departures.filter(({ reason }) => reason === departure.reason);
    const dropped = alike.length < MAX_DEPARTURES ? undefined : alike[0];
    this.put('departures', [...this.departures.filter((one) => one !== dropped), departure]);
  }

  /** A row from an older release lacks the settings that came later. */
  private withSettings(key: string): unknown {
    if (!this.known.has(key)) {
      const row = this.rows.get<{ settings: Partial<RoomSettings> }>(key);
      this.known.set(key, row && { ...row, settings: { ...DEFAULT_SETTINGS, ...row.settings } });
    }
    return this.known.get(key);
  }

  private get(key: string): unknown {
    if (!this.known.has(key)) this.known.set(key, this.rows.get(key));
    return this.known.get(key);
  }

  private put(key: string, value: unknown): void {
    this.rows.put(key, value);
    this.known.set(key, value);
  }
}

/** A roster's seats are made in one moment, and their ids begin with a rising number. */
function bySeating(a: Seat, b: Seat): number {
  return a.joinedAt - b.joinedAt || parseInt(a.id) - parseInt(b.id);
}
