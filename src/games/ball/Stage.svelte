<script lang="ts">
  import { ballAt, type Arc } from '#engine/ball/motion.ts';
  import type { Playback } from './playback.svelte.ts';
  import Plot from './Plot.svelte';

  const { arcs, playback }: { arcs: Arc[]; playback: Playback } = $props();

  const RATES = [0.25, 1, 4, 50];
  const SLIDER_STEPS = 200;
  let width = $state(0);
  let height = $state(0);

  const { seconds, length, isPlaying } = $derived(playback);
  const now = $derived(ballAt(arcs, seconds));
  const isAtEnd = $derived(length > 0 && seconds >= length);
</script>

<div class="stage card">
  <div class="plot" bind:clientWidth={width} bind:clientHeight={height}>
    {#if arcs.length > 0 && width > 0 && height > 0}
      <Plot {arcs} {seconds} {width} {height} />
      <dl>
        <div>
          <dt class="label">Time</dt>
          <dd>{seconds.toFixed(1)} s</dd>
        </div>
        <div>
          <dt class="label">Height</dt>
          <dd>{now.height.toFixed(1)} ft</dd>
        </div>
        <div>
          <dt class="label">Bounces</dt>
          <dd data-testid="bounces">{now.bounces}</dd>
        </div>
      </dl>
    {/if}
  </div>
  <fieldset aria-label="Animation" disabled={arcs.length === 0}>
    <button class="button quiet" onclick={() => (isPlaying ? playback.pause() : playback.play())}>
      {isPlaying ? 'Pause' : isAtEnd ? 'Replay' : 'Play'}
    </button>
    <input
      type="range"
      aria-label="Moment"
      aria-valuetext="{seconds.toFixed(1)} seconds, {now.height.toFixed(1)} feet"
      max={SLIDER_STEPS}
      value={length && (SLIDER_STEPS * seconds) / length}
      onfocus={() => playback.pause()}
      oninput={(event) =>
        playback.seek(length * (event.currentTarget.valueAsNumber / SLIDER_STEPS))}
    />
    <select
      aria-label="Speed"
      onchange={(event) => (playback.rate = Number(event.currentTarget.value))}
    >
      {#each RATES as rate (rate)}
        <option value={rate} selected={rate === 1}>{rate}×</option>
      {/each}
    </select>
  </fieldset>
</div>

<style>
  .plot {
    position: relative;
    height: clamp(15rem, 100svh - 20.5rem, 29rem);
    border-radius: inherit;
  }
  dl {
    position: absolute;
    top: 0.45rem;
    right: clamp(3rem, 8%, 4.5rem);
    display: grid;
    grid-template-columns: repeat(3, clamp(4.2rem, 9vw, 5.5rem));
    line-height: 1.15;
  }
  dd {
    font-size: clamp(0.95rem, 2vw, 1.15rem);
    font-weight: 700;
  }
  fieldset {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.4rem 0.6rem;
    border-top: 1px solid var(--rule);
  }
  .button,
  select {
    flex: none;
    width: 5rem;
    min-height: 2.4rem;
    padding: 0 0.4rem;
  }
  select {
    border-color: var(--rule);
  }
  input {
    flex: 1;
    min-width: 0;
    height: 2rem;
  }
</style>
