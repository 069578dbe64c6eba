import { DurableObject } from 'cloudflare:workers';
import { ROOM_DELETED } from '#engine/room/live.ts';
import { stateOf } from '#engine/room/round.ts';
import type { Whereabouts } from '#engine/room/track.ts';
import { DAY_MS } from '../shared/calendar.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret, tokenHashOf } from '../shared/secrets.ts';
import { isKnown, isPrivate, roomNotFound, viewerOf, type RoomCall } from './access.ts';
import { CALLER_HEADER, CALLS, REVISION, type Caller, type CallName, type Reply } from './calls.ts';
import { setUpRoom, type NewRoom } from './hosting.ts';
import { makeMazes } from './mazes.ts';
import { catchUp, expiryOf, nextEventAt, USE_NOTED_EVERY_MS } from './passing-time.ts';
import { MAX_SOCKETS, Sockets, tokenHashOn, type Audience } from './sockets.ts';
import { RoomStore } from './store.ts';
import { readRoom, roomViews } from './views.ts';

const NORMAL_CLOSURE = 1000;
const RETRY_ALARM_AFTER_MS = DAY_MS / 24;

/**
 * The Durable Object that holds one room. Cloudflare sends no answer before the writes behind it are
 * on disk, and everything here is rebuilt from those, so the object can be dropped at any moment.
 */
export class Room extends DurableObject<Env> {
  private store = new RoomStore(this.ctx.storage.kv);
  private readonly sockets = new Sockets(this.ctx, () => this.audience());
  /** Two calls that make this room at once pay with the same ticket, so the budget counts one. */
  private ticket = randomSecret();

  /** The owner, if there is one, is the hash of the host's token. */
  async vacancy(): Promise<{ owner: string | undefined; ticket: string; revision?: number }> {
    await this.expire();
    return { owner: this.store.room?.hostTokenHash, ticket: this.ticket, revision: REVISION };
  }

  /** Refuses links that give no maze, before the day's budget is charged for the room. */
  tryLinks(links: string[]): Promise<Reply> {
    return this.alone(async () => (await makeMazes(links)).length);
  }

  /** Sets the room up unless there is one. Gives its owner, or why a maze could not be made. */
  async create(fields: NewRoom): Promise<string | undefined | Reply<never>> {
    const reply = await this.alone(async () => {
      if (!this.store.room) await setUpRoom(this.store, fields, Date.now());
    });
    await this.setAlarm();
    return 'problem' in reply ? reply : this.store.room?.hostTokenHash;
  }

  async answer(name: CallName, caller: Caller, input: unknown): Promise<Reply> {
    const { changes } = this.store;
    const reply = await this.alone(async () => {
      const answer = await CALLS[name](await this.begin(caller), input as never);
      if (name === 'deleteRoom') await this.erase();
      return answer;
    });
    await this.settle(changes);
    return reply;
  }

  /** For the clean-up, which is no use of the room. Gives when it will expire, unless it has. */
  async inspect(): Promise<number | undefined> {
    await this.expire();
    await this.setAlarm();
    return this.store.room && expiryOf(this.store, this.store.room);
  }

  /** A WebSocket can be opened in no other way. The Worker has checked the request. */
  override async fetch(request: Request): Promise<Response> {
    const { changes } = this.store;
    const caller = JSON.parse(request.headers.get(CALLER_HEADER) ?? '{}') as Caller;
    const reply = await this.alone(async () => {
      const call = await this.begin(caller);
      const hasPlace = this.sockets.all.length < MAX_SOCKETS;
      return hasPlace ? this.sockets.open(caller.tokenHash, readRoom(call)) : null;
    });
    if ('problem' in reply) return new Response(null, { status: 404 });
    await this.settle(changes);
    return new Response(null, { status: reply.answer ? 101 : 429, webSocket: reply.answer });
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const message = this.sockets.read(socket, data);
    if (message?.type === 'hello') this.sockets.identify(socket, await tokenHashOf(message.token));
    if (message?.type === 'progress') this.passOn(socket, message);
  }

