<script lang="ts">
  import { isRanked } from '#engine/room/settings.ts';
  import type { Snippet } from 'svelte';
  import { isUnderWay } from '#engine/room/state.ts';
  import type { Standing } from '#engine/room/standings.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import Token from './Token.svelte';
  import { STATUS_WORDS, teamName } from './words.ts';

  interface Props {
    room: RoomBody;
    ownId?: string;
    /** The host's: each player's cell, in place of their plain name. */
    nameOf?: Snippet<[Standing]>;
    /** The host's buttons. */
    children?: Snippet;
  }

  const { room, ownId, nameOf, children }: Props = $props();
  const { round, state, standings, teams } = $derived(room);
  const hasPlaces = $derived(isRanked(room.roundSettings ?? room.settings));

  function progressOf({ status, finished, level }: Standing): string {
    if (status === 'partly' && !finished && isUnderWay(state)) return `Level ${level}`;
    return STATUS_WORDS[status];
  }
</script>

<section aria-labelledby="standings-title">
  <header class="row">
    <h2 id="standings-title">
      {formatCount(room.players.filter(({ presence }) => presence !== 'awaited').length, 'player')}
    </h2>
    {@render children?.()}
  </header>
  {#if teams && round > 0}
    <table>
      <thead>
        <tr>
          <th scope="col" class="text">Team</th><th scope="col">Players</th><th scope="col">
            Mean points
          </th>
        </tr>
      </thead>
      <tbody>
        {#each teams as { team, size, points } (team)}
          <tr>
            <th scope="row" class="text">{teamName(team)}</th><td>{size}</td><td>
              <strong>{formatNumber(points)}</strong>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  {#if standings.length === 0 && nameOf}
    <p class="muted">Nobody has joined yet. Names appear here as they arrive.</p>
  {:else if hasPlaces || nameOf}
    <table>
      <thead class={{ 'visually-hidden': round === 0 }}>
        <tr>
          {#if round > 0 && hasPlaces}<th scope="col" class="slim">Place</th>{/if}
          <th scope="col" class="text">Name</th>
          {#if round > 0}
            <th scope="col" class="slim wide">Progress</th>
            <th scope="col" class="slim">Points</th>
          {/if}
          {#if round > 1}<th scope="col" class="slim">All rounds</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each standings as standing (standing.id)}
          {const { id, rank, name, points, total } = $derived(standing)}
          <tr class={{ own: id === ownId }}>
            {#if round > 0 && hasPlaces}<td class="text">{points > 0 ? rank : '–'}</td>{/if}
            <th scope="row" class="text">
              <div>
                <Token {id} {name} />
                <span class="name">
                  {#if nameOf}{@render nameOf(standing)}{:else}<bdi>{name}</bdi>{/if}{id === ownId
                    ? ' (you)'
                    : ''}
                  {#if round > 0}<small class="muted narrow">{progressOf(standing)}</small>{/if}
                </span>
              </div>
            </th>
            {#if round > 0}
              <td class="wide">{progressOf(standing)}</td>
              <td><strong>{formatNumber(points)}</strong></td>
            {/if}
            {#if round > 1}<td>{formatNumber(total)}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.5rem;
  }
  header {
    align-items: baseline;
    justify-content: space-between;
  }
  h2 {
    font-size: 1.5rem;
  }
  .slim {
    width: 1%;
  }
  div {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    line-height: 1.2;
  }
  /* A word is broken only if it is wider than this. */
  .name {
    max-width: min(16rem, 36vw);
    overflow-wrap: break-word;
  }
  .wide {
    white-space: nowrap;
  }
  .narrow {
    display: none;
  }
  @media (width < 30rem) {
    .wide {
      display: none;
    }
    .narrow {
      display: block;
    }
  }
  .own {
    background: var(--wash);
    font-weight: 650;
  }
</style>
