<!-- The file's symbols, each with its count and what it stands for. -->
<script lang="ts">
  import type { Role } from '#formats/read/legend.ts';
  import { formatNumber } from '#formats/words.ts';
  import { withNextRole, withWallsSwapped } from './choices.ts';
  import type { Reader } from './reader.svelte.ts';

  const { reader }: { reader: Reader } = $props();

  const ROLE_WORDS: Record<Role, string> = {
    wall: 'Wall',
    floor: 'Floor',
    startMark: 'Start',
    doorMark: 'Door',
  };
  const { symbols } = $derived(reader);

  function nameOf(symbol: string): string {
    if (symbol === ' ') return 'space';
    const code = symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
    return /^[\p{C}\p{Z}]$/u.test(symbol) ? `U+${code}` : symbol;
  }
</script>

<div role="group" aria-label="Legend">
  <p class="label">Legend: tap a symbol to change it</p>
  <div class="symbols">
    {#each symbols as use (use.symbol)}
      <button
        class={use.role}
        data-repeats
        onclick={() => reader.setSymbols(withNextRole(symbols, use))}
      >
        <bdi class="symbol">{nameOf(use.symbol)}</bdi>
        <span class="count">× {formatNumber(use.count)}</span>
        <span class="role">{ROLE_WORDS[use.role]}</span>
      </button>
    {/each}
  </div>
  <button class="button quiet" onclick={() => reader.setSymbols(withWallsSwapped(symbols))}>
    Swap wall and floor
  </button>
</div>

<style>
  .symbols {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
    max-height: 11rem;
    margin: 0.1rem -0.25rem;
    padding: 0.25rem;
    overflow-y: auto;
  }
  .symbols button {
    display: grid;
    grid-template-columns: auto auto;
    align-items: baseline;
    justify-content: center;
    gap: 0 0.3rem;
    min-width: 4rem;
    min-height: 2.75rem;
    padding: 0.2rem 0.45rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
    font: inherit;
    line-height: 1.2;
    cursor: pointer;
  }
  .symbols .wall {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }
  .symbols .startMark {
    background: var(--wash);
    box-shadow: inset 0 0 0 1.5px var(--muted);
  }
  .symbols .doorMark {
    border-color: var(--good);
    box-shadow: inset 0 0 0 1.5px var(--good);
  }
  .symbol {
    max-width: 7rem;
    overflow: hidden;
    font-family: ui-monospace, Menlo, Consolas, monospace;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  .count {
    font-size: 0.8rem;
  }
  .role {
    grid-column: 1 / -1;
    font-size: 0.9rem;
    font-weight: 600;
  }
</style>
