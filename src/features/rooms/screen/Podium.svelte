<script lang="ts">
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { overallStandings, type Standing } from '#engine/room/standings.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import Token from '../Token.svelte';
  import { leadersOf, verdictOf } from '../words.ts';
  import Columns from './Columns.svelte';

  const { room, isOverall = false }: { room: RoomBody; isOverall?: boolean } = $props();
  const STEPS = 3;

  const standings = $derived(isOverall ? overallStandings(room.standings) : room.standings);
  const winners = $derived(standings.slice(0, STEPS).filter(({ points }) => points > 0));
  const others = $derived(standings.slice(winners.length));
</script>

{#snippet row({ id, rank, name, points }: Standing)}
  <span class="rank">{points > 0 ? rank : '–'}</span>
  <Token {id} {name} />
  <bdi>{name}</bdi>
  <span class="points">{formatNumber(points)}</span>
{/snippet}

<div class={['results', { crowded: others.length > 0 }]}>
  <h1>{isOverall ? leadersOf(standings, room.round) : verdictOf(room)}</h1>
  <ol class="podium">
    {#each winners as { id, rank, name, points }, index (id)}
      <li style:--rank={rank} style:--order={[2, 1, 3][index]}>
        <span class="counter"><Token {id} {name} /></span>
        <bdi>{name}</bdi>
        <span class={['step', { first: rank === 1 }]}>
          <strong>{rank}</strong>
          {formatCount(points, 'point')}
        </span>
      </li>
    {/each}
  </ol>
  {#if others.length > 0}
    <div class="others">
      <Columns rows={others} most={{ rows: 19, columns: 4 }} largest={2} ofWidth={1 / 14} {row} />
    </div>
  {/if}
</div>

<style>
  .results {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 54em);
    justify-content: center;
    gap: 0.6em 3em;
  }
  .crowded {
    grid-auto-flow: column;
    grid-template-columns: 34em minmax(0, 1fr);
  }
  .others {
    display: grid;
    grid-row: span 2;
  }
  h1 {
    font-size: 3.4em;
    overflow-wrap: anywhere;
    text-align: center;
  }
  .podium {
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 0.4em;
    margin: 0;
    padding: 0.5em 0 0;
    overflow: hidden;
    border-bottom: 0.25em solid var(--ink);
  }
  /* The third comes up first, and the winner last. */
  li {
    display: grid;
    flex: 0 1 33%;
    grid-template: auto auto 1fr / minmax(0, 1fr);
    order: var(--order);
    gap: 0.3em;
    min-width: 0;
    height: calc(100% - (var(--rank) - 1) * 12%);
    text-align: center;
    animation: rise 0.7s calc((3 - var(--rank)) * 0.5s) cubic-bezier(0.2, 0.9, 0.3, 1) backwards;
  }
  .counter {
    font-size: 3.2em;
  }
  li bdi {
    font-size: 2.6em;
    font-weight: 700;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }
  .crowded li bdi {
    font-size: 2em;
  }
  .step {
    display: grid;
    align-content: start;
    border-radius: 0.5em 0.5em 0 0;
    background: var(--rule);
    font-size: 1.6em;
    font-weight: 650;
  }
  .first {
    background: var(--accent);
    color: var(--card);
  }
  strong {
    font: 700 2.8em / 1.2 var(--display);
  }
  .rank {
    flex: none;
    width: 1.2em;
    color: var(--muted);
    text-align: right;
  }
  .points {
    margin-left: auto;
  }
  @keyframes rise {
    from {
      translate: 0 100%;
    }
  }
  @media (orientation: portrait) {
    .results {
      grid-auto-flow: row;
      grid-template: none / minmax(0, 1fr);
      align-content: start;
    }
    .podium {
      height: 28em;
    }
  }
</style>
