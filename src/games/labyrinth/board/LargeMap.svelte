<!-- Only a schema that is too large to draw has a map, so its painter is fetched for that alone. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type SchemaMap from '#components/maze/SchemaMap.svelte';
  import NotLoaded from '#components/ui/NotLoaded.svelte';

  const props: ComponentProps<typeof SchemaMap> = $props();
</script>

{#await import('#components/maze/SchemaMap.svelte') then map}
  <map.default {...props} />
{:catch}
  <NotLoaded />
{/await}
