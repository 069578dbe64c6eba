<!-- Sends one solved maze to a friend, with the walk for their ghost. -->
<script lang="ts">
  import { knownPlayer } from '#client/player.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { withWalk } from './challenge-link.ts';
  import { encodeWalks, MAX_TIMED_MOVES, trailOf, type Walked } from './walk-code.ts';

  interface Props {
    /** That of the maze. */
    link: string;
    puzzle: Puzzle;
    result: Walked;
    label?: string;
  }

  const { link, puzzle, result, label = 'Challenge a friend' }: Props = $props();

  const code = $derived(encodeWalks([result], () => puzzle));
</script>

{#if result.outcome === 'solved' && trailOf(result).length <= MAX_TIMED_MOVES}
  <CopyButton
    text={location.origin + withWalk(link, 'walk', code, knownPlayer()?.name)}
    {label}
    prefersSheet
  />
{/if}
