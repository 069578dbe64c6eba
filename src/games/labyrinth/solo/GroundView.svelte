<!-- The playfield of a ground, with a small map where the view can't hold all of it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Minimap from '../board/Minimap.svelte';
  import type { Pilot } from '../board/pilot.svelte.ts';
  import Playfield from '../board/Playfield.svelte';
  import { isLarge } from '../board/view.ts';
  import type { Ground } from './ground.ts';
  import GroundMap from './GroundMap.svelte';

  interface Props {
    ground: Ground;
    pilot: Pilot;
    label: string;
    span: number | undefined;
    showsRoute?: boolean;
    marks?: Snippet;
  }

  const { ground, pilot, label, span, showsRoute, marks }: Props = $props();
  const { course, draw } = $derived(ground);
</script>

<Playfield
  {pilot}
  {draw}
  {label}
  {span}
  {marks}
  route={showsRoute ? pilot.solution : undefined}
  takesTaps
>
  {#if span && isLarge(course)}
    <Minimap {course} trail={pilot.trail} {span}><GroundMap {ground} /></Minimap>
  {/if}
</Playfield>
