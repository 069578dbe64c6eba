<script lang="ts">
  import type { StageBests } from '#games/labyrinth/expedition/stars.ts';
  import Stars from '#components/ui/Stars.svelte';
  import { WORLD_NAMES, WORLDS } from '#engine/stages/worlds.ts';
  import { formatCount } from '#formats/words.ts';
  import { endlessStagesIn, starsIn } from './figures.ts';

  const { stages }: { stages: StageBests } = $props();
</script>

<dl class="card">
  {#each WORLDS as world (world)}
    {const endless = $derived(endlessStagesIn(stages, world))}
    <div>
      <dt>
        <strong>{WORLD_NAMES[world]}</strong>
        {#if endless > 0}<span class="muted">
            and {formatCount(endless, 'stage')} beyond the map
          </span>{/if}
      </dt>
      <dd>
        <ol>
          {#each starsIn(stages, world) as count, at (at)}
            <li><span class="visually-hidden">Stage {at + 1}</span> <Stars {count} /></li>
          {/each}
        </ol>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    align-content: space-between;
    gap: 0.5rem;
    padding: 0.75rem;
  }
  dt span {
    font-size: 0.9rem;
  }
  ol {
    display: flex;
    justify-content: space-between;
    margin: 0;
    padding: 0;
    font-size: min(0.9rem, 3.8vw);
    list-style: none;
  }
</style>
