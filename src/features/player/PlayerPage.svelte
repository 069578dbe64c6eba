<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { readDay } from '#client/api.ts';
  import { currentPlayer, knownPlayer } from '#client/player.ts';
  import type { Seat } from '#client/seats.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import { KEPT_DAYS } from '#engine/room/settings.ts';
  import { utcDate } from '#formats/calendar.ts';
  import { formatList } from '#formats/words.ts';
  import { noteServerDay } from '#games/labyrinth/daily/log.ts';
  import CarryKey, { KEY_USED } from './CarryKey.svelte';
  import Erase from './Erase.svelte';
  import LatestRuns from './LatestRuns.svelte';
  import Leave from './Leave.svelte';
  import { logEarlierGames } from './progress/earlier-games.ts';
  import ProgressFile from './progress/ProgressFile.svelte';
  import ProgressView from './progress/ProgressView.svelte';
  import SwitchPlayer from './SwitchPlayer.svelte';

  let isReady = $state(false);
  let isKeyNew = $state(false);
  let erased = $state<{ heir?: Seat; keptRooms: string[] }>();
  const player = $derived(isReady ? knownPlayer() : undefined);

  onMount(async () => {
    const { key } = currentPlayer();
    // The streak may have grown on another device. Offline, this device's own days will do.
    readDay(utcDate(Date.now()), key).then(noteServerDay, () => undefined);
    logEarlierGames();
    isKeyNew = location.search === KEY_USED;
    if (isKeyNew) history.replaceState(null, '', location.pathname);
    isReady = true;
    // The browser looked for the address's anchor before the progress above it was drawn.
    await tick();
    document.querySelector(':target')?.scrollIntoView();
  });
</script>

{#if player && isKeyNew}
  <p class="card welcome" role="status">
    The key works. You are now playing as <strong><bdi>{player.name || 'Guest'}</bdi></strong>, with
    your places on the boards and your latest ranked games. Stars, badges and older games come with
    a progress file.
  </p>
{/if}

<div class="columns">
  <div class="sections">
    {#if player}
      <ProgressView />
      <LatestRuns playerKey={player.key} />
    {/if}
  </div>
  <div id="players" class="sections">
    {#if player}
      <SwitchPlayer {player} />
      <ProgressFile name={player.name} />
      <CarryKey playerKey={player.key} />
      <Leave {player} />
      <Erase {player} onerased={(outcome) => (erased = outcome)} />
    {/if}
  </div>
</div>

{#if erased}
  <Dialog title="Erased" onclose={() => location.assign('/')}>
    <p>
      Your records and games are gone from the site and from this device.
      <a href="/about/#recovery">Recovery copies can last 30 days.</a>
    </p>
    {#if erased.keptRooms.length > 0}
      <p>
        These rooms stay until they have been unused for {KEPT_DAYS} days: {formatList(
          erased.keptRooms,
        )}.
      </p>
    {/if}
    {#if erased.heir}<p>Now playing as <strong><bdi>{erased.heir.label}</bdi></strong>.</p>{/if}
    <p><a class="button primary" href="/">Home</a></p>
  </Dialog>
{/if}

<style>
  .welcome {
    margin-bottom: 1.5rem;
    padding: 0.9rem 1.1rem;
    border-color: var(--good);
  }
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2.5rem;
  }
  #players {
    gap: 2rem;
    padding-top: 1.5rem;
    border-top: 2px solid var(--ink);
  }
  #players :global(h2) {
    font-size: 1.25rem;
  }
  @media (width >= 60rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 22rem;
    }
    #players {
      padding: 0 0 0 2rem;
      border-top: 0;
      border-left: 1px solid var(--rule);
      scroll-margin-top: 100vh;
    }
  }
  /* Tall enough that the footer is out of view before the sections appear, and so never jumps. */
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2.5rem;
    min-height: 100dvh;
  }
  .sections :global(section) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem;
  }
  p + p {
    margin-top: 1rem;
  }
</style>
