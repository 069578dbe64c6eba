<!-- A row for each player, in as few columns as will fit, and as large as the height allows. -->
<script lang="ts" generics="Row extends { id: string }">
  import type { Snippet } from 'svelte';
  import { flip } from 'svelte/animate';
  import { prefersReducedMotion } from 'svelte/motion';

  interface Props {
    rows: readonly Row[];
    /** The most rows of a column, and the most columns. Past both, the rows get smaller. */
    most: { rows: number; columns: number };
    /** A row's text is at most `largest` em, and at most this share of the column's width. */
    largest: number;
    ofWidth: number;
    /** Whether a few rows take up the whole height. */
    isSpread?: boolean;
    row: Snippet<[Row]>;
  }

  const { rows, most, largest, ofWidth, isSpread, row }: Props = $props();
  const columns = $derived(Math.min(most.columns, Math.ceil(rows.length / most.rows)));
</script>

<div>
  <ol
    class={{ spread: isSpread }}
    style:--columns={columns}
    style:--rows={Math.ceil(rows.length / columns)}
    style:--largest={largest}
    style:--of-width={ofWidth}
  >
    {#each rows as one (one.id)}
      <li animate:flip={{ duration: prefersReducedMotion.current ? 0 : 500 }}>
        {@render row(one)}
      </li>
    {/each}
  </ol>
</div>

<style>
  div {
    container-type: size;
  }
  ol {
    display: grid;
    grid-auto-flow: column;
    grid-template: repeat(var(--rows), minmax(0, var(--tallest, 2.4em))) / repeat(
        var(--columns),
        minmax(0, 1fr)
      );
    column-gap: 1.4em;
    height: 100%;
    margin: 0;
    padding: 0;
    font-size: min(
      var(--largest) * 1em,
      100cqh / var(--rows) / 1.5,
      100cqw / var(--columns) * var(--of-width)
    );
  }
  .spread {
    --tallest: 3.6em;
    align-content: center;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    border-bottom: 1px solid var(--rule);
    white-space: nowrap;
  }
  li :global(bdi) {
    overflow: hidden;
    font-weight: 650;
    text-align: left;
    text-overflow: ellipsis;
  }
  @media (orientation: portrait) {
    div {
      container-type: normal;
    }
    ol {
      grid-auto-flow: row;
      grid-template: none / minmax(0, 1fr);
      grid-auto-rows: 2em;
      font-size: 1.5em;
    }
  }
</style>
