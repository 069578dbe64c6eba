<!-- One of a pair of the worksheets' pictures, as SVG in a square of 100. Few rooms use them, so they are fetched. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { OnDemand } from '#client/on-demand.svelte.ts';

  const { pair, role }: { pair: string; role: 'start' | 'door' } = $props();

  const pictures = new OnDemand(() => import('#formats/print/pictures/index.ts'));
  const shapes = $derived(
    Object.entries(pictures.current?.PICTURES ?? {}).find(([name]) => name === pair)?.[1][role],
  );

  onMount(() => void pictures.load());
</script>

<g class="pair" stroke-linecap="round" stroke-linejoin="round">
  {#each shapes ?? [] as { data, fill = 'none', stroke, lineWidth }, index (index)}
    <path d={data} {fill} {stroke} stroke-width={lineWidth} />
  {:else}
    <circle cx="50" cy="50" r="30" fill="var(--accent)" />
  {/each}
</g>
