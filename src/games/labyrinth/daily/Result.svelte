<!-- How the player did, against par, everyone and a friend, with the ways to save and share it. -->
<script lang="ts">
  import { knownPlayer } from '#client/player.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { formatNumber } from '#formats/words.ts';
  import RecordForm from '../ending/RecordForm.svelte';
  import type { Ghost } from '../race/walk-code.ts';
  import { runKeyOf } from '../referees/ranked.ts';
  import { fileDaily, isFirstAttempt } from '../series/daily.ts';
  import type { Day } from './day.svelte.ts';
  import Distribution from './Distribution.svelte';
  import Friend from './Friend.svelte';
  import { linkToShare } from './friend.ts';
  import { streakOn } from './log.ts';
  import { resultWords, shareText, standingWords } from './words.ts';

  const { day, puzzle, friend }: { day: Day; puzzle?: Puzzle; friend?: Ghost } = $props();

  const { date, today, result, told, isClosed, first } = $derived(day);
  const { game } = $derived(day.session);
  const played = $derived(game?.results.at(0));
  const run = $derived(game && runKeyOf(game));
  const record = $derived(game?.record);
  const place = $derived(record?.places.at(0));
  const isAgain = $derived(game !== undefined && !isFirstAttempt(game));

  /** Whether the server's figures count this very result. */
  const isCounted = $derived(
    result?.isRanked === true &&
      day.wasToldAfterSaving &&
      !game?.isGone &&
      (!record || (place !== undefined && record.division === 'people')),
  );
  const others = $derived(Math.max(told?.beaten ?? 0, (told?.players ?? 0) - Number(isCounted)));
  const everyone = $derived([
    ...(told?.distribution ?? []),
    ...(result && !isCounted ? [{ overPar: result.overPar, players: 1 }] : []),
  ]);

  const link = $derived(linkToShare(date, puzzle, played, record?.name ?? knownPlayer()?.name));
  const streak = $derived(game?.isHandedOver ? 0 : streakOn(today).length);
  const text = $derived(result ? shareText(date, result, streak, link) : '');
</script>

{#if result}
  <div>
    <h2 data-testid="result">{resultWords(result)}</h2>
    <p class="lead" role="status">
      {#if told?.beaten !== undefined}
        {standingWords(told.beaten, others)}
      {:else if day.connection.trouble}
        The server has not said how others did.
      {/if}
    </p>
    {#if !result.isRanked}<p class="muted">Only a first attempt on its own day is ranked.</p>{/if}
  </div>
{:else if played}
  <h2>{played.outcome === 'timeout' ? 'Time ran out' : 'You gave up'}</h2>
{/if}

{#if game?.isGone}
  <p class="fault">The server no longer has this game.</p>
{:else if record}
  <p role="status">
    <strong>Saved as <bdi>{record.name}</bdi>.</strong>
    {#if !place}
      It is on no board.
    {:else if record.division === 'bots'}
      It took rank {formatNumber(place.rank)} of {formatNumber(place.total)}, among the bots.
    {:else}
      It took rank {formatNumber(place.rank)} of {formatNumber(place.total)}.
    {/if}
    <a href="/records/?board=today&date={date}&division={record.division}">See the leaderboard</a>
  </p>
{:else if game && run && result?.isRanked}
  {#if isClosed}
    <p class="muted">This day's board has closed, so the result can't go on it now.</p>
  {:else}
    <div class="settling"><RecordForm launcher={day} {game} {run} file={fileDaily} /></div>
  {/if}
{/if}

{#if friend}<Friend {friend} own={result} onrace={() => day.playUnranked(friend)} />{/if}

{#if result}
  {#if others > 0}
    <Distribution caption="Everyone's results" results={everyone} own={result.overPar} />
  {/if}
  <pre>{text.replace(/#.*/, '#…')}</pre>
{/if}
<div class="row settling">
  {#if result}<CopyButton {text} label="Copy result" share="Share result" />{/if}
  {#if day.sent ?? date === today}
    <button class="button quiet" onclick={() => day.playUnranked()}>Play again, unranked</button>
  {/if}
  {#if isAgain && first}
    <button class="button quiet" onclick={() => day.leave()}>Your first attempt</button>
  {/if}
</div>

<style>
  h2 {
    color: var(--accent-text);
    font-size: clamp(1.7rem, 1.3rem + 1.6vw, 2.4rem);
  }
  .lead {
    min-height: 1.45em;
  }
</style>
