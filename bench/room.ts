/** A room on the bench's Worker, with players who each hold a socket. */
import { once } from 'node:events';
import type { CreatedRoomBody, JoinedBody } from '#functions/rooms/contract.ts';
import type { StartedBody } from '#functions/runs/contract.ts';
import { bestRoute } from '#engine/tiles/route.ts';
import { fromSchemaObject } from '#engine/tiles/schema-object.ts';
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
  startRound: (round: number) => Promise<unknown>;
  /** Gives a best route. */
  startLevel: (player: BenchPlayer, round: number, level: number) => Promise<string | undefined>;
  finishLevel: (
    player: BenchPlayer,
    round: number,
    level: number,
    moves?: string,
  ) => Promise<unknown>;
  meter: () => Promise<Meter>;
}

/** Each player comes in as a page does: it reads the room, opens a socket, joins and says hello. */
export async function openRoom({ call, url }: BenchWorker, size: number): Promise<BenchRoom> {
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
  });
  const players: BenchPlayer[] = [];
  while (players.length < size) {
    await send('GET', `/${code}`);
    const socket = new WebSocket(`ws://${url.host}/api/v1/rooms/${code}/live`);
    await once(socket, 'message');
    const joined = await send<JoinedBody>('POST', `/${code}/players`);
    await send('GET', `/${code}`, joined.token);
    socket.send(JSON.stringify({ type: 'hello', token: joined.token }));
    players.push({ ...joined, socket });
  }
  const levelPath = (round: number, level: number): string =>
    `/${code}/rounds/${round}/levels/${level}`;
  return {
    players,
    startRound: (round) => send('PUT', `/${code}/rounds/${round}`, hostToken),
    async startLevel({ token }, round, level) {
      const { schema } = await send<StartedBody>('POST', `${levelPath(round, level)}/start`, token);
      return bestRoute(fromSchemaObject(schema))?.moves;
    },
    finishLevel: ({ token }, round, level, moves) =>
      send('POST', `${levelPath(round, level)}/finish`, token, { moves }),
    meter: () => send('GET', `/${code}/meter`),
    [Symbol.dispose]: () => players.forEach(({ socket }) => socket.close()),
  };
}
