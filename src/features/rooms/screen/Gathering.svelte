<!-- How to join, and who has. -->
<script lang="ts">
  import { roomLink, ROOMS_PATH } from '#client/addresses.ts';
  import type { RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { formatCount } from '#formats/words.ts';
  import LocalOnly from '../LocalOnly.svelte';
  import QrCode from '../QrCode.svelte';
  import Token from '../Token.svelte';
  import { spacedCode } from '../words.ts';

  const { room }: { room: RoomBody } = $props();
  const { code, locked } = $derived(room);
  const players = $derived(room.players.filter(({ presence }) => presence === 'here'));

  const LARGEST_EM = 2.4;
  /** About how many letters the list holds at 1 em, and how many a name's counter and frame take. */
  const [CAPACITY, FRAME] = [1120, 7];
  const letters = $derived(players.reduce((sum, { name }) => sum + name.length + FRAME, 0));
  const size = $derived(Math.min(LARGEST_EM, Math.sqrt(CAPACITY / letters)));
</script>

<div class="gathering">
  <section class="card" aria-label="How to join">
    {#if locked}<p class="address">This room is locked</p>
      <p>Nobody new can join.</p>{:else}
      <p>Go to</p>
      <p class="address">{location.host}{ROOMS_PATH}</p>
      <p>and type</p>
      <p class="code" data-testid="code">{spacedCode(code)}</p>
      <div class="qr"><QrCode link={location.origin + roomLink(code)} /></div>
      <LocalOnly />{/if}
  </section>
  <section class="arrivals">
    <h1>
      {players.length > 0
        ? `${formatCount(players.length, 'player')} in the room`
        : locked
          ? 'Nobody has joined'
          : 'Who will be first?'}
    </h1>
    <ul style:font-size="{size}em">
      {#each players as { id, name } (id)}
        <li><Token {id} {name} /><bdi>{name}</bdi></li>
      {/each}
    </ul>
  </section>
</div>

<style>
  .gathering {
    display: grid;
    grid-template: minmax(0, 1fr) / 31em minmax(0, 1fr);
    gap: 3em;
    padding-top: 0.6em;
  }
  .card {
    display: flex;
    flex-direction: column;
    padding: 1.2em 1.2em 1.4em;
    text-align: center;
  }
  p {
    color: var(--muted);
    font-size: 1.5em;
  }
  .address {
    margin-bottom: 0.25em;
    color: inherit;
    font-size: 2.1em;
    font-weight: 650;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
  .code {
    color: var(--accent-text);
    font-size: 5.8em;
    font-weight: 800;
    line-height: 1.05;
    letter-spacing: 0.03em;
    white-space: nowrap;
  }
  .qr {
    container-type: size;
    display: grid;
    flex: 1;
    justify-content: center;
    min-height: 14em;
    margin-top: 0.6em;
  }
  .qr :global(svg) {
    width: 100cqmin;
    margin: auto;
  }
  .arrivals {
    overflow: hidden;
  }
  h1 {
    margin: 0.2em 0 0.5em;
    font-size: 3.2em;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
    margin: 0;
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.35em;
    padding: 0.16em 0.6em 0.16em 0.16em;
    border-radius: 2em;
    background: var(--wash);
    font-weight: 650;
    animation: arrive 0.45s cubic-bezier(0.3, 1.5, 0.5, 1);
  }
  @keyframes arrive {
    from {
      scale: 0.3;
    }
  }
  @media (orientation: portrait) {
    .gathering {
      grid-template: auto 1fr / minmax(0, 1fr);
      gap: 1em;
    }
  }
</style>
