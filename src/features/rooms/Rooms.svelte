<!-- /rooms/: the room that the address names, or else the ways into one. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Entrance from './Entrance.svelte';
  import { inFragment, roomLink, ROOMS_PATH } from '#client/addresses.ts';
  import { forgetRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { readCode } from '#engine/room/code.ts';
  import { KEPT_DAYS } from '#engine/room/settings.ts';
  import { roomGames } from '#games/labyrinth/series/room.ts';
  import GameFrame from '#games/labyrinth/board/GameFrame.svelte';
  import RoomMenus from './RoomMenus.svelte';
  import RoomPage from './RoomPage.svelte';
  import { spacedCode } from './words.ts';

  let isReady = $state(false);
  let visit = $state.raw<{ code: string; offeredToken?: string }>();
  let refusal = $state.raw<{ typed: string; fault: string }>();

  function readAddress(): void {
    const typed = new URLSearchParams(location.search).get('code');
    const code = readCode(typed ?? '');
    const offeredToken = inFragment('host');
    visit = code === undefined ? undefined : { code, offeredToken };
    refusal =
      typed && !code ? { typed, fault: "This link's code is wrong, or was cut short." } : undefined;
    // The address bar may be on a projector.
    if (code && offeredToken) history.replaceState(null, '', roomLink(code));
    isReady = true;
  }

  // With no new page, so that a host keeps the room even where nothing can be stored.
  function onenter(code: string): void {
    history.pushState(null, '', roomLink(code));
    readAddress();
    scrollTo(0, 0);
  }

  function ongone(code: string, didExist: boolean): void {
    refusal = didExist
      ? {
          typed: '',
          fault: `Room ${spacedCode(code)} is gone. Its host deleted it, or it was unused for ${KEPT_DAYS} days.`,
        }
      : { typed: spacedCode(code), fault: 'No room has this code. Check it, and try again.' };
    visit = undefined;
    forgetRoom(code);
    roomGames.remove(code);
    history.replaceState(null, '', ROOMS_PATH);
  }

  onMount(readAddress);
</script>

<svelte:window onpopstate={readAddress} />

{#if visit}
  {const { code, offeredToken } = $derived(visit)}
  {#key visit}<RoomPage {code} {offeredToken} ongone={(didExist) => ongone(code, didExist)} />{/key}
{:else}
  <GameFrame isInLevel={false}>
    {#snippet bar()}<RoomMenus disabled={!isReady} />{/snippet}
    <Entrance {isReady} {...refusal} {onenter} />
  </GameFrame>
{/if}
