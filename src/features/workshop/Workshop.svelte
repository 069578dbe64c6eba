<script lang="ts">
  import { onMount } from 'svelte';
  import * as z from 'zod/mini';
  import { codeIn, WORKSHOP_PATH } from '../../client/addresses.ts';
  import { messageOf } from '../../client/background.ts';
  import { OnDemand } from '../../client/on-demand.svelte.ts';
  import { randomSeed } from '../../client/random-text.ts';
  import { saved } from '../../client/saved.ts';
  import NotLoaded from '../../components/ui/NotLoaded.svelte';
  import SchemaPreview from '../../components/maze/SchemaPreview.svelte';
  import type { Desk } from './editor/desk.svelte.ts';
  import Figures from './Figures.svelte';
  import MakeForm from './MakeForm.svelte';
  import { Maker } from './maker.svelte.ts';
  import Sharing from './take/Sharing.svelte';
  import WorksheetDialog from './worksheets/WorksheetDialog.svelte';

  /** Safari refuses more than ten changes of address a second, and a held key makes thirty. */
  const ADDRESS_DELAY_MS = 120;

  const savedSearch = saved('workshop/search', z.string());
  const maker = new Maker();
  const editor = new OnDemand(() => import('./editor/index.ts'));
  let showsWorksheets = $state(false);
  let isReady = $state(false);
  let showsRoute = $state(false);
  let linkFault = $state<string>();
  let isEditing = $state(false);
  let desk = $state.raw<Desk>();

  const draft = $derived(desk?.draft);
  const openEditor = $derived(isEditing ? editor.current : undefined);
  const made = $derived(maker.refusal ? undefined : maker.playable);
  const playable = $derived(openEditor ? draft?.analysis?.playable : made);
  const editing = $derived(draft?.saved ? `&edit=${draft.id}` : '&edit');
  const search = $derived(`?${maker.query}${isEditing ? editing : ''}`);

  /** Opens the editor on a link's schema, or else on the drawing that belongs to these options. */
  async function edit(code?: string, id?: string): Promise<void> {
    const module = await editor.load();
    if (!module) return;
    desk ??= new module.Desk();
    if (code !== undefined) await desk.openLink(maker.query, code);
    else await desk.openFor(maker.query, (await maker.settled())?.schema, id);
    isEditing = true;
  }

  async function followAddress(editId: string | null): Promise<void> {
    const code = codeIn(location.hash);
    linkFault = undefined;
    try {
      if (code !== undefined || editId !== null) await edit(code, editId ?? undefined);
    } catch (error) {
      linkFault = messageOf(error);
    }
    // The drawing now lives on this device, and a reload must not put the link's schema over it.
    if (code !== undefined && !editor.hasFailed)
      history.replaceState(null, '', WORKSHOP_PATH + search);
    isReady = true;
  }

  onMount(() => {
    const query = new URLSearchParams(location.search);
    showsWorksheets = query.has('worksheets');
    query.delete('worksheets');
    const given = query.toString() || (savedSearch.load() ?? `seed=${randomSeed()}`);
    maker.restore(given);
    void followAddress(new URLSearchParams(given).get('edit'));
  });

  $effect(() => {
    if (!isReady) return;
    savedSearch.update(() => search);
    const timer = setTimeout(
      () => history.replaceState(null, '', WORKSHOP_PATH + search + location.hash),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  });
</script>

<svelte:window onhashchange={() => followAddress(null)} />

<header class="row">
  <h1>Workshop</h1>
  <button class="button" disabled={!isReady} onclick={() => (showsWorksheets = true)}>
    Print worksheets
  </button>
</header>
{#if linkFault}<p class="fault" role="alert">This link can't be opened. {linkFault}</p>{/if}
{#if editor.hasFailed}<NotLoaded />{/if}

<fieldset class="bench" disabled={!isReady}>
  <legend class="visually-hidden">Make or edit a maze</legend>
  <div class="modes">
    <button class="button" aria-pressed={!isEditing} onclick={() => (isEditing = false)}>
      Make
    </button>
    <button class="button" aria-pressed={isEditing} onclick={() => edit()}>Edit</button>
  </div>
  <div class="stage">
    <div class={['picture card', { stale: !openEditor && (maker.isBusy || !made) }]}>
      {#if openEditor && draft}
        {#key draft}<openEditor.DraftCanvas {draft} />{/key}
      {:else if maker.playable}
        <SchemaPreview
          schema={maker.playable.schema}
          route={showsRoute ? maker.playable.route : undefined}
          label="The maze that these options give"
        />
      {/if}
    </div>
    <Figures figures={openEditor ? draft?.analysis?.figures : made?.figures} />
  </div>
  <div class="panel">
    {#if openEditor && desk && draft}
      <openEditor.Tools {draft} />
      <openEditor.DraftList {desk} {draft} />
    {:else}
      <MakeForm {maker} />
      <label class="row">
        <input type="checkbox" bind:checked={showsRoute} /> Show the best route
      </label>
    {/if}
  </div>
  <div class="sharing">
    <Sharing
      shown={playable}
      isBusy={openEditor ? Boolean(draft?.isBusy) : maker.isBusy}
      settled={async () => (openEditor ? (await draft?.settled())?.playable : maker.settled())}
    />
  </div>
</fieldset>

{#if showsWorksheets}
  <WorksheetDialog custom={made?.options} {playable} onclose={() => (showsWorksheets = false)} />
{/if}

<style>
  header {
    justify-content: space-between;
    margin-bottom: clamp(0.75rem, 2vw, 1.25rem);
  }
  h1 {
    font-size: clamp(1.75rem, 1.2rem + 2vw, 2.5rem);
  }
  .bench {
    display: grid;
    grid-template: 'modes' 'stage' 'panel' 'sharing' / minmax(0, 1fr);
    gap: 0.75rem 2.5rem;
  }
  .fault {
    margin-bottom: 1rem;
  }
  .modes {
    display: grid;
    grid-area: modes;
    grid-template-columns: 1fr 1fr;
  }
  .modes :first-child {
    border-radius: var(--radius) 0 0 var(--radius);
  }
  .modes :last-child {
    border-radius: 0 var(--radius) var(--radius) 0;
  }
  .stage {
    display: grid;
    grid-area: stage;
    align-self: start;
    gap: 0.6rem;
  }
  .picture {
    --trace-time: 0s;
    position: relative;
    justify-self: center;
    width: min(100%, max(18rem, 100dvh - 14.5rem));
    aspect-ratio: 1;
    padding: 0.6rem;
    contain: size;
  }
  /* The delay keeps a quick change from flickering. */
  .stale > :global(*) {
    opacity: 0.3;
    transition: opacity 0.1s 0.15s;
  }
  .panel {
    display: grid;
    grid-area: panel;
    gap: 0.4rem;
  }
  .sharing {
    grid-area: sharing;
  }
  @media (width >= 52rem) {
    .bench {
      grid-template:
        'stage modes' auto 'stage panel' auto 'stage sharing' 1fr / minmax(0, 1fr)
        25rem;
    }
    .stage {
      position: sticky;
      top: 1rem;
    }
  }
</style>
