<!-- A room for a projector. Every size is in em, and the window is 80 by 45 of them. -->
<script lang="ts">
  import { isRanked } from '#engine/room/settings.ts';
  import { roomLink, ROOMS_PATH } from '#client/addresses.ts';
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { knownRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import Brand from '#components/ui/Brand.svelte';
  import Together from './Together.svelte';
  import Countdown from '../Countdown.svelte';
  import { Host } from '../host/host.svelte.ts';
  import type { LiveRoom } from '../live-room.svelte.ts';
  import RoundButton from '../host/RoundButton.svelte';
  import { rulesOf, spacedCode } from '../words.ts';
  import Aftermath from './Aftermath.svelte';
  import Gathering from './Gathering.svelte';
  import Lanes from './Lanes.svelte';

  const { live, room }: { live: LiveRoom; room: RoomBody } = $props();
  const hostToken = $derived(knownRoom(live.code)?.hostToken);
  const host = $derived(hostToken === undefined ? undefined : new Host(live, hostToken));
  const isGathering = $derived(live.state === 'lobby' || room.players.length === 0);
  let fullscreenElement = $state<Element | null>(null);

  /** Nobody touches this computer during a round. There is no such lock on plain HTTP. */
  function stayAwake(): void {
    if ('wakeLock' in navigator) navigator.wakeLock.request().catch(() => undefined);
  }
  stayAwake();
</script>

<svelte:document bind:fullscreenElement onvisibilitychange={stayAwake} />

<div class="screen">
  <header>
    <Brand />
    {#if room.locked && !isGathering}
      <p>This room is locked</p>
    {:else if live.state === 'finished' && room.roundSettings?.pace === 'anytime'}
      <p>This homework has closed</p>
    {:else if !isGathering}
      <p>Join at {location.host}{ROOMS_PATH} with <strong>{spacedCode(room.code)}</strong></p>
    {/if}
  </header>
  <main>
    {#if live.state === 'countdown'}
      <Countdown {room} seconds={live.secondsToStart} />
    {:else if isGathering}
      <Gathering {room} />
    {:else if live.state === 'playing' && isRanked(room.roundSettings ?? room.settings)}
      <Lanes {live} {room} />
    {:else if live.state === 'playing'}
      <Together
        {room}
        title={room.settings.title || `Round ${room.round}`}
        secondsLeft={live.secondsLeft}
      />
    {:else}
      {#key room.round}<Aftermath {room} token={live.token()} />{/key}
    {/if}
  </main>
  <footer>
    <p class="fault" role="alert">{live.fault ? `${live.fault} Trying again…` : host?.fault}</p>
    {#if live.state === 'lobby' || live.state === 'finished'}
      <p class="muted">Next: {rulesOf(room.settings).toLowerCase()}</p>
    {/if}
    <!-- eslint-disable-next-line compat/compat -- Where it is missing there is no button. -->
    {#if document.fullscreenEnabled && !fullscreenElement}
      <button class="button quiet" onclick={() => document.documentElement.requestFullscreen()}>
        Full screen
      </button>
    {/if}
    {#if host}
      <a class="button quiet" href={roomLink(room.code)}>Host's page</a>
      <RoundButton {host} {room} />
    {/if}
  </footer>
</div>

<style>
  .screen {
    --brand-size: 1.3em;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100dvh;
    padding: 0.5em 2.5em 0.7em;
    overflow: hidden;
    font-size: min(100vw / 80, 100dvh / 45);
    line-height: 1.2;
  }
  header,
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
  }
  header {
    justify-content: space-between;
    min-height: 3em;
    border-bottom: 0.12em solid var(--ink);
  }
  header p {
    font-size: 1.35em;
  }
  strong {
    margin-left: 0.2em;
    color: var(--accent-text);
    font-size: 1.3em;
    letter-spacing: 0.05em;
    white-space: nowrap;
  }
  main {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    padding: 0.9em 0 0.6em;
  }
  footer {
    min-height: 2em;
  }
  footer .fault {
    margin-right: auto;
  }
  footer .muted {
    margin-right: 0.5em;
    font-size: 1.15em;
  }
  .screen :global(.button) {
    min-height: 2em;
    padding: 0 0.9em;
  }
  @media (orientation: portrait) {
    .screen {
      grid-template-rows: auto 1fr auto;
      height: auto;
      min-height: 100dvh;
      padding-inline: 1.2em;
      font-size: max(10px, 100vw / 42);
    }
  }
</style>
