<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Bitmap } from '#engine/cells/masks/bitmap.ts';
  import { silhouettePath } from './silhouette.ts';

  const { bitmap, children }: { bitmap: Bitmap; children?: Snippet } = $props();
</script>

<svg viewBox="0 0 {bitmap.width} {bitmap.height}" aria-hidden="true">
  <path d={silhouettePath(bitmap)} />
  {@render children?.()}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
    fill: currentcolor;
  }
</style>
