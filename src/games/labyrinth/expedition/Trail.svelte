<!-- A world's stages on the map, along a winding path. -->
<script lang="ts">
  import Pawn from '#components/maze/Pawn.svelte';
  import Stars from '#components/ui/Stars.svelte';
  import type { StageBests } from './stars.ts';
  import { MAP_STAGES, WORLD_NAMES, type World } from '#engine/stages/worlds.ts';
  import { isOpen, mapStagesOf, nextEndless, nextOnMap, starsOn } from './progress.ts';
  import { stageLink, titleOf } from './stage-link.ts';

  const { world, bests }: { world: World; bests: StageBests } = $props();

  const stages = $derived([...mapStagesOf(world), nextEndless(bests, world)]);
  const next = $derived(nextOnMap(bests));
</script>

<div>
  <svg class="path" viewBox="0 0 14 2" preserveAspectRatio="none" aria-hidden="true">
    <path d="M1 0C2 0 2 2 3 2S4 0 5 0 6 2 7 2 8 0 9 0 10 2 11 2 12 0 13 0" />
  </svg>
  <ol>
    {#each stages as stage (stage.number)}
      {const isEndless = $derived(stage.number > MAP_STAGES)}
      {const stars = $derived(starsOn(bests, stage))}
      {const name = $derived(
        isEndless ? `${WORLD_NAMES[world]} without end, stage ${stage.number}` : titleOf(stage),
      )}
      {const isNext = $derived(next?.world === world && next.number === stage.number)}
      <li>
        {#if isOpen(bests, stage)}
          <a
            class={['stop', { done: stars, next: isNext }]}
            href={stageLink(stage)}
            aria-label={name}
          >
            {isEndless ? '∞' : stage.number}
          </a>
        {:else}
          <span class="stop shut" role="img" aria-label="{name}: finish the one before it first">
            {isEndless ? '∞' : stage.number}
          </span>
        {/if}
        {#if isNext}
          <svg class="pawn" viewBox="-1 -1 2 2" aria-hidden="true">
            <Pawn at={{ x: 0, y: 0 }} scale={1.2} isInDoor={false} />
          </svg>
        {/if}
        {#if stars}<Stars count={stars} />{/if}
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    --stop: clamp(2.6rem, 6vw, 3.6rem);
    --dip: clamp(3rem, 5vw, 3.2rem);
    position: relative;
  }
  .path {
    position: absolute;
    top: calc(var(--stop) / 2);
    width: 100%;
    height: var(--dip);
    overflow: visible;
    fill: none;
    stroke: var(--accent);
    stroke-dasharray: 0 9;
    stroke-linecap: round;
    stroke-width: 4;
  }
  path {
    vector-effect: non-scaling-stroke;
  }
  ol {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 1fr));
    height: calc(var(--dip) + 1.4 * var(--stop));
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15rem;
    font-size: calc(0.35 * var(--stop));
  }
  li:nth-child(even) {
    margin-top: var(--dip);
  }
  .stop {
    display: grid;
    place-items: center;
    width: var(--stop);
    height: var(--stop);
    border: 2px solid var(--ink);
    border-radius: 50%;
    background: var(--card);
    color: var(--ink);
    font: 650 calc(0.42 * var(--stop)) / 1 var(--display);
    text-decoration: none;
    transition: scale 0.15s;
  }
  a:hover {
    scale: 1.1;
  }
  .done {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--card);
  }
  .next {
    box-shadow: 0 0 0 4px var(--rule);
  }
  .shut {
    border: 2px dashed var(--rule);
    background: var(--paper);
    color: var(--muted);
  }
  .pawn {
    position: absolute;
    top: -1.1em;
    left: 52%;
    width: 2em;
    pointer-events: none;
  }
</style>
