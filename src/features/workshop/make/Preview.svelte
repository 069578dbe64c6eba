<!-- The maze that the options give. -->
<script lang="ts">
  import Picture from '#components/maze/Picture.svelte';
  import SchemaPreview from '#components/maze/SchemaPreview.svelte';
  import { drawMaze } from '#engine/drawing/maze.ts';
  import type { Shown } from '../shown.ts';

  const { shown, showsRoute }: { shown: Shown; showsRoute: boolean } = $props();
  const label = 'The maze that these options give';
</script>

{#if shown.kind === 'maze'}
  <Picture drawing={{ ...drawMaze(shown.maze, { solution: showsRoute }), markScale: 1 }} {label} />
{:else}
  <SchemaPreview schema={shown.schema} route={showsRoute ? shown.route : undefined} {label} />
{/if}
