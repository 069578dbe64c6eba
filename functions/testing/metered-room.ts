/** A room for benchmarks, which counts what Cloudflare bills: requests, messages and rows. */
import { Room as RealRoom } from '../rooms/room.ts';

/** By object, and outside them, so that the counts outlast an eviction. */
const meters = new Map();

function meterOf({ id }) {
  const zeros = { wakings: 0, requests: 0, messages: 0, read: 0, written: 0 };
  if (!meters.has(id.name)) meters.set(id.name, zeros);
  return meters.get(id.name);
}

function watch(target, method, note) {
  const real = target[method].bind(target);
  target[method] = (...args) => note(real(...args));
}

export class Room extends RealRoom {
  constructor(state, env) {
    super(state, env);
    const { storage } = state;
    const meter = meterOf(state);
    const count = (field) => (result) => {
      meter[field]++;
      return result;
    };
    meter.wakings++;
    for (const method of ['put', 'delete']) watch(storage.kv, method, count('written'));
    watch(storage, 'setAlarm', count('written'));
    watch(storage, 'getAlarm', count('read'));
    watch(storage.kv, 'get', count('read'));
    watch(storage.kv, 'list', (rows) => Array.from(rows, count('read')));
  }

  meter() {
    return meterOf(this.ctx);
  }
}

const BILLED_AS = {
  vacancy: 'requests',
  tryLinks: 'requests',
  create: 'requests',
  answer: 'requests',
  fetch: 'requests',
  alarm: 'requests',
  inspect: 'requests',
  webSocketMessage: 'messages',
};
for (const [method, field] of Object.entries(BILLED_AS)) {
  Room.prototype[method] = function (...args) {
    this.meter()[field]++;
    return RealRoom.prototype[method].apply(this, args);
  };
}
