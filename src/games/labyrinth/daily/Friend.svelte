<!-- Someone else's result, beside the player's own if there is one. -->
<script lang="ts">
  import type { Ghost } from '../race/walk-code.ts';
  import type { DailyResult } from './log.ts';
  import { markOf, timeOf } from './words.ts';

  const { friend, own, onrace }: { friend: Ghost; own?: DailyResult; onrace: () => void } =
    $props();

  const [{ steps, bestSteps, elapsedMs }] = $derived(friend.results);
  const theirs = $derived({ overPar: steps - bestSteps, elapsedMs });
  const lead = $derived(own && (theirs.overPar - own.overPar || theirs.elapsedMs - own.elapsedMs));
</script>

{#snippet row(name: string, { overPar, elapsedMs }: typeof theirs)}
  <tr>
    <th scope="row"><bdi>{name}</bdi></th>
    <td>{markOf(overPar)}</td>
    <td>{timeOf(elapsedMs)}</td>
  </tr>
{/snippet}

<section class="card">
  {#if lead !== undefined}
    <h2>
      {#if lead > 0}You beat <bdi>{friend.name}</bdi>
      {:else if lead < 0}<bdi>{friend.name}</bdi> beat you
      {:else}A dead heat{/if}
    </h2>
  {/if}
  <table>
    <thead>
      <tr><th scope="col">Player</th><th scope="col">Steps</th><th scope="col">Time</th></tr>
    </thead>
    <tbody>
      {#if own}{@render row('You', own)}{/if}
      {@render row(friend.name, theirs)}
    </tbody>
  </table>
  <button class="button" onclick={onrace}>Race their ghost</button>
</section>

<style>
  section {
    display: grid;
    gap: 0.6rem;
    padding: 0.9rem;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.3rem;
  }
</style>
