<!-- A whole schema, with a pawn if one is given. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { drawForScreen } from '#engine/drawing/screen.ts';
  import { isDoor } from '#engine/tiles/moves.ts';
  import type { Schema } from '#engine/tiles/schema.ts';
  import Pawn from './Pawn.svelte';
  import Picture from './Picture.svelte';

  type Props = { schema: Schema } & Omit<ComponentProps<typeof Picture>, 'drawing' | 'children'>;

  const { schema, pawn, ...rest }: Props = $props();
  const drawing = $derived(drawForScreen(schema));
</script>

<Picture {drawing} {pawn} {...rest}>
  {#if pawn}<Pawn at={pawn} scale={drawing.markScale} isInDoor={isDoor(schema, pawn)} />{/if}
</Picture>
