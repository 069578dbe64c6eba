<!-- The five worlds as islands. The page gives each its picture, as a slot of its name. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { savedStageBests } from './stars.ts';
  import { WORLD_NAMES, WORLDS, type World } from '#engine/stages/worlds.ts';
  import { MAX_STARS } from '#engine/stars.ts';
  import { ALL_STAGES, nextOnMap, starsOn } from './progress.ts';
  import { stageLink, titleOf } from './stage-link.ts';
  import Trail from './Trail.svelte';
  import { IDEAS } from './words.ts';
  import WorldColours from './WorldColours.svelte';

  const pictures: Partial<Record<World, Snippet>> = $props();

  let isMounted = $state(false);
  const bests = $derived((isMounted ? savedStageBests.load() : undefined) ?? {});
  const stars = $derived(starsOn(bests, ...ALL_STAGES));
  const next = $derived(nextOnMap(bests));

  onMount(() => void (isMounted = true));
</script>

<div class="row">
  {#if next}
    <a class="button primary large" href={stageLink(next)}>
      {stars ? `On to ${titleOf(next)}` : 'Set out'}
    </a>
  {:else}
    <strong>You have crossed every world. Each goes on without end, at its ∞.</strong>
  {/if}
  <span class="muted" data-testid="stars">{stars} of {MAX_STARS * ALL_STAGES.length} stars</span>
</div>

<ol>
  {#each WORLDS as world (world)}
    <li>
      <WorldColours {world}>
        <section aria-labelledby={world}>
          <div class="picture" aria-hidden="true">{@render pictures[world]?.()}</div>
          <header>
            <h2 id={world}>{WORLD_NAMES[world]}</h2>
            <p class="muted">{IDEAS[world]}</p>
          </header>
          <div class="trail"><Trail {world} {bests} /></div>
        </section>
      </WorldColours>
    </li>
  {/each}
</ol>

<style>
  .row {
    gap: 0.5rem 1.25rem;
    margin-block: 1.25rem 2rem;
  }
  ol {
    --sea: 2.5rem;
    display: grid;
    gap: var(--sea);
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
  }
  /* The crossing to the next island. */
  li:not(:last-child)::after {
    position: absolute;
    top: calc(100% + 0.3rem);
    left: 70%;
    height: calc(var(--sea) - 0.6rem);
    border-left: 4px dotted var(--muted);
    content: '';
    rotate: -20deg;
  }
  li:nth-child(even)::after {
    left: 30%;
    rotate: 20deg;
  }
  section {
    display: grid;
    grid-template: 'picture header' auto 'trail trail' auto / 6.5rem minmax(0, 1fr);
    align-items: center;
    gap: 1.1rem 1rem;
    padding: 1.25rem 0.75rem 1rem;
    border: 2px solid var(--rule);
    border-radius: 2.5rem 4.5rem 2rem 3rem / 3rem 2.5rem 3.5rem 2rem;
    background: var(--paper);
    box-shadow: 0 0.4rem 0 var(--wash);
  }
  li:nth-child(even) section {
    border-radius: 4rem 2rem 3.5rem 2.5rem / 2.5rem 3.5rem 2rem 3rem;
  }
  .picture {
    grid-area: picture;
  }
  h2 {
    font-size: clamp(1.6rem, 3vw, 2.1rem);
  }
  .trail {
    grid-area: trail;
  }
  @media (width >= 48rem) {
    li {
      width: 88%;
    }
    li:nth-child(even) {
      margin-left: auto;
    }
    section {
      grid-template: 'picture header' auto 'picture trail' auto / 13.5rem minmax(0, 1fr);
      column-gap: 2rem;
      padding: 1.5rem 2rem;
    }
  }
</style>
