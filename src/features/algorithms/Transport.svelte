<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import { SPEEDS, type Playback } from './playback.svelte.ts';

  const { playback }: { playback: Playback } = $props();
  const { step, length, isPlaying, isAtEnd } = $derived(playback);

  const ICONS = {
    start: 'M5 5h3v14H5zM19 5v14L9 12z',
    back: 'M16 5v14L6 12z',
    forward: 'M8 5v14l10-7z',
    end: 'M16 5h3v14h-3zM5 5v14l10-7z',
  };
</script>

{#snippet jump(label: string, icon: string, to: number)}
  <button
    class="button quiet jump"
    aria-label={label}
    title={label}
    data-repeats
    disabled={to === step || to < 0 || to > length}
    onclick={() => playback.pauseAt(to)}
  >
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>
  </button>
{/snippet}

<div class="transport" role="group" aria-label="Playback">
  <div class="buttons">
    {@render jump('To the start', ICONS.start, 0)}
    {@render jump('One step back', ICONS.back, step - 1)}
    <button class="button primary" onclick={() => playback.toggle()}>
      {isPlaying ? 'Pause' : isAtEnd ? 'Replay' : 'Play'}
    </button>
    {@render jump('One step on', ICONS.forward, step + 1)}
    {@render jump('To the end', ICONS.end, length)}
  </div>
  <div class="scrubber">
    <label>
      <span class="label">
        Step <span aria-hidden="true">{formatNumber(step)} of {formatNumber(length)}</span>
      </span>
      <input
        type="range"
        max={length}
        value={step}
        oninput={({ currentTarget }) => playback.pauseAt(currentTarget.valueAsNumber)}
      />
    </label>
    <select
      aria-label="Speed"
      value={playback.speed}
      onchange={({ currentTarget }) => playback.setSpeed(Number(currentTarget.value))}
    >
      {#each Object.entries(SPEEDS) as [name, speed] (name)}
        <option value={speed}>{name}</option>
      {/each}
    </select>
  </div>
</div>

<style>
  .transport {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1rem;
  }
  .buttons {
    display: flex;
    flex: 1 1 17rem;
    gap: 0.35rem;
  }
  .primary {
    flex: 1;
    padding: 0;
  }
  .jump {
    width: 2.75rem;
    padding: 0;
  }
  svg {
    width: 1.25rem;
    fill: currentcolor;
  }
  .scrubber {
    display: flex;
    flex: 100 1 16rem;
    gap: 1rem;
  }
  label {
    display: grid;
    flex: 1;
  }
  input {
    width: 100%;
    height: 1.6rem;
    margin: 0;
  }
  select {
    width: auto;
  }
</style>
