<script lang="ts">
  import { formatDuration, formatNumber } from '../../client/format.ts';
  import { knownPlayer } from '../../client/player.ts';
  import type { Board } from './board.svelte.ts';

  /** A brief table has only rank, name and points. */
  const { board, brief = false }: { board: Board; brief?: boolean } = $props();

  const PLACEHOLDER_ROWS = 5;
  const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
  const mine = knownPlayer()?.records.map(({ id }) => id) ?? [];
  const isEmpty = $derived(board.records.length === 0);
</script>

<div class="board card" aria-busy={board.status === 'loading'}>
  {#if !isEmpty}
    <table>
      <caption class="visually-hidden">The best {board.division} of all time</caption>
      <thead>
        <tr>
          <th scope="col" class="rank">Rank</th>
          <th scope="col" class="text">Name</th>
          {#if !brief}
            <th scope="col" class="wide">Levels</th>
            <th scope="col">Time</th>
            <th scope="col" class="wide">Date</th>
          {/if}
          <th scope="col">Points</th>
        </tr>
      </thead>
      <tbody>
        {#each board.records as { id, rank, name, points, levels, elapsedMs, createdAt } (id)}
          <tr class={{ mine: mine.includes(id) }}>
            <td class={['rank text', { podium: rank <= 3 }]}>{formatNumber(rank)}</td>
            <th scope="row" class="name text">
              <bdi>{name}</bdi>
              {#if mine.includes(id)}<span class="label">you</span>{/if}
            </th>
            {#if !brief}
              <td class="wide">{levels}</td>
              <td>{formatDuration(elapsedMs)}</td>
              <td class="wide muted">{DATES.format(new Date(createdAt))}</td>
            {/if}
            <td><strong>{formatNumber(points)}</strong></td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if board.status === 'failed'}
    <div class="state" role="alert">
      <p><strong>The records could not be loaded.</strong></p>
      <p class="muted">The server isn't answering. Practice works without it.</p>
      <button class="button" onclick={() => board.loadMore()}>Try again</button>
    </div>
  {:else if isEmpty && board.status === 'loading'}
    <p class="visually-hidden" role="status">Loading the records…</p>
    {#each { length: PLACEHOLDER_ROWS }, row (row)}<div class="placeholder"></div>{/each}
  {:else if isEmpty}
    <div class="state">
      {#if board.division === 'people'}
        <p><strong>No records yet.</strong></p>
        <p class="muted">Solve one level and first place is yours.</p>
        <a class="button" href="/labyrinth/?play">Set the first record</a>
      {:else}
        <p><strong>No program has played yet.</strong></p>
        <p class="muted">Bots are welcome, and a whole game is 22 calls.</p>
        <a class="button" href="/help/#programs">Read how</a>
      {/if}
    </div>
  {/if}
</div>

<style>
  .board {
    display: grid;
    min-height: 16.5rem;
    padding: 0.6rem clamp(0.5rem, 2vw, 1.1rem);
  }
  table {
    align-self: start;
  }
  tbody tr:last-child > * {
    border: 0;
  }
  td {
    white-space: nowrap;
  }
  .rank {
    width: 1%;
  }
  .podium {
    color: var(--accent-text);
    font-weight: 750;
  }
  /* A name may be very wide, or stacked high with accents. */
  .name {
    width: 100%;
    max-width: 0;
    overflow: hidden;
    overflow-wrap: anywhere;
    font-weight: 600;
  }
  .mine {
    background: var(--wash);
  }
  .state {
    display: grid;
    place-content: center;
    justify-items: center;
    padding: 1.5rem 0.5rem;
    text-align: center;
  }
  .state strong {
    font: 640 1.3rem var(--display);
  }
  .state .button {
    margin-top: 1rem;
  }
  .placeholder {
    margin: 0.7rem 0.5rem;
    border-radius: 6px;
    background: var(--wash);
    animation: breathe 0.9s ease-in-out infinite alternate;
  }
  @keyframes breathe {
    to {
      opacity: 0.4;
    }
  }
  @media (width < 36rem) {
    .wide {
      display: none;
    }
  }
</style>
