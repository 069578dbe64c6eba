<script lang="ts">
  import { onDestroy } from 'svelte';
  import { recordRun, type RecordedBody, type RunKey } from '../../../client/api.ts';
  import { knownPlayer } from '../../../client/player.ts';
  import { Connection } from '../state/connection.svelte.ts';

  const { run, onrecorded }: { run: RunKey; onrecorded: (record: RecordedBody) => void } = $props();

  const id = $props.id();
  const connection = new Connection();
  const trouble = $derived(connection.trouble);
  let name = $state(knownPlayer()?.name ?? '');
  let isSaving = $state(false);

  onDestroy(() => connection.cancel());

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSaving) return;
    isSaving = true;
    const record = await connection.send(() => recordRun(run, name));
    isSaving = false;
    if (record) onrecorded(record);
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
      aria-invalid={trouble?.kind === 'refused'}
      aria-describedby="{id}-note"
      bind:value={name}
    />
    <button class="button primary" aria-busy={isSaving}>Save record</button>
  </div>
  <p id="{id}-note" role="status" class={trouble ? 'fault' : 'muted'}>
    {#if trouble?.kind === 'refused'}
      {trouble.detail}
    {:else if trouble}
      The server isn't answering. Trying again… Your game is kept, so you can also save it later.
    {:else}
      {isSaving ? 'Saving…' : 'Anyone can see the name, your score and your routes.'}
    {/if}
  </p>
</form>

<style>
  div {
    display: flex;
    gap: 0.5rem;
    margin: 0.15rem 0 0.4rem;
  }
  button {
    flex: none;
  }
</style>
