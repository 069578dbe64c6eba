<script lang="ts">
  import { MAZE_LEVELS } from '#engine/cells/levels.ts';
  import { FIRST_LEVEL } from './fields.ts';
  import type { Maker } from './maker.svelte.ts';

  const { maker }: { maker: Maker } = $props();

  const ADULT_AGE = 16;

  const made = $derived(maker.shown?.kind === 'maze' ? maker.shown : undefined);
  const wished = $derived(Number(maker.fields.level) || (made?.level ?? Number(FIRST_LEVEL)));
  const level = $derived(maker.isBusy ? wished : (made?.level ?? wished));

  function wordsFor(wanted: number): string {
    const age = MAZE_LEVELS.find((each) => each.level === wanted)?.fromAge;
    if (age === undefined) return `Difficulty ${wanted}`;
    return `Difficulty ${wanted}, ${age < ADULT_AGE ? `from age ${age}` : 'for adults'}`;
  }
</script>

<div class="row">
  <h2>How hard</h2>
  <strong data-testid="maze-level">{wordsFor(level)}</strong>
</div>
<div class="row slider">
  <span class="label">Easy</span>
  <input
    type="range"
    name="level"
    min="1"
    max={MAZE_LEVELS.length}
    value={wished}
    aria-label="How hard"
    aria-valuetext={wordsFor(wished)}
    oninput={({ currentTarget }) => maker.change({ level: currentTarget.value })}
  />
  <span class="label">Hard</span>
</div>
<p class="muted" role="status">
  {#if level !== wished}
    {level > wished
      ? `This outline can't be easier than difficulty ${level}.`
      : `This outline can't be harder than difficulty ${level}.`}
  {/if}
</p>

<style>
  .row {
    justify-content: space-between;
    align-items: baseline;
  }
  h2 {
    font-size: 1.2rem;
  }
  .slider {
    align-items: center;
    margin-top: -0.5rem;
  }
  input {
    flex: 1;
    height: 2.75rem;
    margin: 0;
    cursor: pointer;
  }
  p {
    min-height: 1.2rem;
    margin-block: -0.9rem -0.6rem;
    font-size: 0.9rem;
    line-height: 1.2rem;
    text-align: center;
  }
</style>
