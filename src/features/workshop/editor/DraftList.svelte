<script lang="ts">
  import { untrack } from 'svelte';
  import { ask } from '#components/ui/ask.ts';
  import KeepReminder from '#components/ui/KeepReminder.svelte';
  import type { Desk } from './desk.svelte.ts';
  import type { Draft } from './draft.svelte.ts';
  import { renameDraft, savedDrafts, type SavedDraft } from './saved-drafts.ts';

  const { desk, draft }: { desk: Desk; draft: Draft } = $props();

  const MAX_NAME_LENGTH = 60;
  const times = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const drafts = $derived(savedDrafts());
  let fault = $state('');

  async function open(kept: SavedDraft): Promise<void> {
    fault = '';
    await desk
      .openSaved(kept)
      .catch(() => (fault = `${kept.name} is damaged, and can't be opened.`));
  }

  async function remove(kept: SavedDraft): Promise<void> {
    const text = `${kept.name} will be gone from this device. Its links and files will still work.`;
    if (await ask({ title: 'Delete this drawing?', text, yes: 'Delete' })) await desk.delete(kept);
  }

  $effect(() => {
    const code = draft.saved?.code;
    if (code) untrack(() => draft.follow(code));
  });
</script>

<section>
  <div class="row">
    <h2>Your drawings</h2>
    <button class="button quiet" onclick={() => desk.openBlank()}>New drawing</button>
  </div>
  <p class="fault" role="alert">
    {draft.isUnsaved
      ? 'This device has no room to keep the drawing. Download it or copy its link before you leave.'
      : fault}
  </p>
  {#if drafts.length === 0}
    <p class="muted">None yet. A drawing is kept on this device from its first stroke.</p>
  {/if}
  <ul>
    {#each drafts as kept (kept.id)}
      <li>
        {#if kept.id === draft.id}
          <input
            type="text"
            aria-label="Name of this drawing"
            maxlength={MAX_NAME_LENGTH}
            value={kept.name}
            oninput={({ currentTarget: { value } }) => value.trim() && renameDraft(kept.id, value)}
            onchange={({ currentTarget: { value } }) =>
              renameDraft(kept.id, value.trim() || 'Untitled')}
          />
        {:else}
          <button class="button quiet open" onclick={() => open(kept)}>
            <span class="name">{kept.name}</span>
            {#if kept.changedAt}<small class="muted">{times.format(kept.changedAt)}</small>{/if}
          </button>
        {/if}
        <button class="button quiet" aria-label="Delete {kept.name}" onclick={() => remove(kept)}>
          Delete
        </button>
      </li>
    {/each}
  </ul>
  {#if drafts.length > 0}
    <KeepReminder>To be sure of a drawing, keep its link or download it.</KeepReminder>
  {/if}
</section>

<style>
  section {
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
  .row {
    justify-content: space-between;
    margin-bottom: 0.5rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  ul {
    margin: 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.4rem;
    margin-top: 0.4rem;
  }
  .open {
    justify-content: space-between;
    padding: 0 0.75rem;
    white-space: nowrap;
  }
  .name {
    overflow: hidden;
    line-height: 1.5;
    text-overflow: ellipsis;
  }
  small {
    font-weight: 400;
  }
</style>
