<!-- After a round: the podium, and then each of its mazes. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { messageOf } from '#client/faults.ts';
  import { clamp } from '#client/clamp.ts';
  import { retryUntilAnswered } from '#client/retry.ts';
  import { reviewRound, type ReviewBody, type RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { isRanked, levelsOf } from '#engine/room/settings.ts';
  import { verdictOf } from '../words.ts';
  import Together from './Together.svelte';
  import Podium from './Podium.svelte';
  import Routes from './Routes.svelte';

  const { room, token }: { room: RoomBody; token?: string } = $props();
  /** A presenter's clicker sends the page keys. */
  const STRIDES: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    PageUp: -1,
    ArrowRight: 1,
    PageDown: 1,
  };

  const rules = $derived(room.roundSettings ?? room.settings);
  const slides = $derived([
    { name: isRanked(rules) ? 'Podium' : 'The class' },
    ...(room.round > 1 && isRanked(rules) ? [{ name: 'All rounds', isOverall: true }] : []),
    ...levelsOf(rules).map((level) => ({
      name: `Level ${level}`,
      level,
    })),
  ] as { name: string; isOverall?: boolean; level?: number }[]);
  let shown = $state(0);
  let review = $state.raw<ReviewBody>();
  let fault = $state('');
  const slide = $derived(slides[shown]);
  const maze = $derived(review?.levels.find(({ level }) => level === slide.level));

  function onkeydown(event: KeyboardEvent): void {
    const stride = STRIDES[event.key];
    if (stride && !event.altKey) shown = clamp(shown + stride, 0, slides.length - 1);
  }

  onMount(() => {
    const stop = new AbortController();
    retryUntilAnswered(() => reviewRound(room.code, room.round, token), stop.signal).then(
      (answer) => (review = answer),
      (error: unknown) => (fault = messageOf(error)),
    );
    return () => stop.abort();
  });
</script>

<svelte:window {onkeydown} />

<div class="aftermath">
  {#key shown}
    {#if slide.level === undefined && !isRanked(rules)}
      <Together {room} title={verdictOf(room)} />
    {:else if slide.level === undefined}
      <Podium {room} isOverall={slide.isOverall} />
    {:else if maze}
      <Routes {maze} />
    {:else}
      <h1>{fault || 'Fetching the routes…'}</h1>
    {/if}
  {/key}
  <nav aria-label="The round's results">
    {#each slides as { name }, index (name)}
      <button class="button quiet" aria-pressed={index === shown} onclick={() => (shown = index)}>
        {name}
      </button>
    {/each}
  </nav>
</div>

<style>
  .aftermath {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.8em;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em;
    font-size: 1.1em;
  }
</style>
