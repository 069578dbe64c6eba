<!-- One of a pair of the worksheets' pictures, as SVG in a square of 100. Only that pair is fetched. -->
<script lang="ts">
  import type { PicturePair } from '#formats/print/pictures/brush.ts';

  const { pair, role }: { pair: string; role: 'start' | 'door' } = $props();

  const PAIRS = import.meta.glob<Record<string, PicturePair>>([
    '../../formats/print/pictures/*.ts',
    '!**/{index,brush}.ts',
  ]);
</script>

{#snippet plain()}<circle cx="50" cy="50" r="30" fill="var(--accent)" />{/snippet}

<g class="pair" stroke-linecap="round" stroke-linejoin="round">
  {#await PAIRS[`../../formats/print/pictures/${pair}.ts`]()}
    {@render plain()}
  {:then found}
    {#each found[pair][role] as { data, fill = 'none', stroke, lineWidth }, index (index)}
      <path d={data} {fill} {stroke} stroke-width={lineWidth} />
    {/each}
  {:catch}
    {@render plain()}
  {/await}
</g>
