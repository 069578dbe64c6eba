<script lang="ts" module>
  export interface Cell {
    label: string;
    /** The pawn that pressing it takes. */
    pawn?: number;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { BOARD_SIDE } from '#engine/pawnfall/squares.ts';

  /** Eight rows of eight buttons with one tab stop, between which the arrow keys move. */
  interface Props {
    label: string;
    /** Row by row, from the top. */
    cells: Cell[];
    held: number | undefined;
    ontake: (pawn: number | undefined) => void;
    face?: Snippet<[number]>;
  }

  const { label, cells, held, ontake, face }: Props = $props();
  const LINES = Array.from({ length: BOARD_SIDE }, (_, line) => line);
  let grid: HTMLElement;
  let focused = $state(0);

  function onkeydown(event: KeyboardEvent): void {
    const column = focused % BOARD_SIDE;
    const strides: Partial<Record<string, number>> = {
      ArrowUp: -BOARD_SIDE,
      ArrowDown: BOARD_SIDE,
      ArrowLeft: column > 0 ? -1 : 0,
      ArrowRight: column < BOARD_SIDE - 1 ? 1 : 0,
      Home: -column,
      End: BOARD_SIDE - 1 - column,
    };
    const stride = strides[event.key];
    if (stride === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (focused + stride in cells) grid.querySelectorAll('button')[focused + stride].focus();
  }
</script>

<div bind:this={grid} role="grid" aria-label={label} tabindex="-1" {onkeydown}>
  {#each LINES as row (row)}
    <div role="row">
      {#each LINES as column (column)}
        {const index = row * BOARD_SIDE + column}
        {const { label, pawn } = $derived(cells[index])}
        <div role="gridcell">
          <button
            aria-label={label}
            aria-pressed={pawn ? pawn === held : undefined}
            aria-disabled={!pawn}
            tabindex={index === focused ? 0 : -1}
            onfocus={() => (focused = index)}
            onclick={() => pawn && ontake(pawn === held ? undefined : pawn)}
          >
            {#if pawn}{@render face?.(pawn)}{/if}
          </button>
        </div>
      {/each}
    </div>
  {/each}
</div>

<style>
  [role='grid'] {
    display: grid;
    grid-template-rows: repeat(8, minmax(0, 1fr));
    aspect-ratio: 1;
  }
  [role='row'] {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(8, minmax(0, 1fr));
  }
  button {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 18%;
    background: none;
    -webkit-tap-highlight-color: transparent;
  }
  button:focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: -1px;
  }
  [aria-disabled='true'] {
    cursor: default;
  }
  @media (hover: hover) {
    [aria-disabled='false']:hover {
      box-shadow: inset 0 0 0 2px var(--accent);
    }
  }
</style>
