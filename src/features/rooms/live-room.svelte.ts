import ReconnectingSocket from 'partysocket/ws';
import { Refusal } from '#client/api.ts';
import { messageOf } from '#client/faults.ts';
import { backOffMs } from '#client/retry.ts';
import {
  readRoom,
  socketAddress,
  type News,
  type RoomBody,
  type SocketMessage,
} from '#games/labyrinth/room/room-api.ts';
import { knownRoom } from '#games/labyrinth/room/saved-rooms.ts';
import { HEARTBEAT, ROOM_DELETED, TOKEN_PROTOCOL } from '#engine/room/live.ts';
import { isUnderWay } from '#engine/room/state.ts';
import type { Whereabouts } from '#engine/room/track.ts';
import { completed } from './older-room.ts';

const TICK_MS = 200;
/** The least is within a countdown. A room where nothing happens is asked less and less often. */
const POLL_MS = { least: 2000, whilePlaying: 4000, most: 30_000 };
/** A player who waits for the host to start must not miss it, however long the lesson's first part. */
const QUIET_AFTER_MS = { waiting: 3_600_000, other: 300_000 };
const SOCKET_OPTIONS = { startClosed: true, maxEnqueuedMessages: 0, maxReconnectionDelay: 60_000 };

/** A room as it is now: by its socket while that is open, and by polling while it is not. */
export class LiveRoom {
  readonly code: string;
  /** By player, in the present round. */
  whereabouts = $state.raw<Partial<Record<string, Whereabouts>>>({});
  isGone = $state(false);
  /** Why the room can't be read just now. */
  fault = $state('');
  private latest = $state.raw<{ room: RoomBody; askedAt: number; receivedAt: number }>();
  private now = $state(0);
  /** Whom this device reads the room as. */
  readonly token: () => string | undefined;
  private introduced?: string;
  private readonly socket: ReconnectingSocket;
  private readonly times = { polled: 0, changed: 0, pinged: 0, heard: 0 };

  readonly room = $derived(this.latest?.room);
  readonly secondsToStart = $derived(this.secondsUntil(this.room?.startsInMs));
  readonly secondsLeft = $derived(this.secondsUntil(this.room?.endsInMs));
  /** The countdown ends by this device's clock, so that a page that polls starts with the rest. */
  readonly state = $derived(
    this.room?.state === 'countdown' && this.secondsToStart === 0 ? 'playing' : this.room?.state,
  );

  constructor(code: string, token: () => string | undefined) {
    this.code = code;
    this.token = token;
    const protocols = (): string[] => {
      const bearer = token();
      return bearer ? [TOKEN_PROTOCOL, bearer] : [];
    };
    this.socket = new ReconnectingSocket(socketAddress(code), protocols, SOCKET_OPTIONS);
    this.socket.onmessage = ({ data }) => this.hear(data as string);
    this.socket.onclose = ({ code: reason }) => reason === ROOM_DELETED && this.noteGone();
  }

  /** Gives a way to stop. */
  follow(): () => void {
    void this.refresh();
    const timer = setInterval(() => this.tick(), TICK_MS);
    // A socket can look open long after its network has gone.
    const reconnect = (): void => {
      if (!this.isGone) this.socket.reconnect();
      void this.refresh();
    };
    const events = ['online', 'offline'];
    for (const event of events) addEventListener(event, reconnect);
    return () => {
      clearInterval(timer);
      for (const event of events) removeEventListener(event, reconnect);
      this.socket.close();
    };
  }

  /** Gives the room as it was at some time after this call, unless it can't be read. */
  async refresh(): Promise<RoomBody | undefined> {
    const wasLost = !this.latest || this.fault !== '';
    this.times.polled = Date.now();
    try {
      const room = await this.ask(() => readRoom(this.code, this.token()));
      if (wasLost && !this.isOpen()) this.socket.reconnect();
      return room;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'room_not_found') this.noteGone();
      else this.fault = messageOf(error);
      return undefined;
    }
  }

  /** Shows what a call answers, unless later news has overtaken it. */
  async ask(call: () => Promise<RoomBody>): Promise<RoomBody> {
    const askedAt = performance.now();
    const room = completed(await call(), this.token(), knownRoom(this.code));
    if (askedAt >= (this.latest?.askedAt ?? 0)) this.take(room, askedAt);
    return room;
  }

  /** After a call that changed the room: a page that polls asks at once. */
  expectNews(): void {
    this.times.polled = 0;
  }

  /** Reads the room afresh when this device has become someone else, as by joining. */
  introduce(token: string | undefined, isSeated: boolean): void {
    const [before, now] = [this.introduced, `${token}/${isSeated}`];
    this.introduced = now;
    if (before === undefined || before === now) return;
    if (token && this.send({ type: 'hello', token })) return;
    this.socket.reconnect();
    void this.refresh();
  }

  /** Says whether there was a socket to send it by. */
  send(message: SocketMessage): boolean {
    return this.isOpen() && this.socket.send(JSON.stringify(message));
  }

  private isOpen(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  private secondsUntil(ms: number | undefined): number {
    if (!this.latest || ms === undefined) return 0;
    return Math.max(0, Math.ceil((this.latest.receivedAt + ms - this.now) / 1000));
  }

  private take(sent: RoomBody, askedAt: number): void {
    const room = completed(sent, this.token(), knownRoom(this.code));
    const summary = (one?: RoomBody): string =>
      JSON.stringify([one?.state, one?.round, one?.standings]);
    this.now = Date.now();
    if (summary(room) !== summary(this.room)) this.times.changed = this.now;
    if (room.round !== this.room?.round) this.whereabouts = {};
    this.latest = { room, askedAt, receivedAt: this.now };
    this.fault = '';
  }

  private hear(text: string): void {
    this.times.heard = Date.now();
    if (text === HEARTBEAT.answer) return;
    const news = JSON.parse(text) as News;
    if (news.type === 'room') this.take(news.room, performance.now());
    else if (news.round === this.room?.round)
      this.whereabouts = { ...this.whereabouts, ...news.players };
  }

  private tick(): void {
    if (this.isGone) return;
    const now = Date.now();
    if (this.room && isUnderWay(this.room.state)) this.now = now;
    if (this.isOpen()) this.checkPulse(now);
    else if (!document.hidden && now - this.times.polled >= this.pollMs(now)) void this.refresh();
  }

  private checkPulse(now: number): void {
    const { times } = this;
    if (now - Math.max(times.pinged, times.heard) < HEARTBEAT.afterSilenceMs) return;
    if (times.heard < times.pinged) this.socket.reconnect();
    else this.socket.send(HEARTBEAT.ask);
    times.pinged = now;
  }

  private pollMs(now: number): number {
    const least = this.state === 'playing' ? POLL_MS.whilePlaying : POLL_MS.least;
    const isWaiting = this.room?.you.role !== 'visitor' && this.room?.settings.pace === 'together';
    const quietAfterMs = QUIET_AFTER_MS[isWaiting ? 'waiting' : 'other'];
    return this.latest
      ? backOffMs(now - this.times.changed - quietAfterMs, least, POLL_MS.most)
      : least;
  }

  private noteGone(): void {
    this.isGone = true;
    this.socket.close();
  }
}
