import { messageOf } from '#client/faults.ts';
import * as api from '#games/labyrinth/room/room-api.ts';
import { retryUntilAnswered } from '#client/retry.ts';
import { ask } from '#components/ui/ask.ts';
import type { LiveRoom } from '../live-room.svelte.ts';

/** What the host can do to a room. The calls go one after another, so the last change stands. */
export class Host {
  readonly key: api.RoomKey;
  fault = $state('');
  /** Counts the calls that failed, so that a form can go back to what the room holds. */
  failures = $state(0);
  private readonly live: LiveRoom;
  private queue = Promise.resolve();

  constructor(live: LiveRoom, token: string) {
    this.live = live;
    this.key = { code: live.code, token };
  }

  change(changes: api.ChangeRoomRequest): void {
    this.insist(() => api.changeRoom(this.key, changes));
  }

  changePlayer(id: string, changes: api.ChangePlayerRequest): void {
    this.insist(() => api.changePlayer(this.key, id, changes));
  }

  moveDeadline(round: number, endsAt: Date): void {
    this.insist(() => api.moveDeadline({ ...this.key, round }, endsAt.toISOString()));
  }

  startRound(round: number): void {
    this.enqueue(() => this.live.ask(() => api.startRound(this.key, round)));
  }

  async endRound(round: number): Promise<void> {
    const text =
      'Finished levels keep their points. A level that someone is still in scores nothing.';
    if (await ask({ title: `End round ${round}?`, text, yes: 'End it now', no: 'Play on' }))
      this.enqueue(() => this.live.ask(() => api.endRound(this.key, round)));
  }

  /** For a call that does not answer with the room. */
  act(call: (key: api.RoomKey) => Promise<unknown>): void {
    this.enqueue(() => call(this.key).finally(() => this.live.refresh()));
  }

  /** A setting is sent until it arrives. A round is not, or it might begin when nobody expects it. */
  private insist(call: () => Promise<api.RoomBody>): void {
    const wait = (): void =>
      void (this.fault = 'Your change has not reached the room. Trying again…');
    this.enqueue(() =>
      retryUntilAnswered(() => this.live.ask(call), new AbortController().signal, wait),
    );
  }

  private enqueue(call: () => Promise<unknown>): void {
    this.queue = this.queue.then(call).then(
      () => void (this.fault = ''),
      (error: unknown) => {
        this.fault = `That did not work. ${messageOf(error)}`;
        this.failures++;
      },
    );
  }
}
