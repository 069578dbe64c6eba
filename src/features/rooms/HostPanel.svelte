<script lang="ts">
  import { hostLink } from '#client/addresses.ts';
  import type { RoomBody } from '#client/room-api.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import KeepReminder from '#components/ui/KeepReminder.svelte';
  import type { Host } from './host.svelte.ts';
  import SettingsFields from './SettingsFields.svelte';
  import { rulesOf } from './words.ts';

  const { host, room }: { host: Host; room: RoomBody } = $props();
</script>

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
  <details>
    <summary>Next round <span class="muted">{rulesOf(room.settings)}</span></summary>
    {#key host.failures}
      <SettingsFields settings={room.settings} onchange={(changes) => host.change(changes)} />
    {/key}
  </details>
  <KeepReminder>To stay the host, keep the secret link below somewhere safe.</KeepReminder>
  <details>
    <summary>Host on another device</summary>
    <p class="muted">Whoever opens this link is a host too, so keep it off the big screen.</p>
    <div class="row">
      <CopyButton
        text={location.origin + hostLink(room.code, host.key.token)}
        label="Copy the secret link"
      />
    </div>
  </details>
  <div>
    <button class="button quiet" onclick={() => host.deleteRoom()}>Delete the room</button>
  </div>
</section>

<style>
  section {
    display: grid;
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
  summary {
    padding: 0.2rem 0;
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
