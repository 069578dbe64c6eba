<script lang="ts">
  import { formatNumber } from '#formats/words.ts';
  import type { Figures } from './shown.ts';

  const { figures }: { figures?: Figures } = $props();
  const NAMES = [
    ['bestSteps', 'Best steps'],
    ['junctions', 'Junctions'],
    ['deadEnds', 'Dead ends'],
  ] as const;
</script>

<dl aria-live="polite" aria-atomic="true">
  {#each NAMES as [key, name] (key)}
    <div>
      <dt class="label">{name}</dt>
      <!-- Replaced whole: centred text that changes its width in place counts as layout shift. -->
      {#key figures}<dd data-testid={key}>
          {figures?.[key] === undefined ? '–' : formatNumber(figures[key])}
        </dd>{/key}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    flex: 1 1 17rem;
    grid-template-columns: repeat(3, 1fr);
    text-align: center;
  }
  dd {
    font-size: 1.5rem;
    font-weight: 700;
    line-height: 1.1;
  }
</style>
