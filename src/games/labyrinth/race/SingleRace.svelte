<!-- A race on one maze: its offer, a friend's reply, or the racer's own result. -->
<script lang="ts">
  import { isLarge } from '../board/view.ts';
  import { mayStart } from '../screens/who-plays.ts';
  import type { Opened } from '../single/open.ts';
  import { withWalk } from './challenge-link.ts';
  import Challenge from './Challenge.svelte';
  import RaceResult from './RaceResult.svelte';
  import { raceScore, verdictOf } from './score.ts';
  import { encodeWalks, type Ghost, type Walked } from './walk-code.ts';

  interface Props {
    opened: Opened;
    ghost: Ghost;
    result?: Walked;
    onrace: () => void;
    onwatch: (walker: Ghost) => void;
  }

  const { opened, ghost, result, onrace, onwatch }: Props = $props();

  const { puzzle, address, reply } = $derived(opened);
  const replyLink = (own: Walked, name: string): string =>
    withWalk(
      address,
      'reply',
      encodeWalks([own], () => puzzle),
      name,
    );

  async function start(): Promise<void> {
    if (await mayStart()) onrace();
  }
</script>

{#if result}
  {const score = $derived(raceScore([result.points], ghost))}
  <h2>{verdictOf(score, ghost.name)}</h2>
  <RaceResult {score} {ghost} linkFor={(name) => replyLink(result, name)} onrematch={onrace} />
{:else}
  <Challenge
    {ghost}
    reply={reply && { name: reply.name, points: [reply.results[0].points] }}
    onrace={start}
  >
    {#snippet more()}
      {#if reply && !isLarge(puzzle.course)}
        <button class="button large" onclick={() => onwatch(reply)}>Watch their walk</button>
      {/if}
    {/snippet}
  </Challenge>
{/if}

<style>
  h2 {
    font-size: var(--result-title-size, 1.3rem);
  }
</style>
