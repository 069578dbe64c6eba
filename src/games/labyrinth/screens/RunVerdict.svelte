<!-- Where a finished run stands with the leaderboard. -->
<script lang="ts">
  import type { RecordedBody } from '../../../client/api.ts';
  import { formatCount } from '../../../formats/words.ts';
  import { unsavedPoints, type RunGame } from '../kinds/run.ts';
  import { runKeyOf } from '../referees/ranked.ts';
  import RecordForm from './RecordForm.svelte';
  import Standing from './Standing.svelte';

  const { game, onrecorded }: { game: RunGame; onrecorded: (record: RecordedBody) => void } =
    $props();
  const run = $derived(runKeyOf(game));
</script>

{#if game.record}
  <Standing record={game.record} dailyDate={game.daily?.date} />
{:else if run && unsavedPoints(game) > 0}
  {#if game.daily?.isFirstAttempt === false}
    <p>Only your first attempt of the day is ranked, so this one enters no board.</p>
  {:else if game.mode === 'unranked'}
    <p>A record counts the {formatCount(unsavedPoints(game), 'point')} that the server checked.</p>
  {/if}
  <RecordForm {run} {onrecorded} />
{:else if game.mode === 'ranked'}
  <p>A record needs at least one point.</p>
{/if}
