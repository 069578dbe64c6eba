<!-- The whole of any maze, with a walk through it. -->
<script lang="ts">
  import { walkOn } from '#engine/play/course.ts';
  import { drawWhole, type Puzzle } from '#engine/play/puzzle.ts';
  import type { Position } from '#engine/tiles/schema.ts';
  import Pawn from './Pawn.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    puzzle: Puzzle;
    label: string;
    moves?: string;
    /** How many of them to show, with a fraction, if not all. */
    steps?: number;
    /** Whether the best route is drawn too. */
    showsRoute?: boolean;
  }

  const { puzzle, label, moves, steps = Infinity, showsRoute }: Props = $props();

  const { course } = $derived(puzzle);
  const drawing = $derived(drawWhole(puzzle));
  const trail = $derived(moves === undefined ? [] : walkOn(course, moves));
  const route = $derived(showsRoute ? walkOn(course, puzzle.solution) : undefined);
  const along = $derived(Math.min(steps, trail.length - 1));
  const pawn = $derived.by((): Position | undefined => {
    if (along < 0) return undefined;
    const [from, to, share] = [trail[Math.floor(along)], trail[Math.ceil(along)], along % 1];
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  });
</script>

<Picture {drawing} {label} {trail} {route} {steps} {pawn}>
  {#if pawn}
    <Pawn
      at={pawn}
      scale={drawing.markScale}
      isInDoor={course.isDoor(trail[Math.floor(along)].spot)}
    />
  {/if}
</Picture>
