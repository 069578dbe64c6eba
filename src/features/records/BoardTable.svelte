<script lang="ts">
  import { markOf } from '#games/labyrinth/daily/words.ts';
  import { formatDate, formatDuration, formatNumber } from '#formats/words.ts';
  import type { Board, Row } from './board.svelte.ts';
  import { titleOf } from './choice.ts';

  interface Props {
    board: Board;
    /** A brief table has only rank, name and points. */
    brief?: boolean;
    /** While a Daily's board is open, its replays would give the mazes away. */
    hasReplay?: (id: string) => boolean;
  }

  const { board, brief = false, hasReplay = () => true }: Props = $props();

  const PLACEHOLDER_ROWS = 5;
  const isDaily = $derived(board.choice.board === 'today');
  const isEmpty = $derived(board.records.length === 0);
  const isMineBelow = $derived(!board.records.some(({ id }) => id === board.mine?.id));
</script>

{#snippet row({ id, rank, name, points, levels, elapsedMs, createdAt, overPar }: Row)}
  <tr class={{ mine: id === board.mine?.id }}>
    <td class={['rank text', { podium: rank <= 3 }]}>{formatNumber(rank)}</td>
    <th scope="row" class="name text">
      {#if hasReplay(id)}
        <a href="/runs/{id}"><bdi>{name}</bdi></a>
      {:else}
        <bdi>{name}</bdi>
      {/if}
      {#if id === board.mine?.id}<span class="label">you</span>{/if}
    </th>
    {#if overPar !== undefined}
      <td>{formatDuration(elapsedMs)}</td>
    {:else if !brief}
      <td class="wide">{levels}</td>
      <td>{formatDuration(elapsedMs)}</td>
      <td class="wide muted">{formatDate(createdAt)}</td>
    {/if}
    <td><strong>{overPar === undefined ? formatNumber(points) : markOf(overPar)}</strong></td>
  </tr>
{/snippet}

<div class="board card" aria-busy={board.status === 'loading'}>
  {#if !isEmpty}
    <table>
      <caption class="visually-hidden">{titleOf(board.choice)}</caption>
      <thead>
        <tr>
          <th scope="col" class="rank">Rank</th>
          <th scope="col" class="text">Name</th>
          {#if isDaily}
            <th scope="col">Time</th>
          {:else if !brief}
            <th scope="col" class="wide">Levels</th>
            <th scope="col">Time</th>
            <th scope="col" class="wide">Date</th>
          {/if}
          <th scope="col">{isDaily ? 'Steps' : 'Points'}</th>
        </tr>
      </thead>
      <tbody>
        {#each board.records as record (record.id)}{@render row(record)}{/each}
      </tbody>
      {#if board.mine && isMineBelow}<tfoot>{@render row(board.mine)}</tfoot>{/if}
    </table>
  {/if}
  {#if board.status === 'failed'}
    <div class="state" role="alert">
      <p><strong>The records could not be loaded.</strong></p>
      <p class="muted">
        {board.refusal ?? "The server isn't answering. Practice works without it."}
      </p>
      <button class="button" onclick={() => board.loadMore({ withMine: !brief })}>Try again</button>
    </div>
  {:else if isEmpty && board.status === 'loading'}
    <p class="visually-hidden" role="status">Loading the records…</p>
    {#each { length: PLACEHOLDER_ROWS }, row (row)}<div class="placeholder"></div>{/each}
  {:else if isEmpty}
    <div class="state">
      {#if board.choice.date}
        <p><strong>Nobody was ranked then.</strong></p>
      {:else if board.choice.division === 'people' && isDaily}
        <p><strong>No records yet.</strong></p>
        <p class="muted">Reach the door and first place is yours.</p>
        <a class="button" href="/daily/">Play the Daily</a>
      {:else if board.choice.division === 'people'}
        <p><strong>No records yet.</strong></p>
        <p class="muted">Solve one level and first place is yours.</p>
        <a class="button" href="/labyrinth/?{board.choice.board === 'daily' ? 'daily' : 'play'}">
          Set the first record
        </a>
      {:else}
        <p><strong>No program has played yet.</strong></p>
        <p class="muted">Bots are welcome, and a whole game is 22 calls.</p>
        <a class="button" href="/developers/">Read how</a>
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
  :is(tbody, tfoot) tr:last-child > * {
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
  .name a {
    color: inherit;
    text-decoration-color: var(--rule);
  }
  .name a:hover {
    text-decoration-color: var(--accent);
  }
  /* The player's own row, from further down the board. */
  tfoot {
    border-top: 2px dashed var(--muted);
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
    animation: breathe 0.9s 0.5s ease-in-out infinite alternate;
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
