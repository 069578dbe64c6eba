<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import WalkPicture from '#components/maze/WalkPicture.svelte';
  import { levelPuzzle } from '#engine/play/attempt.ts';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { trailOf, type Walked } from '../race/walk-code.ts';
  import LevelColours from '../screens/LevelColours.svelte';
  import ResultTable from '../screens/ResultTable.svelte';
  import { Playback } from './playback.svelte.ts';

  interface Props {
    results: readonly Walked[];
    /** The maze of a single walk. Without it the results are of the ten levels. */
    puzzle?: Puzzle;
    children?: Snippet;
  }

  const { results, puzzle, children }: Props = $props();

  const FAST_SPEED = 4;
  const playback = untrack(() => new Playback(results));
  let isReady = $state(false);

  const result = $derived(playback.result);
  const moves = $derived(trailOf(result));
  // A Worker that renders the page has no time to make the maze.
  const shown = $derived(isReady && (puzzle ?? levelPuzzle(result.level, result.seed)));

  onMount(() => {
    isReady = true;
    if (prefersReducedMotion.current) playback.show(0);
    else playback.toggle();
  });

  $effect(() => {
    if (!playback.isPlaying) return;
    let last = performance.now();
    let frame = requestAnimationFrame(function onFrame(now) {
      frame = requestAnimationFrame(onFrame);
      playback.advance(now - last);
      last = now;
    });
    return () => cancelAnimationFrame(frame);
  });
</script>

<div class="replay">
  <div class="heading">{@render children?.()}</div>
  <div class="player">
    <LevelColours level={result.level}>
      <div class="card picture">
        {#if shown}<WalkPicture
            puzzle={shown}
            {moves}
            showsRoute
            steps={playback.steps}
            label="The maze{puzzle
              ? ''
              : ` of level ${result.level}`}, with the player's trail and the best route"
          />{/if}
      </div>
    </LevelColours>
    <fieldset class="row" disabled={!isReady} aria-label="Playback">
      <button class="button toggle" onclick={() => playback.toggle()}>
        {playback.isPlaying ? 'Pause' : 'Play'}
      </button>
      <input
        type="range"
        aria-label="Step"
        max={moves.length}
        value={Math.floor(playback.steps)}
        oninput={({ currentTarget }) => playback.seek(currentTarget.valueAsNumber)}
      />
      <button
        class="button quiet"
        aria-pressed={playback.speed > 1}
        onclick={() => (playback.speed = playback.speed > 1 ? 1 : FAST_SPEED)}
      >
        Fast
      </button>
    </fieldset>
    <p class="muted">
      <strong data-testid="position">
        {puzzle ? 'The maze' : `Level ${result.level}`}, {moves
          ? `step ${Math.floor(playback.steps)} of ${moves.length}`
          : 'no points, so no moves were kept'}.
      </strong><br />
      The thin green line is the best route: {result.bestSteps} steps.
    </p>
  </div>
  {#if !puzzle}<fieldset class="table" disabled={!isReady} aria-label="Levels">
      <ResultTable {results} selected={result} onselect={({ level }) => playback.show(level - 1)} />
    </fieldset>{/if}
</div>

<style>
  .replay,
  .player {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.75rem;
  }
  .replay {
    gap: 1.5rem 4rem;
  }
  .picture {
    aspect-ratio: 1;
    padding: 1%;
  }
  .toggle {
    width: 5.5rem;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 2.75rem;
  }
  @media (width >= 56rem) {
    .replay {
      grid-template: 'heading player' auto 'table player' 1fr / 1fr 1.1fr;
    }
    .player {
      grid-area: player;
    }
    .table {
      grid-area: table;
    }
  }
</style>
