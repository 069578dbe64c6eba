<!-- The player's own levels of a round, each with their trail, and the best route once it can't help. -->
<script lang="ts">
  import WalkPicture from '#components/maze/WalkPicture.svelte';
  import { receive } from '#engine/play/receive.ts';
  import { bestTries, type RoomGame } from '#games/labyrinth/room/room-game.ts';
  import ResultCard from '#games/labyrinth/screens/ResultCard.svelte';
  import ResultTable from '#games/labyrinth/screens/ResultTable.svelte';
  import ToPractise from '#games/labyrinth/screens/ToPractise.svelte';
  import CareResult from './CareResult.svelte';

  interface Props {
    game: RoomGame;
    isOver: boolean;
    /** Given while more tries are allowed. */
    onagain?: (level: number) => void;
  }

  const { game, isOver, onagain }: Props = $props();

  const results = $derived(bestTries(game));
  let level = $state<number>();
  const selected = $derived(
    results.find((one) => one.level === level) ?? results[results.length - 1],
  );
  const showsRoute = $derived(game.timed || isOver);
</script>

{#if game.timed}
  <ResultCard result={selected} />
{:else}
  <div class="row">
    {#each results as result (result.level)}
      <button
        class="button quiet"
        aria-pressed={result === selected}
        onclick={() => ({ level } = result)}
      >
        Level {result.level}{result.steps === result.bestSteps ? ' ★' : ''}
      </button>
    {/each}
  </div>
  <div><CareResult result={selected} /></div>
  {#if onagain && selected.steps !== selected.bestSteps}
    <div><button class="button" onclick={() => onagain(selected.level)}>Try again</button></div>
  {/if}
{/if}
{#if selected.schema ?? selected.maze}
  {const puzzle = $derived(receive(selected))}
  {#if puzzle.plan?.slips}<ToPractise {puzzle} result={selected} opensApart />{/if}
  <div class="card">
    <WalkPicture
      {puzzle}
      moves={selected.trail}
      {showsRoute}
      label="The maze of level {selected.level}, with your trail{showsRoute
        ? ' and the best route'
        : ''}"
    />
  </div>
{/if}
{#if game.timed && results.length > 1}
  <ResultTable {results} {selected} onselect={(result) => ({ level } = result)} />
{/if}

<style>
  .card {
    aspect-ratio: 1;
    padding: 1%;
  }
</style>
