<!-- A part of a page whose script is fetched when it is first shown. -->
<script lang="ts" generics="Part">
  import type { Snippet } from 'svelte';
  import NotLoaded from './NotLoaded.svelte';

  const { part, children }: { part: Promise<{ default: Part }>; children: Snippet<[Part]> } =
    $props();
</script>

{#await part then loaded}{@render children(loaded.default)}{:catch}<NotLoaded />{/await}
