<!-- Joining by code, making a room, and this device's rooms. -->
<script lang="ts">
  import { roomLink } from '#client/addresses.ts';
  import { knownRooms } from '#games/labyrinth/room/saved-rooms.ts';
  import { CODE_LENGTH, readCode } from '#engine/room/code.ts';
  import { formatDate } from '#formats/words.ts';
  import Later from '#components/ui/Later.svelte';
  import { spacedCode } from './words.ts';

  interface Props {
    /** False in the built page, until its script runs. */
    isReady: boolean;
    /** A code that led nowhere, and why. */
    typed?: string;
    fault?: string;
    onenter: (code: string) => void;
  }

  let { isReady, typed = '', fault = '', onenter }: Props = $props();
  const rooms = $derived(isReady ? knownRooms() : []);
  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const code = readCode(/code=(\w+)/.exec(typed)?.[1] ?? typed);
    if (code) onenter(code);
    else
      fault = `That is not a room's code. A code has ${CODE_LENGTH} letters and digits, like ABC 234.`;
  }
</script>

<div class="page">
  <header>
    <h1>Play together</h1>
    <p class="lead">
      Set any mazes for your class or your friends, as a race, a calm lesson or homework. Nobody
      needs an account. <a href="/help/#rooms">How it works</a>
    </p>
    <noscript><p class="fault">Rooms need JavaScript.</p></noscript>
  </header>
  <fieldset class="card join" disabled={!isReady} aria-labelledby="join-title">
    <h2 id="join-title">Join a room</h2>
    <form {onsubmit}>
      <label class="label" for="room-code">Room code</label>
      <input
        id="room-code"
        type="text"
        placeholder="ABC 234"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        aria-describedby="code-fault"
        aria-invalid={fault !== ''}
        bind:value={typed}
        oninput={() => (fault = '')}
      />
      <button class="button primary large">Join</button>
      <p id="code-fault" class="fault" role="alert">{fault}</p>
    </form>
  </fieldset>
  <fieldset class="card make" disabled={!isReady} aria-labelledby="make-title">
    <h2 id="make-title">Host a room</h2>
    <!-- It makes mazes for its previews, which a pupil who comes by a link has no need of. -->
    {#if isReady}<Later part={import('./host/MakeRoom.svelte')}>
        {#snippet children(MakeRoom)}<MakeRoom onmade={onenter} />{/snippet}
      </Later>{/if}
  </fieldset>
  <section>
    <h2>Your rooms</h2>
    {#if rooms.length > 0}
      <ul>
        {#each rooms as { code, title, hostToken, player, savedAt } (code)}
          <li>
            <a href={roomLink(code)}>{spacedCode(code)}</a>
            <span>
              {#if title}<strong><bdi>{title}</bdi></strong>{/if}
              {hostToken ? 'Host' : ''}{hostToken && player ? ', and ' : ''}<bdi>
                {player?.name}
              </bdi>
            </span>
            <span class="muted">{formatDate(savedAt)}</span>
          </li>
        {/each}
      </ul>
    {:else}
      <p class="muted">The rooms that you make or join on this device are listed here.</p>
    {/if}
  </section>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    align-items: start;
    gap: 1.5rem 2rem;
    padding-top: clamp(1rem, 3vw, 2.5rem);
  }
  .lead {
    max-width: 42rem;
    margin-top: 0.5rem;
  }
  .card {
    padding: clamp(1rem, 2.5vw, 1.5rem);
  }
  h2 {
    margin-bottom: 0.75rem;
    font-size: 1.5rem;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem 0.5rem;
  }
  form > :is(label, p) {
    grid-column: 1 / -1;
  }
  input {
    font-size: 1.6rem;
    font-weight: 700;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }
  input::placeholder {
    color: var(--muted);
    font-weight: 300;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 5.5rem minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0.5rem;
    padding: 0.55rem 0;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  li a {
    font-size: 1.1rem;
    font-weight: 700;
  }
  @media (width >= 52rem) {
    .page {
      grid-template: auto auto 1fr / 1fr 1.25fr;
    }
    header {
      grid-column: 1 / -1;
    }
    .make {
      grid-area: 2 / 2 / 4;
    }
  }
</style>
