<script lang="ts">
  import { MAX_DAYS } from '#engine/room/settings.ts';
  import { DAY_MS } from '#formats/calendar.ts';
  import { onMount } from 'svelte';
  import { hostLink, ROOMS_PATH } from '#client/addresses.ts';
  import { ask } from '#components/ui/ask.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import KeepReminder from '#components/ui/KeepReminder.svelte';
  import { deleteRoom, type RoomBody } from '#games/labyrinth/room/room-api.ts';
  import { rememberRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { rulesOf } from '../words.ts';
  import type { Host } from './host.svelte.ts';
  import Invitation from './Invitation.svelte';
  import MazeList from './MazeList.svelte';
  import { savedSetUp } from './set-up.ts';
  import SettingsFields from './SettingsFields.svelte';

  const { host, room }: { host: Host; room: RoomBody } = $props();

  const setUp = $derived({ ...room.settings, roster: room.roster });
  const deadline = $derived(room.roundSettings?.pace === 'anytime' ? room.endsAt : undefined);
  let isKept = $state(true);
  let showsNext = $state(false);

  /** As a field for a date and time spells it. */
  function localTime(moment: string | number): string {
    const date = new Date(moment);
    return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
  }

  function moveDeadline(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    host.moveDeadline(
      room.round,
      new Date(new FormData(event.currentTarget).get('deadline') as string),
    );
  }

  async function askToDelete(): Promise<void> {
    const text = "Every name and result in it is deleted. This can't be undone.";
    if (await ask({ title: 'Delete this room?', text, yes: 'Delete for good', no: 'Keep it' }))
      host.act(deleteRoom);
  }

  onMount(() => void (isKept = rememberRoom(room.code, {})));
</script>

{#if !isKept}
  <p class="fault" role="alert">
    This browser won't store anything, so you stop being the host when you leave this page. Copy the
    secret link below now.
  </p>
{/if}

<Invitation {host} isLocked={room.locked} />
<section class="card" aria-labelledby="host-title">
  <h2 id="host-title">You are the host</h2>
  {#key host.failures}
    <label class="row">
      <input
        type="checkbox"
        checked={room.locked}
        onchange={({ currentTarget }) => host.change({ locked: currentTarget.checked })}
      />
      Lock the room
    </label>
  {/key}
  {#if deadline}
    <form class="row" onsubmit={moveDeadline}>
      <label>
        <span class="label">Deadline</span>
        <input
          type="datetime-local"
          name="deadline"
          required
          min={localTime(Date.now())}
          max={localTime(Date.now() + MAX_DAYS * DAY_MS)}
          value={localTime(deadline)}
        />
      </label>
      <button class="button">{room.state === 'finished' ? 'Open it again' : 'Move it'}</button>
    </form>
    {#if room.roundSettings?.scoring === 'care' && !room.mayTryAgain}
      <p class="muted">
        Pupils can see the best routes once it has closed, so after that each maze has one try.
      </p>
    {/if}
  {/if}
  <details bind:open={showsNext}>
    <summary>Next round <span class="muted">{rulesOf(room.settings)}</span></summary>
    {#if showsNext}
      {#key host.failures}
        <MazeList settings={setUp} onchange={(changes) => host.change(changes)} />
        <SettingsFields settings={setUp} onchange={(changes) => host.change(changes)} />
      {/key}
    {/if}
  </details>
  {#if isKept}<KeepReminder>
      To stay the host, keep the secret link below somewhere safe.
    </KeepReminder>{/if}
  <details open={!isKept}>
    <summary>Host on another device</summary>
    <p class="muted">Whoever opens this link is a host too, so keep it off the big screen.</p>
    <div class="row">
      <CopyButton
        text={location.origin + hostLink(room.code, host.key.token)}
        label="Copy the secret link"
      />
    </div>
  </details>
  <div class="row">
    <a
      class="button quiet"
      href={ROOMS_PATH}
      onclick={() => savedSetUp.update(() => ({ settings: setUp }))}
    >
      New room like this
    </a>
    <button class="button quiet" onclick={askToDelete}>Delete the room</button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    padding: 1rem;
  }
  h2 {
    font-size: 1.3rem;
  }
  section > :is(details, div) {
    padding-top: 0.6rem;
    border-top: 1px solid var(--rule);
  }
  form {
    align-items: end;
  }
  form label {
    display: grid;
  }
  summary {
    padding: 0.65rem 0;
    font-weight: 650;
    cursor: pointer;
  }
  summary span {
    margin-left: 0.4rem;
    font-weight: 400;
  }
  [open] summary,
  details p {
    margin-bottom: 0.6rem;
  }
</style>
