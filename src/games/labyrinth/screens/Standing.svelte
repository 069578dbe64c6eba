<script lang="ts">
  import { queryOf, type RecordedBody } from '../../../client/api.ts';
  import { formatNumber } from '../../../formats/words.ts';

  const { record, dailyDate }: { record: RecordedBody; dailyDate?: string } = $props();

  const BOARD_WORDS = { all: 'of all time', week: 'this week', daily: 'on this Daily' };
  const isBot = $derived(record.division === 'bots');
  const query = $derived(
    queryOf({ board: dailyDate && 'daily', date: dailyDate, division: isBot ? 'bots' : undefined }),
  );
</script>

<div class="card" tabindex="-1" {@attach (card) => card.focus({ preventScroll: true })}>
  <h2>Saved as <bdi>{record.name}</bdi></h2>
  {#if record.places.length === 0}
    <p>This game is not ranked.</p>
  {:else if !dailyDate}
    <p>{record.personalBest ? 'Your best game yet.' : 'An earlier game is still your best.'}</p>
  {/if}
  {#each record.places as { board, rank, total } (board)}
    <p>
      You are at <strong>rank {formatNumber(rank)} of {formatNumber(total)}</strong>
      {BOARD_WORDS[board]}{isBot ? ', among the bots' : ''}.
    </p>
  {/each}
  <p class="row">
    <a href="/records/{query && `?${query}`}">See the leaderboard</a>
    {#if !dailyDate}<a href="/runs/{record.id}">Watch the replay</a>{/if}
  </p>
</div>

<style>
  div {
    display: grid;
    justify-items: start;
    gap: 0.35rem;
    padding: 1rem 1.15rem;
    border-color: var(--good);
    overflow: hidden;
  }
  h2 {
    font-size: 1.3rem;
    overflow-wrap: anywhere;
  }
  .row {
    gap: 0.2rem 1.25rem;
  }
  a {
    font-weight: 650;
  }
</style>
