<!-- The player's own levels of a round, each with their trail and the best route. -->
<script lang="ts">
  import WalkPicture from '#components/maze/WalkPicture.svelte';
  import { receive } from '#engine/play/receive.ts';
  import ResultCard from '#games/labyrinth/screens/ResultCard.svelte';
  import ResultTable from '#games/labyrinth/screens/ResultTable.svelte';
  import type { PlayedLevel } from '#games/labyrinth/session/game.ts';

  const { results }: { results: readonly PlayedLevel[] } = $props();
  let selected = $derived(results[results.length - 1]);
</script>

<ResultCard result={selected} />
<div class="card">
  <WalkPicture
    puzzle={receive(selected)}
    moves={selected.trail}
    showsRoute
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
