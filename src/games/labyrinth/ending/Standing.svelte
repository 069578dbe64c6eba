<script lang="ts">
  import { queryOf, type RecordedBody } from '#client/api.ts';
  import { otherPlayers, switchSeat } from '#client/seats.ts';
  import { totalsOf } from '#engine/play/result.ts';
  import { mondayOf } from '#formats/calendar.ts';
  import { formatCount, formatDate, formatNumber } from '#formats/words.ts';
  import type { RunGame } from '../series/run-game.ts';
  import ChallengeButton from '../race/ChallengeButton.svelte';

  const { game, record }: { game: RunGame; record: RecordedBody } = $props();

  const { date } = $derived(game.run);
  const dailyDate = $derived(game.daily?.date);
  const isBot = $derived(record.division === 'bots');
  const query = $derived(
    queryOf({ board: dailyDate && 'daily', date: dailyDate, division: isBot ? 'bots' : undefined }),
  );
  // A game begun before Monday counts for the week before, so the week is named.
  const boardWords = $derived({
    all: 'of all time',
    week: date ? `in the week from ${formatDate(mondayOf(date))}` : 'in its week',
    daily: "in this day's ten",
    today: 'on this Daily',
  });
  const isOutdone = $derived(!dailyDate && !record.personalBest);
  const owner = $derived(
    game.isHandedOver && otherPlayers().find(({ name }) => name === record.name),
  );

  function switchTo(seat: number): void {
    if (switchSeat(seat)) location.reload();
  }
</script>

<div class="card" tabindex="-1" {@attach (card) => card.focus({ preventScroll: true })}>
  <h2>
    {#if game.isGone}No longer on the boards{:else}Saved as <bdi>{record.name}</bdi>{/if}
  </h2>
  {#if game.isGone}
    <p class="fault">This record has since been erased or removed.</p>
  {:else}
    {#if record.points < totalsOf(game.results).points}
      <p>
        The record has the <strong>{formatCount(record.points, 'point')}</strong> that the server checked.
        The rest were unranked.
      </p>
    {/if}
    {#if record.places.length === 0}
      <p>This game is on no board.</p>
    {:else if isOutdone}
      <p>An earlier game is still your best. A board shows your best, under the name it has.</p>
    {/if}
    {#each record.places as { board, rank, total } (board)}
      <p>
        {isOutdone ? 'Your best is' : 'You are'} at
        <strong>rank {formatNumber(rank)} of {formatNumber(total)}</strong>
        {boardWords[board]}{isBot ? ', among the bots' : ''}.
      </p>
    {/each}
    <p class="row links">
      <a href="/records/{query && `?${query}`}">See the leaderboard</a>
      <a href="/runs/{record.id}">Watch the replay</a>
    </p>
    <div class="row">
      <ChallengeButton id={record.id} />
      {#if owner}
        <button class="button" onclick={() => switchTo(owner.seat)}>
          <span>Switch to <bdi>{owner.name}</bdi></span>
        </button>
      {/if}
    </div>
    {#if owner}<p class="muted">Until you switch, new games are the earlier player's.</p>{/if}
  {/if}
</div>

<style>
  .card {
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
  .links {
    gap: 0.2rem 1.25rem;
    margin-bottom: 0.4rem;
  }
  a {
    font-weight: 650;
  }
</style>
