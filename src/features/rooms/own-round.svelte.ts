import { onMount, untrack } from 'svelte';
import type { Standing } from '#engine/room/standings.ts';
import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
import type { RoomGame } from '#games/labyrinth/room/room-game.ts';
import { roomGames, roomSeries } from '#games/labyrinth/series/room.ts';
import { NEW_GAME, nextLevelOf } from '#games/labyrinth/session/game.ts';
import { Session } from '#games/labyrinth/session/session.svelte.ts';
import type { LiveRoom } from './live-room.svelte.ts';

/** This device's player, once the room lists them. */
type OwnPlayer = () => { token: string; standing: Standing } | undefined;

const STARTING = { name: 'starting' } as const;

/** Keeps a player's game in step with their room, for as long as the component that made it lasts. */
export class OwnRound {
  readonly session = new Session(roomSeries, roomGames);
  /** The game of the room's present round, once that is begun. */
  readonly game: RoomGame | undefined;
  isVisible = $state(!document.hidden);
  private readonly live: LiveRoom;
  private readonly player: OwnPlayer;

  constructor(live: LiveRoom, player: OwnPlayer) {
    this.live = live;
    this.player = player;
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

  /** Starts a level: the next, or under `care` one that has been tried. */
  play(level: number): void {
    const game = this.game ?? this.newGame();
    if (game) this.session.play({ ...game, level, cutOff: undefined, phase: STARTING });
  }

  private newGame(): RoomGame | undefined {
    const { room } = this.live;
    const token = this.player()?.token;
    if (!room?.roundSettings || !token) return undefined;
    const { code, round, roundSettings } = room;
    const { fromLevel: level, toLevel: lastLevel, scoring } = roundSettings;
    return {
      ...NEW_GAME,
      level,
      lastLevel,
      timed: scoring !== 'care',
      key: { code, round, token },
    };
  }

  private isPresent(game: RoomGame | undefined): game is RoomGame {
    if (!game) return false;
    return game.key.round === this.live.room?.round && game.key.token === this.player()?.token;
  }

  private takeUp(isDue: boolean): void {
    const kept = roomGames.at(this.live.code).load();
    const fresh = this.newGame();
    const status = this.player()?.standing.status;
    if (this.isPresent(kept)) this.session.restore(kept);
    // The seat was played in on another device, or in another tab.
    else if (fresh && (status === 'partly' || status === 'done'))
      this.session.play({ ...fresh, isBehind: true });
    else if (fresh && isDue) this.session.play(fresh);
    else this.session.leave();
  }

  private catchUp({ state }: RoomBody): void {
    const { game } = this;
    const standing = this.player()?.standing;
    if (!standing || (game?.phase.name !== 'playing' && game?.phase.name !== 'result')) return;
    const isAhead = game.timed && (standing.finished || standing.level > nextLevelOf(game));
    if (state !== 'finished' && !isAhead) return;
    // The room refuses a level that it is past, and the referee then fetches what did happen.
    if (game.phase.name === 'result')
      this.session.play({ ...game, isBehind: true, phase: STARTING });
    // Giving up also hands in the walk so far, for the report.
    else if (state === 'finished') this.session.endLevel('gave-up');
    else this.session.play(game);
  }
}
