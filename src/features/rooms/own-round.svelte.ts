import { untrack } from 'svelte';
import type { RoomBody } from '../../client/room-api.ts';
import { trailOf } from '../../engine/labyrinth/moves.ts';
import { fromSchemaObject } from '../../engine/labyrinth/schema-object.ts';
import { PROGRESS_EVERY_MS } from '../../engine/room/live.ts';
import type { Standing } from '../../engine/room/standings.ts';
import { depthGauge, type Whereabouts } from '../../engine/room/track.ts';
import { roomKind, savedRoomGame, type RoomGame } from '../../games/labyrinth/kinds/room.ts';
import { movesOf, NEW_GAME, nextLevelOf, playOf } from '../../games/labyrinth/state/game.ts';
import { Session } from '../../games/labyrinth/state/session.svelte.ts';
import type { LiveRoom } from './live-room.svelte.ts';

/** Keeps a player's game in step with their room, for as long as the component that made it lasts. */
export class OwnRound {
  readonly session: Session<RoomGame>;
  /** The game of the room's present round, once that is begun. */
  readonly game: RoomGame | undefined;
  readonly whereabouts: Whereabouts | undefined;
  isVisible = $state(!document.hidden);
  private readonly live: LiveRoom;
  private readonly token: () => string | undefined;

  constructor(
    live: LiveRoom,
    token: () => string | undefined,
    standing: () => Standing | undefined,
  ) {
    const slot = savedRoomGame(live.code);
    const session = new Session<RoomGame>((game) => roomKind(game, slot));
    this.live = live;
    this.token = token;
    this.session = session;
    const isPresent = (game?: RoomGame): game is RoomGame =>
      game !== undefined && game.key.round === live.room?.round && game.key.token === token();
    this.game = $derived(isPresent(session.game) ? session.game : undefined);

    const play = $derived(this.game && playOf(this.game));
    const object = $derived(play?.schema);
    const alongAt = $derived(object && depthGauge(fromSchemaObject(object), object.bestSteps));
    this.whereabouts = $derived.by(() => {
      if (!this.game || !play || !alongAt) return undefined;
      const at = trailOf(play.schema.start, movesOf(play)).at(-1) ?? play.schema.start;
      return { level: this.game.level, along: alongAt(at), at };
    });

    $effect(() => {
      const { room, state } = live;
      if (this.game || !room || !token()) return;
      const isDue =
        state === 'playing' && room.roundSettings?.pace === 'together' && this.isVisible;
      untrack(() => {
        const kept = slot.load();
        if (isPresent(kept)) session.restore(kept);
        else if (isDue) this.begin();
        else session.leave();
      });
    });

    // Only on news from the room, so a refusal is not asked for again and again.
    $effect(() => {
      const { room } = live;
      untrack(() => room && this.catchUp(room, standing()));
    });

    const scored = $derived(this.game?.results.length);
    $effect(() => {
      if (scored) live.expectNews();
    });

    $effect(() => {
      let sent: Whereabouts | undefined;
      const timer = setInterval(() => {
        const { whereabouts } = this;
        if (!whereabouts || whereabouts === sent) return;
        const at = live.room?.roundSettings?.showRivals ? whereabouts.at : undefined;
        if (live.send({ type: 'progress', ...whereabouts, at })) sent = whereabouts;
      }, PROGRESS_EVERY_MS);
      return () => {
        clearInterval(timer);
        session.leave();
      };
    });
  }

  begin(): void {
    const { code, round, roundSettings } = this.live.room ?? {};
    const token = this.token();
    if (this.game || !code || !round || !roundSettings || !token) return;
    const { fromLevel: level, toLevel: lastLevel } = roundSettings;
    this.session.play({ ...NEW_GAME, level, lastLevel, key: { code, round, token } });
  }

  /** A level call that comes too late is refused, and the referee then fetches what did happen. */
  private catchUp({ state }: RoomBody, standing: Standing | undefined): void {
    const { game, session } = this;
    if (!game || !standing || (game.phase.name !== 'playing' && game.phase.name !== 'result'))
      return;
    const isBehind = standing.finished || standing.level > nextLevelOf(game);
    if (state === 'finished' || isBehind)
      session.play({
        ...game,
        level: nextLevelOf(game),
        phase: game.phase.name === 'result' ? { name: 'starting' } : game.phase,
      });
  }
}
