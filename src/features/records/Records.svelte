<script lang="ts">
  import { onMount } from 'svelte';
  import { queryOf, readDaily, type BoardChoice } from '../../client/api.ts';
  import { formatCount } from '../../formats/words.ts';
  import DailyCountdown from '../../components/ui/DailyCountdown.svelte';
  import { Board } from './board.svelte.ts';
  import BoardTable from './BoardTable.svelte';
  import { addressOf, readChoice, titleOf } from './choice.ts';
  import DeviceRecords from './DeviceRecords.svelte';
  import PeriodPicker from './PeriodPicker.svelte';
  import Tabs from '../../components/ui/Tabs.svelte';

  const PAGE_SIZE = 25;
  const CSV_ROWS = 100;

  /** An empty board, shown until the first rows and today's date have both come, so that nothing jumps. */
  const unread = new Board(readChoice(''), PAGE_SIZE);
  let board = $state.raw(unread);
  let today = $state<string>();
  let isReady = $state(false);
  let hasLoaded = $state(false);
  const choice = $derived(board.choice);

  async function show(next: BoardChoice): Promise<void> {
    board = new Board(next, PAGE_SIZE);
    history.replaceState(null, '', addressOf(next));
    const daily = next.board === 'all' ? undefined : readDaily().catch(() => undefined);
    await board.loadMore({ withMine: true });
    today = (await daily)?.date ?? today;
    hasLoaded = true;
  }

  onMount(() => {
    void show(readChoice(location.search));
    isReady = true;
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
          ['daily', 'Daily'],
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
          {#if choice.board === 'daily'}
            <p class="row">
              {#if board.streak > 0}<span>
                  Streak: <strong>{formatCount(board.streak, 'day')}</strong>.
                </span>{/if}
              {#key today}
                <DailyCountdown date={today}>
                  {#snippet ready()}<a href="/labyrinth/?daily">A new Daily is ready</a>{/snippet}
                </DailyCountdown>
              {/key}
            </p>
          {/if}
        </div>
      {/if}
      <h2 aria-live="polite">{titleOf(choice)}</h2>
      <BoardTable {board} />
      {#if board.total > 0}
        <div class="row spread">
          <span class="muted">{board.records.length} of {formatCount(board.total, 'player')}</span>
          {#if board.next && board.status !== 'failed'}
            <button class="button" onclick={() => board.status === 'ready' && board.loadMore()}>
              {board.status === 'loading' ? 'Loading…' : 'Show more'}
            </button>
          {/if}
          <a href="/api/v1/records.csv?{queryOf({ ...choice, limit: CSV_ROWS })}" download>
            {board.total > CSV_ROWS ? `Top ${CSV_ROWS} as CSV` : 'Download as CSV'}
          </a>
        </div>
      {/if}
      <p class="muted">
        Equal points share a rank; the quicker game stands first. A name opens its replay.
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
