<!-- A whole schema of any size. -->
<script lang="ts">
  import { OnDemand } from '../../client/on-demand.svelte.ts';
  import { trailOf } from '../../engine/labyrinth/moves.ts';
  import type { Schema } from '../../engine/labyrinth/schema.ts';
  import NotLoaded from '../ui/NotLoaded.svelte';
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

  const map = new OnDemand(() => import('./SchemaMap.svelte'));
  const isSmall = $derived(Math.max(schema.width, schema.height) <= MAX_PICTURE_SIDE);
  const walked = $derived(trail === undefined ? undefined : trailOf(schema.start, trail));

  $effect(() => {
    if (!isSmall) void map.load();
  });
</script>

{#if isSmall}
  <SchemaPicture
    {schema}
    {label}
    trail={walked}
    pawn={walked?.at(-1) ?? schema.start}
    route={route === undefined ? undefined : trailOf(schema.start, route)}
  />
{:else if map.current}
  <map.current.default grid={schema} {label} {trail} {route} />
{:else if map.hasFailed}
  <NotLoaded />
{/if}
