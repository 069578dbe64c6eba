<!-- One figure for each level, as bars. It is a list, so a screen reader reads it as it stands. -->
<script lang="ts">
  import { most } from './figures.ts';

  interface Props {
    title: string;
    unit: string;
    /** From level 1. A level that was never solved has none. */
    values: readonly (number | undefined)[];
    format: (value: number) => string;
    /** The value of a bar of full height, if not the greatest. */
    top?: number;
  }

  const { title, unit, values, format, top }: Props = $props();
  const full = $derived(top ?? most(values.map((value) => value ?? 0)));
</script>

<figure class="card own-colours">
  <figcaption><strong>{title}</strong> <span class="muted">{unit}</span></figcaption>
  <ol aria-label={title}>
    {#each values as value, at (at)}
      <li>
        <span class="level muted"><span class="visually-hidden">Level</span> {at + 1}</span>
        {#if value === undefined}
          <span class="visually-hidden">not solved yet</span>
        {:else}
          <span class="bar" style:--share={Math.min(1, value / full)}></span>
          <span>{format(value)} <span class="visually-hidden">{unit}</span></span>
        {/if}
      </li>
    {/each}
  </ol>
</figure>

<style>
  figure {
    padding: 0.6rem 0.75rem 0.4rem;
  }
  figcaption span {
    font-size: 0.9rem;
  }
  ol {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    height: 9.5rem;
    margin: 0;
    padding: 0;
  }
  li {
    position: relative;
    display: flex;
    flex-direction: column-reverse;
    font-size: 0.8rem;
    text-align: center;
  }
  .level {
    border-top: 1.5px solid var(--ink);
  }
  .bar {
    height: calc(var(--share) * 6.5rem);
    margin-inline: 12%;
    border-radius: 4px 4px 0 0;
    background: var(--bar, var(--accent));
  }
</style>
