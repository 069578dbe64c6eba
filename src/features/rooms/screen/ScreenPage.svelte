<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { inFragment, ROOMS_PATH } from '#client/addresses.ts';
  import { readCode } from '#engine/room/code.ts';
  import { retryUntilAnswered } from '#client/retry.ts';
  import { readScreenToken } from '#games/labyrinth/room/room-api.ts';
  import { knownRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { LiveRoom } from '../live-room.svelte.ts';
  import Waiting from '../Waiting.svelte';
  import BigScreen from './BigScreen.svelte';

  const code = readCode(new URLSearchParams(location.search).get('code') ?? '');
  let token = $state(inFragment('screen'));
  const live = code === undefined ? undefined : new LiveRoom(code, () => token);

  // Even the host's own computer reads as a big screen, which is shown no private result.
  onMount(() => {
    const hostToken = code && knownRoom(code)?.hostToken;
    const stop = new AbortController();
    if (!token && code && hostToken) {
      retryUntilAnswered(() => readScreenToken({ code, token: hostToken }), stop.signal).then(
        (screen) => ({ token } = screen),
        () => undefined,
      );
    }
    return () => stop.abort();
  });
  onMount(() => live?.follow());
  $effect(() => {
    const latest = token;
    untrack(() => live?.introduce(latest, false));
  });
</script>

{#if !live || live.isGone}
  <main class="page prose">
    <h1>There is no room here</h1>
    <p>
      It may have been deleted. <a href={ROOMS_PATH}>Make or open a room</a>, and choose Big screen.
    </p>
  </main>
{:else if live.room?.private && live.room.you.role === 'visitor'}
  <main class="page prose">
    <h1>This room is private</h1>
    <p>On the host's page, choose "Copy the big screen's link", and open that here.</p>
  </main>
{:else if live.room}
  <BigScreen {live} room={live.room} />
{:else}
  <main><Waiting code={live.code} fault={live.fault} /></main>
{/if}
