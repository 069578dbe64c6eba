<!-- One room, for a player, the host, or someone who is both. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Refusal } from '#client/api.ts';
  import { changeRoom } from '#client/room-api.ts';
  import { retryUntilAnswered } from '#client/retry.ts';
  import { forgetRoomPlayer, knownRoom, rememberRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import GameFrame from '#games/labyrinth/board/GameFrame.svelte';
  import { Settings } from '#games/labyrinth/board/settings.svelte.ts';
  import { resultWords } from '#games/labyrinth/screens/words.ts';
  import Countdown from './Countdown.svelte';
  import { Host } from './host.svelte.ts';
  import { LiveRoom } from './live-room.svelte.ts';
  import Overview from './Overview.svelte';
  import { OwnRound } from './own-round.svelte.ts';
  import RoomMenus from './RoomMenus.svelte';
  import RoundPlay from './RoundPlay.svelte';
  import Waiting from './Waiting.svelte';
  import { verdictOf } from './words.ts';

  interface Props {
    code: string;
    /** From a host's secret link. */
    offeredToken?: string;
    ongone: () => void;
  }

  const props: Props = $props();
  // Another room gets another page.
  const { code, offeredToken, ongone } = untrack(() => props);

  const live = new LiveRoom(code);
  const settings = new Settings();
  const { room } = $derived(live);
  const known = $derived(knownRoom(code));
  const hostToken = $derived(known?.hostToken);
  const ownId = $derived(known?.player?.id);
  const host = $derived(hostToken === undefined ? undefined : new Host(live, hostToken));
  const standing = $derived(room?.standings.find(({ id }) => id === ownId));
  const own = new OwnRound(live, () =>
    standing && known?.playerToken ? { token: known.playerToken, standing } : undefined,
  );
  const { game } = $derived(own);

  let notice = $state('');
  /** The round in which the player has left the maze for the standings, or for the host's controls. */
  let asideIn = $state<number>();
  const isInLevel = $derived(
    live.state === 'playing' &&
      game !== undefined &&
      game.phase.name !== 'over' &&
      asideIn !== room?.round,
  );

  const announcement = $derived.by(() => {
    if (room && live.state === 'finished') return `${verdictOf(room)}.`;
    if (live.state === 'countdown') return 'The round is about to begin.';
    if (game?.phase.name === 'playing') return `Level ${game.level} has begun.`;
    if (game?.phase.name === 'result') return resultWords(game);
    if (game?.phase.name === 'over') return 'You have finished.';
    return ownId ? 'You are in the room.' : '';
  });

  function onplay(): void {
    asideIn = undefined;
    own.begin();
  }

  /** A wrong link must not cost this device the token that it has. */
  async function becomeHost(token: string, signal: AbortSignal): Promise<void> {
    try {
      await retryUntilAnswered(() => changeRoom({ code, token }, {}), signal);
      rememberRoom(code, { hostToken: token });
    } catch (error) {
      if (error instanceof Refusal) notice = "This host's link is wrong, or was cut short.";
    }
  }

  /** News from before joining lacks the player too, so only a fresh answer shows a removal. */
  async function checkRemoval(id: string): Promise<void> {
    const fresh = await live.refresh();
    if (!fresh || id !== ownId || fresh.standings.some((one) => one.id === id)) return;
    forgetRoomPlayer(code);
    notice = 'You are no longer in this room.';
  }

  const isUnlisted = $derived(room !== undefined && !standing && live.fault === '');
  $effect(() => {
    if (ownId && isUnlisted) untrack(() => void checkRemoval(ownId));
  });

  $effect(() => {
    if (!ownId) return;
    notice = '';
    untrack(() => live.introduce());
  });

  $effect(() => {
    if (live.isGone) untrack(ongone);
  });

  onMount(() => live.follow());
  onMount(() => {
    const stop = new AbortController();
    if (offeredToken) void becomeHost(offeredToken, stop.signal);
    return () => stop.abort();
  });
</script>

<svelte:document onvisibilitychange={() => (own.isVisible = !document.hidden)} />

<GameFrame {isInLevel}>
  {#snippet bar()}
    <RoomMenus {settings} onaside={isInLevel ? () => (asideIn = room?.round) : undefined} />
  {/snippet}
  {#if !room}
    <Waiting {code} fault={live.fault} />
  {:else if live.state === 'countdown' && (standing || host)}
    <Countdown {room} seconds={live.secondsToStart} />
  {:else if isInLevel && game && standing}
    <RoundPlay {live} {room} session={own.session} {game} {standing} {settings} {host} />
  {:else}
    <Overview {live} {room} {own} {standing} {host} {notice} {onplay} />
  {/if}
  <p class="visually-hidden" aria-live="polite">{announcement}</p>
</GameFrame>
