/**
 * A room's rows, in the key-value table of its own SQLite database. Reading makes no table, so an
 * unknown code stores nothing. What is read is kept while the object is awake, since rows are billed.
 */
import { notBegun, type Round, type RoundAttempt } from '#engine/room/round.ts';
import type { RoomSettings } from '#engine/room/settings.ts';
import type { Entrant } from '#engine/room/standings.ts';

export interface RoomRow {
  readonly code: string;
  readonly hostTokenHash: string;
  readonly settings: RoomSettings;
  readonly locked: boolean;
  /** How many rounds have been started. */
  readonly rounds: number;
  readonly usedAt: number;
}

export interface PlayerRow {
  readonly id: string;
  readonly name: string;
  readonly tokenHash: string;
  readonly joinedAt: number;
}

const PLAYERS = 'player/';
const progressKey = (round: number, id: string): string => `progress/${round}/${id}`;

export class RoomStore {
  /** Counts the writes that a watcher could see. */
  changes = 0;
  private readonly rows: SyncKvStorage;
  private readonly known = new Map<string, unknown>();
  private knownPlayers?: readonly PlayerRow[];

  constructor(rows: SyncKvStorage) {
    this.rows = rows;
  }

  get room(): RoomRow | undefined {
    return this.get('room') as RoomRow | undefined;
  }

  /** In the order in which they joined. */
  get players(): readonly PlayerRow[] {
    return (this.knownPlayers ??= Array.from(
      this.rows.list<PlayerRow>({ prefix: PLAYERS }),
      ([, player]) => player,
    ).sort((a, b) => a.joinedAt - b.joinedAt));
  }

  get latestRound(): Round | undefined {
    return this.round(this.room?.rounds ?? 0);
  }

  round(number: number): Round | undefined {
    return this.get(`round/${number}`) as Round | undefined;
  }

  playerWith(tokenHash: string | undefined): PlayerRow | undefined {
    return this.players.find((player) => player.tokenHash === tokenHash);
  }

  progress({ number, settings }: Round, id: string): RoundAttempt {
    return (this.get(progressKey(number, id)) as RoundAttempt | undefined) ?? notBegun(settings);
  }

  entrants(round: Round): Entrant[] {
    return this.players.map(({ id, name }) => ({ id, name, progress: this.progress(round, id) }));
  }

  saveRoom(room: RoomRow): void {
    this.put('room', room);
    this.changes++;
  }

  noteUse(room: RoomRow, usedAt: number): void {
    this.put('room', { ...room, usedAt });
  }

  saveRound(round: Round): void {
    this.put(`round/${round.number}`, round);
    this.changes++;
  }

  saveProgress({ number }: Round, id: string, progress: RoundAttempt): void {
    this.put(progressKey(number, id), progress);
    // Starting a level moves nobody in the standings.
    if (!progress.openLevel) this.changes++;
  }

  addPlayer(player: PlayerRow): void {
    this.knownPlayers = [...this.players, player];
    this.rows.put(PLAYERS + player.id, player);
    this.changes++;
  }

  /** Their name and every result of theirs go too. */
  removePlayer({ rounds }: RoomRow, id: string): void {
    this.knownPlayers = this.players.filter((player) => player.id !== id);
    this.rows.delete(PLAYERS + id);
    for (let round = 1; round <= rounds; round++) this.rows.delete(progressKey(round, id));
    this.changes++;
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
