<script lang="ts">
  import { onMount } from 'svelte';
  import { ROOMS_PATH } from '#client/addresses.ts';
  import { readCode } from '#engine/room/code.ts';
  import { LiveRoom } from '../live-room.svelte.ts';
  import Waiting from '../Waiting.svelte';
  import BigScreen from './BigScreen.svelte';

  const code = readCode(new URLSearchParams(location.search).get('code') ?? '');
  const live = code === undefined ? undefined : new LiveRoom(code);

  onMount(() => live?.follow());
</script>

{#if !live || live.isGone}
  <main class="page prose">
    <h1>There is no room here</h1>
    <p>
      It may have been deleted. <a href={ROOMS_PATH}>Make or open a room</a>, and choose Big screen.
    </p>
  </main>
{:else if live.room}
  <BigScreen {live} room={live.room} />
{:else}
  <main><Waiting code={live.code} fault={live.fault} /></main>
{/if}
