<script lang="ts">
  import { onMount, untrack, type Snippet } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import SchemaPicture from '#components/maze/SchemaPicture.svelte';
  import { generateLevel } from '#engine/tiles/generate/level.ts';
  import { trailOf } from '#engine/tiles/moves.ts';
  import type { LevelResult } from '#engine/play/result.ts';
  import LevelColours from '../screens/LevelColours.svelte';
  import ResultTable from '../screens/ResultTable.svelte';
  import { pointAlong } from '../board/view.ts';
  import { Playback } from './playback.svelte.ts';

  const { results, children }: { results: LevelResult[]; children?: Snippet } = $props();

  const FAST_SPEED = 4;
  const playback = untrack(() => new Playback(results));
  let isReady = $state(false);

  const result = $derived(playback.result);
  const schema = $derived(generateLevel(result.level, result.seed));
  const trail = $derived(trailOf(schema.start, result.moves));
  const route = $derived(trailOf(schema.start, result.solution));
  const pawn = $derived(pointAlong(trail, playback.steps));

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
        <SchemaPicture
          {schema}
          {route}
          {pawn}
          {trail}
          steps={playback.steps}
          label="The maze of level {result.level}, with the player's trail and the best route"
        />
      </div>
    </LevelColours>
    <fieldset class="row" disabled={!isReady} aria-label="Playback">
      <button class="button toggle" onclick={() => playback.toggle()}>
        {playback.isPlaying ? 'Pause' : 'Play'}
      </button>
      <input
        type="range"
        aria-label="Step"
        max={result.moves.length}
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
        Level {result.level}, {result.moves
          ? `step ${Math.floor(playback.steps)} of ${result.steps}`
          : 'no points, so no moves were kept'}.
      </strong><br />
      The thin green line is the best route: {result.bestSteps} steps.
    </p>
  </div>
  <fieldset class="table" disabled={!isReady} aria-label="Levels">
    <ResultTable {results} selected={result} onselect={({ level }) => playback.show(level - 1)} />
  </fieldset>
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
