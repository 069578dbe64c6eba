<script lang="ts">
  import { messageOf } from '#client/background.ts';
  import { randomSecret } from '#client/random-text.ts';
  import { createRoom } from '#client/room-api.ts';
  import { rememberRoom } from '#games/labyrinth/room/saved-rooms.ts';
  import { DEFAULT_SETTINGS } from '#engine/room/settings.ts';
  import SettingsFields from './SettingsFields.svelte';

  const { onmade }: { onmade: (code: string) => void } = $props();

  /** The token stays with the settings, so that trying again finds a room whose answer was lost. */
  let wish = $state.raw({ settings: DEFAULT_SETTINGS, token: randomSecret() });
  let isBusy = $state(false);
  let fault = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isBusy = true;
    fault = '';
    try {
      const { code, hostToken } = await createRoom(wish.settings, wish.token);
      rememberRoom(code, { hostToken });
      onmade(code);
    } catch (error) {
      fault = messageOf(error);
    }
    isBusy = false;
  }
</script>

<form {onsubmit}>
  <SettingsFields
    settings={wish.settings}
    onchange={(changes) =>
      (wish = { settings: { ...wish.settings, ...changes }, token: randomSecret() })}
  />
  <button class="button primary large" disabled={isBusy}>Make a room</button>
  <p class="fault" role="alert">{fault}</p>
</form>

<style>
  button {
    width: 100%;
    margin-top: 1rem;
  }
  .fault:not(:empty) {
    margin-top: 0.5rem;
  }
</style>
