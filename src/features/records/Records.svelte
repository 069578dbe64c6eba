<script lang="ts">
  import { onMount } from 'svelte';
  import { queryOf, type BoardChoice } from '#client/api.ts';
  import { bestKnownTime } from '#client/server-time.ts';
  import { utcDate } from '#formats/calendar.ts';
  import { formatCount, formatMoment } from '#formats/words.ts';
  import { ownRecordedRun } from '#games/labyrinth/session/saved-games.ts';
  import DailyCountdown from '#components/ui/DailyCountdown.svelte';
  import { Board, MAX_ROWS } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';
  import { addressOf, closingOf, readChoice, titleOf } from './choice.ts';
  import DeviceRecords from './DeviceRecords.svelte';
  import { keepFresh } from './keep-fresh.ts';
  import PeriodPicker from './PeriodPicker.svelte';
  import Tabs from '#components/ui/Tabs.svelte';

  const PAGE_SIZE = 25;

  /** An empty board, shown until the first rows and today's date have both come, so that nothing jumps. */
  const unread = new Board(readChoice(''), PAGE_SIZE);
  let board = $state.raw(unread);
  /** By the server's clock, as of the last reading. */
  let now = $state<number>();
  let clockLeadMs = 0;
  let isReady = $state(false);
  let hasLoaded = $state(false);
  const choice = $derived(board.choice);
  const today = $derived(now && utcDate(now));
  const closesAt = $derived(closingOf(choice, now ?? 0));
  const isOpen = $derived(now === undefined || now <= closesAt);
  const isOfADay = $derived(choice.board === 'daily' || choice.board === 'today');
  const hidesReplays = $derived(isOfADay && isOpen);

  async function show(next: BoardChoice): Promise<void> {
    board = new Board(next, PAGE_SIZE);
    history.replaceState(null, '', addressOf(next));
    await Promise.all([board.loadMore({ withMine: true }), next.board !== 'all' && setClock()]);
    hasLoaded = true;
  }

  async function setClock(): Promise<void> {
    now = await bestKnownTime();
    clockLeadMs = now - Date.now();
  }

  function refresh(): void {
    if (isOpen) void board.refresh();
    now = Date.now() + clockLeadMs;
  }

  onMount(() => {
    void show(readChoice(location.search));
    isReady = true;
    return keepFresh(refresh);
  });
</script>

<div class="records">
  <section>
    <div class="row spread">
      <Tabs
        label="Board"
        options={[
          ['all', 'All time'],
          ['week', 'This week'],
          ['today', 'Daily'],
          ['daily', "Today's ten"],
        ]}
        value={choice.board}
        disabled={!isReady}
        onchange={(name) => show({ board: name, division: choice.division })}
      />
      <Tabs
        label="Division"
        options={[
          ['people', 'People'],
          ['bots', 'Bots'],
        ]}
        value={choice.division}
        disabled={!isReady}
        onchange={(division) => show({ ...choice, division })}
      />
    </div>
    {#if hasLoaded}
      {#if today && choice.board !== 'all'}
        <div class="row spread">
          <PeriodPicker {choice} {today} onchange={(date) => show({ ...choice, date })} />
          {#if isOfADay}
            <p class="row">
              {#if board.streak > 0}<span>
                  Streak: <strong>{formatCount(board.streak, 'day')}</strong>.
                </span>{/if}
              {#key today}
                <DailyCountdown date={today}>
                  {#snippet ready()}<a href="/daily/">A new Daily is ready</a>{/snippet}
                </DailyCountdown>
              {/key}
            </p>
          {/if}
        </div>
      {/if}
      <h2 aria-live="polite">{titleOf(choice)}</h2>
      <BoardTable {board} hasReplay={(id) => !hidesReplays || ownRecordedRun(id) !== undefined} />
      {#if board.total > 0}
        <div class="row spread">
          <span class="muted">{board.records.length} of {formatCount(board.total, 'player')}</span>
          {#if board.next && board.status !== 'failed'}
            <button class="button" onclick={() => board.status === 'ready' && board.loadMore()}>
              {board.status === 'loading' ? 'Loading…' : 'Show more'}
            </button>
          {/if}
          <a href="/api/v1/records.csv?{queryOf({ ...choice, limit: MAX_ROWS })}" download>
            {board.total > MAX_ROWS ? `Top ${MAX_ROWS} as CSV` : 'Download as CSV'}
          </a>
        </div>
      {/if}
      <p class="muted">
        {choice.board === 'today'
          ? 'Fewer steps stand first, and then the quicker walk.'
          : 'Equal points share a rank; the quicker game stands first.'}
        {hidesReplays
          ? `Other players' replays open when this board closes, on ${formatMoment(closesAt)}.`
          : 'A name opens its replay.'}
        <a href="/help/#score">How scoring works</a>
      </p>
    {:else}
      <BoardTable board={unread} />
    {/if}
  </section>
  {#if hasLoaded}<DeviceRecords />{/if}
</div>

<style>
  /* Tall enough that the footer is out of view before the rows come, and so never jumps. */
  .records {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2.5rem 3.5rem;
    min-height: calc(100dvh - 10rem);
  }
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.9rem;
  }
  .spread {
    justify-content: space-between;
  }
  h2 {
    margin-top: 0.4rem;
    font-size: 1.3rem;
  }
  @media (width >= 60rem) {
    .records {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
  }
</style>
