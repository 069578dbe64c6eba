import { onMount, untrack } from 'svelte';
import type { RoomBody } from '#client/room-api.ts';
import type { Standing } from '#engine/room/standings.ts';
import { roomGames, roomSeries, type RoomGame } from '#games/labyrinth/series/room.ts';
import { NEW_GAME, nextLevelOf } from '#games/labyrinth/session/game.ts';
import { Session } from '#games/labyrinth/session/session.svelte.ts';
import type { LiveRoom } from './live-room.svelte.ts';

/** This device's player, once the room lists them. */
type OwnPlayer = () => { token: string; standing: Standing } | undefined;

/** Keeps a player's game in step with their room, for as long as the component that made it lasts. */
export class OwnRound {
  readonly session: Session<RoomGame>;
  /** The game of the room's present round, once that is begun. */
  readonly game: RoomGame | undefined;
  isVisible = $state(!document.hidden);
  private readonly live: LiveRoom;
  private readonly player: OwnPlayer;

  constructor(live: LiveRoom, player: OwnPlayer) {
    this.live = live;
    this.player = player;
    this.session = new Session(roomSeries, roomGames);
    this.game = $derived(this.isPresent(this.session.game) ? this.session.game : undefined);

    $effect(() => {
      const { room, state } = live;
      if (this.game || !player()) return;
      // A level's clock must not start in a tab that nobody is looking at.
      const isDue =
        state === 'playing' && room?.roundSettings?.pace === 'together' && this.isVisible;
      untrack(() => this.takeUp(isDue));
    });

    $effect(() => {
      const { room } = live;
      untrack(() => room && this.catchUp(room));
    });

    const scored = $derived(this.game?.results.length);
    $effect(() => {
      if (scored) live.expectNews();
    });

    onMount(() => this.session.watch());
  }

  begin(): void {
    const { room } = this.live;
    const token = this.player()?.token;
    if (this.game || !room?.roundSettings || !token) return;
    const { code, round, roundSettings } = room;
    const { fromLevel: level, toLevel: lastLevel } = roundSettings;
    this.session.play({ ...NEW_GAME, level, lastLevel, key: { code, round, token } });
  }

  private isPresent(game: RoomGame | undefined): game is RoomGame {
    if (!game) return false;
    return game.key.round === this.live.room?.round && game.key.token === this.player()?.token;
  }

  private takeUp(isDue: boolean): void {
    const kept = roomGames.at(this.live.code).load();
    if (this.isPresent(kept)) this.session.restore(kept);
    else if (isDue) this.begin();
    else this.session.leave();
  }

  /** If the room is ahead, it refuses the level, and the referee then fetches what did happen. */
  private catchUp({ state }: RoomBody): void {
    const { game } = this;
    const standing = this.player()?.standing;
    if (!standing || (game?.phase.name !== 'playing' && game?.phase.name !== 'result')) return;
    const level = nextLevelOf(game);
    if (state !== 'finished' && !standing.finished && standing.level <= level) return;
    this.session.play(
      game.phase.name === 'playing' ? game : { ...game, level, phase: { name: 'starting' } },
    );
  }
}
