<script lang="ts">
  import type { SprintGame } from '../series/sprint.ts';
  import { challengeOf, sprintLink } from './friend.ts';
  import { beats } from './best.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { formatCount, formatDuration } from '#formats/words.ts';
  import Sparks from '../board/Sparks.svelte';

  interface Props {
    game: SprintGame;
    /** The mazes that a friend solved in this same sprint. */
    toBeat?: number;
    onstart: (seed?: string) => void;
  }

  const { game, toBeat, onstart }: Props = $props();
  const { seed, score, bestBefore, isUnkept } = $derived(game);
  const mazes = $derived(score?.mazes ?? 0);
  const isBest = $derived(score !== undefined && !isUnkept && beats(score, bestBefore));
</script>

<p class="label">{isBest ? 'Your best sprint yet' : 'Time is up'}</p>
<h1 tabindex="-1" {@attach (heading) => heading.focus()}>
  {formatCount(mazes, 'maze')} in three minutes
  {#if isBest}<span><Sparks /></span>{/if}
</h1>
<p class="lead">
  {#if score}You solved the last one after {formatDuration(score.ms)}.{/if}
  {#if toBeat}
    {mazes === toBeat
      ? 'A tie with your friend!'
      : `Your friend solved ${toBeat}${mazes > toBeat ? ', so you win!' : '.'}`}
  {/if}
  {#if bestBefore}Your best {isBest ? 'was' : 'is'}
    {bestBefore.mazes}, by {formatDuration(bestBefore.ms)}.{/if}
</p>
{#if isUnkept}<p class="fault">This browser won't store your score.</p>{/if}
<div class="row settling">
  <button class="button primary large" onclick={() => onstart()}>Sprint again</button>
  <button class="button" onclick={() => onstart(seed)}>Same mazes</button>
  <CopyButton
    text={location.origin + sprintLink(seed) + challengeOf(game)}
    label="Copy link for a friend"
    share="Share"
  />
</div>

<style>
  h1 {
    position: relative;
  }
  span {
    position: absolute;
    top: -1.3em;
    left: -1.4em;
    width: 3.6em;
  }
</style>
