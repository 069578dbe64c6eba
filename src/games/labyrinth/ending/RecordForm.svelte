<script lang="ts">
  import { onDestroy } from 'svelte';
  import { recordRun, type RecordedBody, type RunKey } from '#client/api.ts';
  import { currentPlayer, knownPlayer } from '#client/player.ts';
  import { randomSecret } from '#client/random-text.ts';
  import { otherPlayers } from '#client/seats.ts';
  import HumanCheck from '#components/ui/HumanCheck.svelte';
  import { nameFault, tidyName } from '#formats/names.ts';
  import { checkedPoints, entersBoard, hasLevelsLeft, type RunGame } from '../series/run-game.ts';
  import { Connection } from '../session/connection.svelte.ts';
  import type { Launcher } from '../session/launcher.svelte.ts';
  import { fileRecord } from '../session/run-record.ts';
  import WhoDialog from './WhoDialog.svelte';

  interface Props {
    launcher: Pick<Launcher, 'changeRun' | 'check'>;
    game: RunGame;
    run: RunKey;
    /** Keeps the record on this device. */
    file?: typeof fileRecord;
  }

  const { launcher, game, run, file = fileRecord }: Props = $props();

  const id = $props.id();
  const connection = new Connection();
  let humanCheck: { token: () => Promise<string | undefined> };
  let typed = $state(knownPlayer()?.name ?? '');
  let fault = $state<string>();
  let isAsking = $state(false);
  let isSaving = $state(false);
  let isSent = $state(false);

  const trouble = $derived(connection.trouble);
  const name = $derived(tidyName(typed));
  const presentName = $derived(knownPlayer()?.name ?? '');
  const isNamed = (other: string): boolean => other.toLowerCase() === name.toLowerCase();
  const namesake = $derived(otherPlayers().find((other) => isNamed(other.name)));

  onDestroy(() => connection.cancel());

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (isSaving) return;
    fault = nameFault(name);
    if (fault) return;
    isAsking = presentName ? !isNamed(presentName) : namesake !== undefined;
    if (!isAsking) void save(false);
  }

  function noteGuest(guestKey?: string): void {
    if (guestKey !== game.guestKey) launcher.changeRun((game) => ({ ...game, guestKey }));
  }

  function noteRecord(record: RecordedBody): void {
    const isInStep = checkedPoints(game) === record.points;
    launcher.changeRun((game) => file(game, record));
    if (!isInStep) void launcher.check();
  }

  async function save(isOtherPlayer: boolean): Promise<void> {
    const guestKey = isOtherPlayer ? (namesake?.key ?? randomSecret()) : undefined;
    const body = { name, playerKey: guestKey ?? currentPlayer().key };
    noteGuest(guestKey);
    isSaving = true;
    const record = await connection.send(async () => {
      // While the check waits for the player, the server is not to blame.
      const turnstileToken = await humanCheck.token().finally(() => (isSent = true));
      return recordRun(run, { ...body, turnstileToken });
    });
    isSaving = isSent = false;
    if (record) return noteRecord(record);
    // The form was left, but the record may have arrived all the same.
    if (trouble?.kind !== 'refused') return launcher.check();
    fault = trouble.detail;
    if (trouble.code === 'invalid_name') noteGuest();
    else if (trouble.code === 'run_not_found') void launcher.check();
    else fault += ' Your game is kept, so you can save it later.';
  }
</script>

<form {onsubmit}>
  <label class="label" for={id}>Name</label>
  <div>
    <input
      {id}
      type="text"
      dir="auto"
      autocomplete="nickname"
      enterkeyhint="done"
      aria-required="true"
      readonly={isSaving}
      aria-invalid={fault !== undefined}
      aria-describedby="{id}-note"
      bind:value={typed}
    />
    <button class="button primary" aria-busy={isSaving}>Save record</button>
  </div>
  <p id="{id}-note" role="status" class={fault || (isSent && trouble) ? 'fault' : 'muted'}>
    {#if fault}
      {fault}
    {:else if isSent && trouble}
      The server isn't answering. Trying again… Your game is kept, so you can also save it later.
    {:else if isSaving}
      Saving…
    {:else}
      {#if presentName}Playing as <bdi>{presentName}</bdi>. If that isn't you, type your name.{/if}
      Anyone can see the name, your score and your routes.
      {#if game.mode === 'ranked' && hasLevelsLeft(game)}Saving ends this game for good.{/if}
    {/if}
  </p>
  <HumanCheck bind:this={humanCheck} />
</form>

{#if isAsking}
  <WhoDialog
    {name}
    {presentName}
    isKnown={namesake !== undefined}
    isRankedDaily={game.daily !== undefined && entersBoard(game)}
    onanswer={save}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  div {
    display: flex;
    gap: 0.5rem;
    margin: 0.15rem 0 0.4rem;
  }
  button {
    flex: none;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
