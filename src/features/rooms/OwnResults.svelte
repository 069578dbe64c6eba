<!-- The player's own levels of a round, each with their trail and the best route. -->
<script lang="ts">
  import SchemaPicture from '#components/maze/SchemaPicture.svelte';
  import { trailOf } from '#engine/tiles/moves.ts';
  import { fromSchemaObject } from '#engine/tiles/schema-object.ts';
  import ResultCard from '#games/labyrinth/screens/ResultCard.svelte';
  import ResultTable from '#games/labyrinth/screens/ResultTable.svelte';
  import type { PlayedLevel } from '#games/labyrinth/session/game.ts';

  const { results }: { results: readonly PlayedLevel[] } = $props();
  let selected = $derived(results[results.length - 1]);
  const schema = $derived(fromSchemaObject(selected.schema));
  const trail = $derived(trailOf(schema.start, selected.trail));
</script>

<ResultCard result={selected} />
<div class="card">
  <SchemaPicture
    {schema}
    {trail}
    pawn={trail.at(-1)}
    route={trailOf(schema.start, selected.solution)}
    label="The maze of level {selected.level}, with your trail and the best route"
  />
</div>
{#if results.length > 1}
  <ResultTable {results} {selected} onselect={(result) => (selected = result)} />
{/if}

<style>
  div {
    aspect-ratio: 1;
    padding: 1%;
  }
</style>