  /** The other end waits for its close to be answered. */
  override webSocketClose(socket: WebSocket): void {
    socket.close(NORMAL_CLOSURE);
  }

  override async alarm(): Promise<void> {
    try {
      await this.expire();
      catchUp(this.store, Date.now());
      this.sockets.announceChange();
      await this.setAlarm();
    } catch (error) {
      // Cloudflare would try again only for two minutes.
      console.error(JSON.stringify({ event: 'room_alarm', error: (error as Error).stack }));
      await this.ctx.storage.setAlarm(Date.now() + RETRY_ALARM_AFTER_MS);
    }
  }

  /** Making a maze may wait for its code to load, and no other call may come between. */
  private async alone<Answer>(work: () => Answer | Promise<Answer>): Promise<Reply<Answer>> {
    // An error that left this block would reset the object, and drop everyone's socket.
    const [outcome] = await this.ctx.blockConcurrencyWhile(() =>
      Promise.allSettled([Promise.resolve().then(work)]),
    );
    if (outcome.status === 'fulfilled') return { answer: outcome.value };
    if (!(outcome.reason instanceof Problem)) throw outcome.reason;
    const { code, message, members } = outcome.reason;
    return { problem: { code, message, members } };
  }

  private async begin({ tokenHash, mustBeMember }: Caller): Promise<RoomCall> {
    await this.expire();
    const { store } = this;
    const now = Date.now();
    if (store.room && now - store.room.usedAt >= USE_NOTED_EVERY_MS) store.noteUse(store.room, now);
    catchUp(store, now);
    const call = store.room && { store, room: store.room, tokenHash, now };
    if (!call || (mustBeMember && !isKnown(call))) throw roomNotFound();
    return call;
  }

  private async settle(changesBefore: number): Promise<void> {
    catchUp(this.store, Date.now());
    if (this.store.changes !== changesBefore) this.sockets.announceChange();
    await this.setAlarm();
  }

  /** Setting an alarm writes a row, so one that is due sooner is left to ring and set the next. */
  private async setAlarm(): Promise<void> {
    const current = await this.ctx.storage.getAlarm();
    const { room } = this.store;
    const wanted = room && nextEventAt(this.store, room, Date.now());
    if (wanted && (current === null || wanted < current)) await this.ctx.storage.setAlarm(wanted);
  }

  private audience(): Audience | undefined {
    const { store } = this;
    const { room } = store;
    if (!room) return undefined;
    const isOpen = !isPrivate({ store, room });
    return {
      views: () => roomViews({ store, room, now: Date.now() }),
      seesPlayers: (tokenHash) => isOpen || viewerOf({ store, room, tokenHash }).role !== 'visitor',
    };
  }

  private passOn(socket: WebSocket, { level, along, at }: Whereabouts): void {
    const { store } = this;
    const player = store.playerWith(tokenHashOn(socket));
    const round = store.latestRound;
    if (!player || !round || stateOf(round, Date.now()) !== 'playing') return;
    if (round.settings.scoring === 'care') return;
    // A pawn's place gives the route away, and would show who is in another maze.
    const showsPlace =
      round.settings.showRivals &&
      store.players.every(({ difficulty = 'usual' }) => difficulty === 'usual');
    const shown = { level, along, at: showsPlace ? at : undefined };
    this.sockets.announceProgress(round.number, player.id, shown);
  }

  /** Every way in passes here first, so a room whose alarm is late is not brought back to life. */
  private async expire(): Promise<void> {
    const { room } = this.store;
    if (room && Date.now() >= expiryOf(this.store, room)) await this.erase();
  }

  /** `deleteAll` takes the alarm too. */
  private async erase(): Promise<void> {
    for (const socket of this.sockets.all) socket.close(ROOM_DELETED, 'The room is deleted.');
    await this.ctx.storage.deleteAll();
    this.store = new RoomStore(this.ctx.storage.kv);
    this.ticket = randomSecret();
  }
}
