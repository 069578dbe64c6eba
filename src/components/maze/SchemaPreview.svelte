<!-- A whole schema of any size. -->
<script lang="ts">
  import { trailOf } from '#engine/tiles/moves.ts';
  import type { Schema } from '#engine/tiles/schema.ts';
  import SchemaMap from './SchemaMap.svelte';
  import SchemaPicture from './SchemaPicture.svelte';

  interface Props {
    schema: Schema;
    label: string;
    /** Both are moves from the start. */
    trail?: string;
    route?: string;
  }

  const { schema, label, trail, route }: Props = $props();

  /** A larger one is drawn more quickly on a canvas, and its lines would be too fine to see. */
  const MAX_PICTURE_SIDE = 125;

  const isSmall = $derived(Math.max(schema.width, schema.height) <= MAX_PICTURE_SIDE);
  const walked = $derived(trail === undefined ? undefined : trailOf(schema.start, trail));
</script>

{#if isSmall}
  <SchemaPicture
    {schema}
    {label}
    trail={walked}
    pawn={walked?.at(-1) ?? schema.start}
    route={route === undefined ? undefined : trailOf(schema.start, route)}
  />
{:else}
  <SchemaMap grid={schema} {label} {trail} {route} />
{/if}
