<script lang="ts">
  import type { RoomBody } from '#client/room-api.ts';
  import { isUnderWay } from '#engine/room/round.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import type { Host } from './host.svelte.ts';
  import Token from './Token.svelte';

  const { room, ownId, host }: { room: RoomBody; ownId?: string; host?: Host } = $props();
  const { round, state, standings } = $derived(room);
</script>

<section aria-labelledby="standings-title">
  <header class="row">
    <h2 id="standings-title">{formatCount(standings.length, 'player')}</h2>
    {#if host && round > 0}<button class="button quiet" onclick={() => host.downloadTable()}>
        Results as CSV
      </button>{/if}
  </header>
  {#if standings.length === 0}
    <p class="muted">Nobody has joined yet. Names appear here as they arrive.</p>
  {:else}
    <table>
      <thead class={{ 'visually-hidden': round === 0 }}>
        <tr>
          {#if round > 0}<th scope="col" class="slim">Place</th>{/if}
          <th scope="col" class="text">Name</th>
          {#if isUnderWay(state)}<th scope="col" class="slim">Level</th>{/if}
          {#if round > 0}<th scope="col" class="slim">Points</th>{/if}
          {#if round > 1}<th scope="col" class="slim">Total</th>{/if}
          {#if host}<th scope="col" class="slim">
              <span class="visually-hidden">Remove</span>
            </th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each standings as standing (standing.id)}
          {const { id, rank, name, level, finished, points, total } = $derived(standing)}
          <tr class={{ own: id === ownId }}>
            {#if round > 0}<td class="text">{points > 0 ? rank : '–'}</td>{/if}
            <th scope="row" class="text">
              <div>
                <Token {id} {name} />
                <span><bdi>{name}</bdi>{id === ownId ? ' (you)' : ''}</span>
              </div>
            </th>
            {#if isUnderWay(state)}<td>{finished ? 'Done' : level}</td>{/if}
            {#if round > 0}<td><strong>{formatNumber(points)}</strong></td>{/if}
            {#if round > 1}<td>{formatNumber(total)}</td>{/if}
            {#if host}
              <td class="remove">
                <button aria-label="Remove {name}" onclick={() => host.remove(standing)}>×</button>
              </td>
            {/if}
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
    overflow-wrap: anywhere;
  }
  .own {
    background: var(--wash);
    font-weight: 650;
  }
  .remove {
    width: 1%;
    padding: 0;
  }
  button {
    width: 2.5rem;
    height: 2.5rem;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 1.4rem;
    line-height: 1;
  }
</style>
