/** A room on the bench's Worker, with players who each hold a socket. */
import { once } from 'node:events';
import type {
  CreatedRoomBody,
  CreateRoomRequest,
  JoinedBody,
  RoomBody,
} from '#functions/rooms/contract.ts';
import type { RoomFinishRequest, RoomStartedBody } from '#functions/rooms/round-contract.ts';
import { receive } from '#engine/play/receive.ts';
import { routeOf } from '#engine/play/route.ts';
import { TOKEN_PROTOCOL } from '#engine/room/live.ts';
import type { BenchWorker } from './worker.ts';

export interface Meter {
  /** How often the object has been built. */
  wakings: number;
  requests: number;
  messages: number;
  read: number;
  written: number;
}

export interface BenchPlayer extends JoinedBody {
  socket: WebSocket;
}

export interface BenchRoom extends Disposable {
  players: BenchPlayer[];
  startRound: (round: number) => Promise<RoomBody>;
  /** Gives a best route. */
  startLevel: (player: BenchPlayer, round: number, level: number) => Promise<RoomFinishRequest>;
  finishLevel: (
    player: BenchPlayer,
    round: number,
    level: number,
    route: RoomFinishRequest,
  ) => Promise<unknown>;
  setDifficulty: (player: BenchPlayer, difficulty: string) => Promise<unknown>;
  meter: () => Promise<Meter>;
}

/** Each player comes in as a page does: it reads the room, joins, reads it again and opens a socket. */
export async function openRoom(
  { call, url }: BenchWorker,
  size: number,
  settings: CreateRoomRequest,
): Promise<BenchRoom> {
  const send = async <Answer>(
    method: string,
    path: string,
    token?: string,
    body?: object,
  ): Promise<Answer> =>
    JSON.parse(
      (await call(method, `/rooms${path}`, token, body && JSON.stringify(body))).text,
    ) as Answer;
  const { code, hostToken } = await send<CreatedRoomBody>('POST', '', undefined, {
    names: 'given',
    ...settings,
  });
  const players: BenchPlayer[] = [];
  while (players.length < size) {
    await send('GET', `/${code}`);
    const joined = await send<JoinedBody>('POST', `/${code}/players`);
    await send('GET', `/${code}`, joined.token);
    const address = `ws://${url.host}/api/v1/rooms/${code}/live`;
    const socket = new WebSocket(address, [TOKEN_PROTOCOL, joined.token]);
    await once(socket, 'message');
    players.push({ ...joined, socket });
  }
  const levelPath = (round: number, level: number): string =>
    `/${code}/rounds/${round}/levels/${level}`;
  return {
    players,
    startRound: (round) => send('PUT', `/${code}/rounds/${round}`, hostToken),
    async startLevel({ token }, round, level) {
      const puzzle = receive(
        await send<RoomStartedBody>('POST', `${levelPath(round, level)}/start`, token),
      );
      const route = routeOf(puzzle, puzzle.solution);
      return typeof route === 'string' ? { moves: route } : { cells: route };
    },
    finishLevel: ({ token }, round, level, route) =>
      send('POST', `${levelPath(round, level)}/finish`, token, route),
    setDifficulty: ({ id }, difficulty) =>
      send('PATCH', `/${code}/players/${id}`, hostToken, { difficulty }),
    meter: () => send('GET', `/${code}/meter`),
    [Symbol.dispose]: () => players.forEach(({ socket }) => socket.close()),
  };
}
