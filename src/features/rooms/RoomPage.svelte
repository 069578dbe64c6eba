<!-- One room, for a player, the host, or someone who is both. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { Refusal } from '#client/api.ts';
  import { retryUntilAnswered } from '#client/retry.ts';
  import GameFrame from '#games/labyrinth/board/GameFrame.svelte';
  import { Settings } from '#games/labyrinth/board/settings.svelte.ts';
  import { changeRoom } from '#games/labyrinth/room/room-api.ts';
  import { knownRoom, rememberRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { resultWords } from '#games/labyrinth/screens/words.ts';
  import Later from '#components/ui/Later.svelte';
  import Countdown from './Countdown.svelte';
  import { Host } from './host/host.svelte.ts';
  import { LiveRoom } from './live-room.svelte.ts';
  import Overview from './Overview.svelte';
  import { OwnRound } from './own-round.svelte.ts';
  import RoomMenus from './RoomMenus.svelte';
  import RoundPlay from './RoundPlay.svelte';
  import Waiting from './Waiting.svelte';
  import { careTitle, DEPARTURE_WORDS, headingOf, verdictOf } from './words.ts';

  interface Props {
    code: string;
    /** From a host's secret link. */
    offeredToken?: string;
    /** Told whether the room is known to have been there. */
    ongone: (didExist: boolean) => void;
  }

  const props: Props = $props();
  // Another room gets another page.
  const { code, offeredToken, ongone } = untrack(() => props);
  const wasKnown = untrack(() => knownRoom(code) !== undefined);

  const settings = new Settings();
  const known = $derived(knownRoom(code));
  const { hostToken, playerToken } = $derived(
    known ?? { hostToken: undefined, playerToken: undefined },
  );
  const ownId = $derived(known?.player?.id);
  /** A host who plays reads as a player meanwhile, so that their pawn is seen to move. */
  let isPlayingHost = $state(false);
  const token = $derived(hostToken && !isPlayingHost ? hostToken : playerToken);

  const live = new LiveRoom(code, () => token);
  const { room } = $derived(live);
  const host = $derived(hostToken === undefined ? undefined : new Host(live, hostToken));
  const seat = $derived(room?.players.find(({ id }) => id === ownId));
  const standing = $derived(
    seat?.presence === 'here' ? room?.standings.find(({ id }) => id === ownId) : undefined,
  );
  const own = new OwnRound(live, () =>
    standing && playerToken ? { token: playerToken, standing } : undefined,
  );
  const { game } = $derived(own);

  let linkFault = $state('');
  const notice = $derived(room?.you.gone ? DEPARTURE_WORDS[room.you.gone] : seat ? '' : linkFault);
  let showsReport = $state(false);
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
    if (game?.phase.name === 'result')
      return game.timed ? resultWords(game) : careTitle(game.results[game.results.length - 1]);
    if (room && standing?.finished)
      return `${headingOf(room, live.state, { standing, isHost: false })}.`;
    return standing ? 'You are in the room.' : '';
  });

  /** With no level, it goes back to the one that was left. */
  function onplay(level?: number): void {
    asideIn = undefined;
    if (level) own.play(level);
  }

  /** Back opens the room afresh, and so leaves the report. */
  function onreport(): void {
    history.pushState(null, '');
    showsReport = true;
  }

  /** A wrong link must not cost this device the token that it has. */
  async function becomeHost(token: string, signal: AbortSignal): Promise<void> {
    try {
      await retryUntilAnswered(() => changeRoom({ code, token }, {}), signal);
      rememberRoom(code, { hostToken: token });
    } catch (error) {
      if (error instanceof Refusal) linkFault = "This host's link is wrong, or was cut short.";
    }
  }

  /** News from before joining lacks the player too, so only a fresh answer shows a lost seat. */
  async function checkSeat(id: string): Promise<void> {
    const fresh = await live.refresh();
    const isSeated = fresh?.players.some((one) => one.id === id && one.presence !== 'awaited');
    // The token stays, so that the room can say what happened even after a reload.
    if (fresh && id === ownId && !isSeated) rememberRoom(code, { player: undefined });
  }

  const isUnseated = $derived(
    room !== undefined && live.fault === '' && (seat?.presence ?? 'awaited') === 'awaited',
  );
  $effect(() => {
    if (ownId && isUnseated) untrack(() => void checkSeat(ownId));
  });

  $effect(() => void (isPlayingHost = isInLevel));
  // Joining makes a token a player's, so the room is told again then.
  $effect(() => {
    const [latest, isSeated] = [token, ownId !== undefined];
    untrack(() => live.introduce(latest, isSeated));
  });

  $effect(() => {
    if (live.isGone) untrack(() => ongone(wasKnown || room !== undefined));
  });

  const title = $derived(room?.settings.title);
  $effect(() => {
    if (title !== undefined && known && title !== (known.title ?? ''))
      untrack(() => rememberRoom(code, { title }));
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
    <RoundPlay {live} {room} {own} {game} {standing} {settings} {host} />
  {:else if showsReport && host}
    <Later part={import('./report/Report.svelte')}>
      {#snippet children(Report)}<Report {room} {host} onclose={() => history.back()} />{/snippet}
    </Later>
  {:else}
    <Overview {live} {room} {game} {seat} {standing} {host} {notice} {onplay} {onreport} />
  {/if}
  <p class="visually-hidden" aria-live="polite">{announcement}</p>
</GameFrame>
