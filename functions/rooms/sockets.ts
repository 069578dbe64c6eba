/**
 * A room's WebSockets. They carry news and progress, and nothing that counts. The object may be
 * dropped from memory between any two messages, so whose socket it is lies in its attachment.
 */
import { HEARTBEAT } from '#engine/room/live.ts';
import { MAX_PLAYERS } from '#engine/room/settings.ts';
import type { Whereabouts } from '#engine/room/track.ts';
import { SocketMessage, type News, type RoomBody } from './contract.ts';

/** Every player, some with a second tab, and the screens. Anyone beyond that polls. */
export const MAX_SOCKETS = 3 * MAX_PLAYERS;
const MAX_MESSAGE_LENGTH = 512;
/** Three times what a page sends, for messages that were held up and arrive together. */
const FLOOD = { messages: 30, withinMs: 10_000 };
const CLOSE_CODES = { flood: 1008, tooLarge: 1009 };
const BATCH_MS = { room: 100, progress: 500 };

type TokenHash = string | undefined;

/** What the holder of a token may be told. */
export interface Audience {
  views: () => (tokenHash: TokenHash) => RoomBody;
  seesPlayers: (tokenHash: TokenHash) => boolean;
}

export const tokenHashOn = (socket: WebSocket): TokenHash =>
  (socket.deserializeAttachment() as string | null) ?? undefined;

const send = (socket: WebSocket, news: News): void => socket.send(JSON.stringify(news));

export class Sockets {
  private readonly state: DurableObjectState;
  private readonly audience: () => Audience | undefined;
  private readonly counts = new WeakMap<WebSocket, { since: number; messages: number }>();
  /** A timer runs only while news is waiting, since one would keep an idle room in memory. */
  private readonly waiting = new Set<News['type']>();
  private moved: Extract<News, { type: 'progress' }> = { type: 'progress', round: 0, players: {} };

  constructor(state: DurableObjectState, audience: () => Audience | undefined) {
    this.state = state;
    this.audience = audience;
    state.setWebSocketAutoResponse(
      new WebSocketRequestResponsePair(HEARTBEAT.ask, HEARTBEAT.answer),
    );
  }

  get all(): WebSocket[] {
    return this.state.getWebSockets().filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  /** Gives the caller's end of a new socket. */
  open(tokenHash: TokenHash, room: RoomBody): WebSocket {
    const { 0: theirs, 1: ours } = new WebSocketPair();
    this.state.acceptWebSocket(ours);
    ours.serializeAttachment(tokenHash);
    send(ours, { type: 'room', room });
    return theirs;
  }

  /** A socket that says whose it is gets the room as that person may see it. */
  identify(socket: WebSocket, tokenHash: string): void {
    if (tokenHashOn(socket) === tokenHash || socket.readyState !== WebSocket.OPEN) return;
    socket.serializeAttachment(tokenHash);
    const room = this.audience()?.views()(tokenHash);
    if (room) send(socket, { type: 'room', room });
  }

  /** Closes a socket that sends too much. A message that is not understood is ignored. */
  read(socket: WebSocket, data: string | ArrayBuffer): SocketMessage | undefined {
    if (socket.readyState !== WebSocket.OPEN) return undefined;
    if ((typeof data === 'string' ? data.length : data.byteLength) > MAX_MESSAGE_LENGTH) {
      socket.close(CLOSE_CODES.tooLarge, `A message has at most ${MAX_MESSAGE_LENGTH} characters.`);
    } else if (this.count(socket) > FLOOD.messages) {
      socket.close(CLOSE_CODES.flood, 'Send at most one message a second.');
    } else if (typeof data === 'string') {
      return parseMessage(data);
    }
    return undefined;
  }

  announceChange(): void {
    this.sendSoon('room', ({ views }) => {
      const viewFor = views();
      for (const socket of this.all)
        send(socket, { type: 'room', room: viewFor(tokenHashOn(socket)) });
    });
  }

  announceProgress(round: number, id: string, whereabouts: Whereabouts): void {
    if (this.moved.round !== round) this.moved = { type: 'progress', round, players: {} };
    this.moved.players[id] = whereabouts;
    this.sendSoon('progress', ({ seesPlayers }) => {
      const text = JSON.stringify(this.moved);
      this.moved = { ...this.moved, players: {} };
      for (const socket of this.all) if (seesPlayers(tokenHashOn(socket))) socket.send(text);
    });
  }

  private count(socket: WebSocket): number {
    const now = Date.now();
    const last = this.counts.get(socket);
    const count = last && now - last.since < FLOOD.withinMs ? last : { since: now, messages: 0 };
    this.counts.set(socket, count);
    return ++count.messages;
  }

  private sendSoon(type: News['type'], tell: (audience: Audience) => void): void {
    if (this.waiting.has(type) || this.all.length === 0) return;
    this.waiting.add(type);
    setTimeout(() => {
      this.waiting.delete(type);
      const audience = this.audience();
      if (audience) tell(audience);
    }, BATCH_MS[type]);
  }
}

function parseMessage(text: string): SocketMessage | undefined {
  try {
    return SocketMessage.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
