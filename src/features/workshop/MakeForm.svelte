<script lang="ts">
  import { formatNumber } from '../../formats/words.ts';
  import { randomSeed } from '../../client/random-text.ts';
  import type { Algorithm } from '../../engine/labyrinth/generate/algorithms/index.ts';
  import type { Shape } from '../../engine/labyrinth/generate/shapes.ts';
  import type { Fields, Maker } from './maker.svelte.ts';

  const { maker }: { maker: Maker } = $props();
  const { fields, refusal } = $derived(maker);

  const ALGORITHMS: Record<Algorithm, string> = {
    backtracker: 'Backtracker: long, winding corridors',
    prim: 'Prim: many short dead ends',
    kruskal: 'Kruskal: short, even branches',
    wilson: 'Wilson: every maze equally likely',
    eller: 'Eller: built row by row',
    'hunt-and-kill': 'Hunt and kill: few dead ends',
    division: 'Division: long straight walls',
    sidewinder: 'Sidewinder: easy upwards',
    'binary-tree': 'Binary tree: a diagonal grain',
  };
  const SHAPES: Record<Shape, string> = {
    rectangle: 'Rectangle',
    circle: 'Circle',
    diamond: 'Diamond',
    heart: 'Heart',
  };
  const LABELS: Record<keyof Fields, string> = {
    width: 'Width',
    height: 'Height',
    doors: 'Doors',
    algorithm: 'Algorithm',
    shape: 'Shape',
    loops: 'Loops, %',
    minSteps: 'Least steps',
    seed: 'Seed',
  };

  /** The engine names an option as a URL does, and the form by its label. */
  const message = $derived(
    refusal?.message.replace(/^\w+(?= must)/, (name) => LABELS[name as keyof Fields]),
  );

  function oninput({ target }: Event): void {
    const { name, value } = target as HTMLInputElement;
    maker.change({ [name]: value });
  }
</script>

{#snippet field(name: keyof Fields, choices?: Record<string, string>)}
  <label class={name}>
    <span class="label">{LABELS[name]}</span>
    {#if choices}
      <select {name} value={fields[name]} aria-invalid={refusal?.option === name} {oninput}>
        {#each Object.entries(choices) as [value, text] (value)}
          <option {value}>{text}</option>
        {/each}
      </select>
    {:else}
      <input
        {name}
        type="text"
        inputmode={name === 'seed' ? 'text' : 'numeric'}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder={name === 'minSteps' ? 'Any' : undefined}
        value={fields[name]}
        aria-invalid={refusal?.option === name}
        {oninput}
      />
    {/if}
  </label>
{/snippet}

<div class="fields">
  {@render field('width')}
  {@render field('height')}
  {@render field('doors')}
  {@render field('shape', SHAPES)}
  {@render field('loops')}
  {@render field('minSteps')}
  {@render field('algorithm', ALGORITHMS)}
  {@render field('seed')}
  <button class="button" onclick={() => maker.change({ seed: randomSeed() })}>Shuffle</button>
</div>
<div role="alert">
  {#if refusal}
    <p class="fault">{message}</p>
    {#if refusal.option && refusal.most}
      <button
        class="button quiet"
        onclick={() => maker.change({ [String(refusal.option)]: String(refusal.most) })}
      >
        Ask for {formatNumber(refusal.most)}
      </button>
    {/if}
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1.25fr) repeat(2, minmax(0, 1fr));
    align-items: end;
    gap: 0.5rem 0.6rem;
  }
  .algorithm {
    grid-column: span 3;
  }
  .seed {
    grid-column: span 2;
  }
  .fields .button {
    padding: 0;
  }
  .shape select {
    padding-inline: 0.5rem 0;
  }
  [aria-invalid='true'] {
    border: 3px dashed var(--accent);
  }
  .fault {
    margin: 0.6rem 0 0.4rem;
  }
</style>
