<script lang="ts" module>
  /** The query with which the page is loaded afresh, so that it can say that the key worked. */
  export const KEY_USED = '?key-used';
</script>

<script lang="ts">
  import { readPlayer } from '#client/api.ts';
  import { messageOf } from '#client/faults.ts';
  import { isPlayerKey, savedPlayerAt } from '#client/player.ts';
  import { allPlayers, isSameName, seatPlayer } from '#client/seats.ts';
  import { ask } from '#components/ui/ask.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { deviceRecords } from '#games/labyrinth/session/device-records.ts';
  import { STORAGE_FAULT } from './words.ts';

  const { playerKey }: { playerKey: string } = $props();

  const id = $props.id();
  let isShown = $state(false);
  let typed = $state('');
  let fault = $state('');

  /** Someone who has typed their name here before bringing their key is one player, not two. */
  async function joinNamesake(key: string, name: string): Promise<void> {
    const players = allPlayers();
    if (players.some((player) => player.key === key)) return;
    // One with records needs the key that they have.
    const namesake = players.find(
      (player) => isSameName(player.name, name) && deviceRecords(player.seat).length === 0,
    );
    const question = {
      title: `Is ${name} on this device you?`,
      text: 'If so, the key joins the games and progress that are here already.',
      yes: 'That is me',
      no: 'Someone else',
    };
    if (namesake && (await ask(question)))
      savedPlayerAt(namesake.seat).update((player) => player && { ...player, key });
  }

  /** Gives what is wrong, if anything. */
  async function useKey(key: string): Promise<string | undefined> {
    if (!isPlayerKey(key)) return 'A key has 16 to 64 letters, digits or signs.';
    if (key === playerKey) return 'You are already playing with this key.';
    const { runs } = await readPlayer(key);
    // A mistyped key is a valid one too, and would silently start a new player.
    if (runs.length === 0) return 'No game was played with this key. Check it for a slip.';
    const name = runs.find((run) => run.name)?.name ?? '';
    if (name) await joinNamesake(key, name);
    if (!seatPlayer(key, name)) return STORAGE_FAULT;
    location.assign(KEY_USED);
    return undefined;
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    fault = (await useKey(typed.replace(/\s/g, '')).catch(messageOf)) ?? '';
  }
</script>

<section>
  <h2>Play on another device</h2>
  <p class="muted">
    Your key is your place on the boards and your streak. Enter it on this page of the other device.
    Keep it to yourself: whoever has it can play as you, and erase your records.
  </p>
  <div class="row">
    <button class="button" aria-expanded={isShown} onclick={() => (isShown = !isShown)}>
      {isShown ? 'Hide my key' : 'Show my key'}
    </button>
    <CopyButton text={playerKey} label="Copy my key" />
  </div>
  {#if isShown}<pre data-testid="key">{playerKey.replace(/.{4}(?=.)/g, '$& ')}</pre>{/if}
  <form {onsubmit}>
    <label class="label" for={id}>Key from another device</label>
    <div class="field">
      <input
        {id}
        type="text"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        required
        aria-invalid={fault !== ''}
        aria-describedby="{id}-fault"
        bind:value={typed}
      />
      <button class="button">Use this key</button>
    </div>
    <p id="{id}-fault" class="fault" role="status">{fault}</p>
  </form>
</section>

<style>
  pre {
    font-size: 1.1rem;
  }
</style>
