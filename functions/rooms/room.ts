import { DurableObject } from 'cloudflare:workers';
import { ROOM_DELETED } from '#engine/room/live.ts';
import { stateOf } from '#engine/room/round.ts';
import type { Whereabouts } from '#engine/room/track.ts';
import { Problem } from '../shared/problem.ts';
import { randomSecret, tokenHashOf } from '../shared/secrets.ts';
import { isMember, roomNotFound, type RoomCall } from './access.ts';
import { CALLS, type Caller, type CallName, type Reply } from './calls.ts';
import type { RoomBody } from './contract.ts';
import { setUpRoom, type NewRoom } from './hosting.ts';
import { catchUp, expiryOf, nextEventAt, USE_NOTED_EVERY_MS } from './passing-time.ts';
import { MAX_SOCKETS, Sockets } from './sockets.ts';
import { RoomStore } from './store.ts';
import { readRoom } from './views.ts';

/**
 * The Durable Object that holds one room. Cloudflare sends no answer before the writes behind it are
 * on disk, and everything here is rebuilt from those, so the object can be dropped at any moment.
 */
export class Room extends DurableObject<Env> {
  private store = new RoomStore(this.ctx.storage.kv);
  private readonly sockets = new Sockets(this.ctx, () => this.view());
  /** Two calls that make this room at once pay with the same ticket, so the budget counts one. */
  private ticket = randomSecret();

  /** The owner, if there is one, is the hash of the host's token. */
  vacancy(): { owner: string | undefined; ticket: string } {
    return { owner: this.store.room?.hostTokenHash, ticket: this.ticket };
  }

  /** Sets the room up unless there is one, and gives its owner. */
  async create(fields: NewRoom): Promise<string | undefined> {
    if (!this.store.room) setUpRoom(this.store, fields, Date.now());
    await this.setAlarm();
    return this.vacancy().owner;
  }

  async answer(
    name: CallName,
    { tokenHash, mustBeMember }: Caller,
    input: unknown,
  ): Promise<Reply> {
    const { changes } = this.store;
    const call = this.begin(tokenHash);
    if (!call || (mustBeMember && !isMember(call))) return refusal(roomNotFound());
    let reply: Reply;
    try {
      reply = { answer: CALLS[name](call, input as never) };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      reply = refusal(error);
    }
    await (name === 'deleteRoom' && 'answer' in reply ? this.erase() : this.settle(changes));
    return reply;
  }

  /** A WebSocket can be opened in no other way. The Worker has checked the request. */
  override async fetch(): Promise<Response> {
    const { changes } = this.store;
    const call = this.begin(undefined);
    if (!call) return new Response(null, { status: 404 });
    const webSocket =
      this.sockets.all.length < MAX_SOCKETS ? this.sockets.open(readRoom(call)) : null;
    await this.settle(changes);
    return new Response(null, { status: webSocket ? 101 : 429, webSocket });
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const message = this.sockets.read(socket, data);
    if (message?.type === 'hello') socket.serializeAttachment(await tokenHashOf(message.token));
    if (message?.type === 'progress') this.passOn(socket, message);
  }

  override async alarm(): Promise<void> {
    const { room } = this.store;
    if (!room || Date.now() >= expiryOf(this.store, room)) return this.erase();
    catchUp(this.store, Date.now());
    this.sockets.announceChange();
    await this.setAlarm();
  }

  private begin(tokenHash: string | undefined): RoomCall | undefined {
    const { store } = this;
    const now = Date.now();
    if (store.room && now - store.room.usedAt >= USE_NOTED_EVERY_MS) store.noteUse(store.room, now);
    catchUp(store, now);
    return store.room && { store, room: store.room, tokenHash, now };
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

  private view(): RoomBody | undefined {
    const { store } = this;
    return store.room && readRoom({ store, room: store.room, now: Date.now() });
  }

  private passOn(socket: WebSocket, { level, along, at }: Whereabouts): void {
    const player = this.store.playerWith(socket.deserializeAttachment() as string | undefined);
    const round = this.store.latestRound;
    if (!player || !round || stateOf(round, Date.now()) !== 'playing') return;
    // A pawn's place would give the route away.
    const shown = { level, along, at: round.settings.showRivals ? at : undefined };
    this.sockets.announceProgress(round.number, player.id, shown);
  }

  /** `deleteAll` takes the alarm too. */
  private async erase(): Promise<void> {
    for (const socket of this.sockets.all) socket.close(ROOM_DELETED, 'The room is deleted.');
    await this.ctx.storage.deleteAll();
    this.store = new RoomStore(this.ctx.storage.kv);
    this.ticket = randomSecret();
  }
}

function refusal({ code, message, members }: Problem): Reply {
  return { problem: { code, message, members } };
}
