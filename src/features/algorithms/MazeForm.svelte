<script lang="ts">
  import { randomSeed } from '#client/random-text.ts';
  import type { Ends } from '#engine/cells/options.ts';
  import type { Tiling } from '#engine/cells/tilings/index.ts';
  import { GENERATOR_LESSONS } from './lessons.ts';
  import { carvesAnyTiling, GENERATORS, SIZES, type MazeChoice } from './settings.ts';

  interface Props {
    choice: MazeChoice;
    onchange: (change: Partial<MazeChoice>) => void;
  }

  const { choice, onchange }: Props = $props();

  const TILINGS: Record<Tiling, string> = {
    square: 'Squares',
    hexagon: 'Hexagons',
    triangle: 'Triangles',
    polar: 'Rings',
  };
  const ENDS: Record<Ends, string> = { through: 'Edge', inside: 'Inside' };
  const GROUPS = {
    'Any cells': GENERATORS.filter(carvesAnyTiling),
    'Squares only': GENERATORS.filter((name) => !carvesAnyTiling(name)),
  };

  const picksEnds = $derived(carvesAnyTiling(choice.algorithm));

  function oninput({
    currentTarget,
  }: {
    currentTarget: HTMLInputElement | HTMLSelectElement;
  }): void {
    const { name, type, value } = currentTarget;
    onchange({ [name]: type === 'range' ? Number(value) : value });
  }
</script>

{#snippet options(names: Record<string, string>)}
  {#each Object.entries(names) as [value, text] (value)}<option {value}>{text}</option>{/each}
{/snippet}

<div class="fields" role="group" aria-label="The maze">
  <label>
    <span class="label">Generator</span>
    <select name="algorithm" value={choice.algorithm} {oninput}>
      {#each Object.entries(GROUPS) as [label, names] (label)}
        <optgroup {label}>
          {#each names as name (name)}<option value={name}>
              {GENERATOR_LESSONS[name].title}
            </option>{/each}
        </optgroup>
      {/each}
    </select>
  </label>
  <label>
    <span class="label">Cells</span>
    <select name="tiling" value={choice.tiling} {oninput}>{@render options(TILINGS)}</select>
  </label>
  <label>
    <span class="label">Start</span>
    <select name="ends" value={picksEnds ? choice.ends : 'inside'} disabled={!picksEnds} {oninput}>
      {@render options(ENDS)}
    </select>
  </label>
  <label>
    <span class="label">Size <span aria-hidden="true">{choice.size}</span></span>
    <input
      type="range"
      name="size"
      min={SIZES.least}
      max={SIZES.most}
      value={choice.size}
      {oninput}
    />
  </label>
  <label>
    <span class="label">Loops <span aria-hidden="true">{choice.loops}%</span></span>
    <input type="range" name="loops" max="100" value={choice.loops} {oninput} />
  </label>
  <button class="button" onclick={() => onchange({ seed: randomSeed() })}>New maze</button>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1.25fr) minmax(0, 1.1fr) minmax(0, 0.9fr);
    align-items: end;
    gap: 0.3rem clamp(0.4rem, 1.5vw, 0.9rem);
  }
  label {
    display: grid;
  }
  select {
    padding-inline: clamp(0.25rem, 1.2vw, 0.75rem) 0;
  }
  input {
    width: 100%;
    height: 2.75rem;
    margin: 0;
  }
  .button {
    padding: 0;
  }
  @media (width >= 50rem) {
    .fields {
      grid-template-columns: minmax(0, 1.3fr) repeat(5, minmax(0, 1fr));
    }
  }
</style>
