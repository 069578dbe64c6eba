<!-- Counts, each with the key to what it counts in the picture. -->
<script lang="ts" module>
  import type { Tint } from './recordings/still.ts';

  export interface Count {
    label: string;
    value: number;
    key?: Tint | 'route';
  }
</script>

<script lang="ts">
  import { formatNumber } from '#formats/words.ts';

  const { counts }: { counts: Count[] } = $props();
</script>

<dl>
  {#each counts as { label, value, key } (label)}
    <div>
      <dt>
        {#if key}<span class={['key', key === 'route' ? 'route' : `tint-${key}`]}></span>{/if}
        {label}
      </dt>
      <dd>{formatNumber(value)}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
  }
  div {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem;
  }
  dt {
    color: var(--muted);
    font-size: 0.95rem;
    white-space: nowrap;
  }
  dd {
    font-size: 1.15rem;
    font-weight: 700;
  }
  .key {
    display: inline-block;
    width: 0.8em;
    height: 0.8em;
    margin-right: 0.1em;
    border: 1px solid var(--muted);
    border-radius: 3px;
    background: var(--tint);
    forced-color-adjust: none;
  }
  .route {
    height: 0.25em;
    border: 0;
    background: var(--accent);
    vertical-align: middle;
  }
</style>
