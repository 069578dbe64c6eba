<script lang="ts">
  import { onMount } from 'svelte';
  import { codeIn, WORKSHOP_PATH } from '#client/addresses.ts';
  import { messageOf } from '#client/background.ts';
  import { OnDemand } from '#client/on-demand.svelte.ts';
  import { randomSeed } from '#client/random-text.ts';
  import NotLoaded from '#components/ui/NotLoaded.svelte';
  import Tabs from '#components/ui/Tabs.svelte';
  import { openingOf, rememberSearch } from './address.ts';
  import Bench from './Bench.svelte';
  import type { Desk } from './editor/desk.svelte.ts';
  import Figures from './Figures.svelte';
  import type { ChoicesByKind } from './make/choices.ts';
  import MakeForm from './make/MakeForm.svelte';
  import { Maker } from './make/maker.svelte.ts';
  import { Outliner } from './make/outliner.svelte.ts';
  import Preview from './make/Preview.svelte';
  import type { Shown } from './shown.ts';
  import Sharing from './take/Sharing.svelte';

  const { choices }: { choices: ChoicesByKind } = $props();

  /** Safari refuses more than ten changes of address a second, and a held key makes thirty. */
  const ADDRESS_DELAY_MS = 120;

  const maker = new Maker();
  const outliner = new Outliner(maker);
  const editor = new OnDemand(() => import('./editor/index.ts'));
  const worksheets = new OnDemand(() => import('./worksheets/WorksheetDialog.svelte'));
  let showsWorksheets = $state(false);
  let isReady = $state(false);
  let showsRoute = $state(false);
  let linkFault = $state<string>();
  let isEditing = $state(false);
  let desk = $state.raw<Desk>();

  const draft = $derived(isEditing ? desk?.draft : undefined);
  const shown = $derived(draft ? draft.analysis?.playable : maker.shown);
  const editing = $derived(draft?.saved ? `&edit=${draft.id}` : '&edit');
  const search = $derived(`?${maker.query}${isEditing ? editing : ''}`);

  async function settled(): Promise<Shown | undefined> {
    return draft ? (await draft.settled())?.playable : maker.settled();
  }

  /** Opens the editor on a link's schema, or on a saved drawing, or on the one of these options. */
  async function edit({ code, draftId }: { code?: string; draftId?: string } = {}): Promise<void> {
    const module = await editor.load();
    if (!module) return;
    desk ??= new module.Desk();
    const made = await maker.settled();
    if (code === undefined) await desk.openFor(maker.query, made, draftId);
    else await desk.openLink(maker.query, code);
    isEditing = true;
  }

  async function followAddress(draftId?: string): Promise<void> {
    const code = codeIn(location.hash);
    linkFault = undefined;
    try {
      if ((code ?? draftId) !== undefined) await edit({ code, draftId });
    } catch (error) {
      linkFault = messageOf(error);
    }
    // The drawing now lives on this device, and a reload must not open the link's schema again.
    if (code !== undefined && !editor.hasFailed)
      history.replaceState(null, '', WORKSHOP_PATH + search);
    isReady = true;
  }

  function takePicture(event: Event, given: DataTransfer | null): void {
    const file = given?.files.item(0);
    if (!file || showsWorksheets) return;
    event.preventDefault();
    isEditing = false;
    void outliner.trace(file);
  }

  onMount(() => {
    const opening = openingOf(location.search);
    ({ showsWorksheets } = opening);
    maker.restore(opening.search);
    outliner.restore();
    void followAddress(opening.draftId);
  });

  $effect(() => {
    if (showsWorksheets) void worksheets.load();
  });

  $effect(() => {
    if (!isReady) return;
    rememberSearch(search);
    const timer = setTimeout(
      () => history.replaceState(null, '', WORKSHOP_PATH + search + location.hash),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  });
</script>

<svelte:window
  onhashchange={() => followAddress()}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => takePicture(event, event.dataTransfer)}
  onpaste={(event) => takePicture(event, event.clipboardData)}
/>

<Bench {isReady} {isEditing} isStale={!draft && (maker.isBusy || !shown)}>
  {#snippet actions()}
    <Tabs
      label="Mode"
      options={[
        ['make', 'Make'],
        ['edit', 'Edit'],
      ]}
      value={isEditing ? 'edit' : 'make'}
      onchange={(mode) => (mode === 'edit' ? void edit() : (isEditing = false))}
    />
    <button class="button" onclick={() => (showsWorksheets = true)}>Print worksheets</button>
  {/snippet}
  {#snippet notices()}
    {#if linkFault}<p class="fault" role="alert">This link can't be opened. {linkFault}</p>{/if}
    {#if editor.hasFailed || worksheets.hasFailed}<NotLoaded />{/if}
  {/snippet}
  {#snippet picture()}
    {#if editor.current && draft}
      {#key draft}<editor.current.DraftCanvas {draft} />{/key}
    {:else if maker.latest}
      <Preview shown={maker.latest} {showsRoute} />
    {/if}
  {/snippet}
  {#snippet caption()}
    <Figures figures={draft ? draft.analysis?.figures : shown?.figures} />
    {#if !draft}
      <label class="row">
        <input type="checkbox" bind:checked={showsRoute} /> Show the best route
      </label>
      <button class="button" data-repeats onclick={() => maker.change({ seed: randomSeed() })}>
        Shuffle
      </button>
    {/if}
  {/snippet}
  {#snippet panel()}
    {#if editor.current && desk && draft}
      {#if desk.isOtherMaze}
        <p class="muted">
          Only a maze of squares with no bridges can be edited, so this is another drawing.
        </p>
      {/if}
      <editor.current.Tools {draft} />
      <editor.current.DraftList {desk} {draft} />
    {:else}
      <MakeForm {maker} {outliner} {choices} />
    {/if}
  {/snippet}
  {#snippet sharing()}
    <Sharing {shown} isBusy={(draft ?? maker).isBusy} {settled} />
  {/snippet}
</Bench>

{#if showsWorksheets && worksheets.current}
  <worksheets.current.default
    {shown}
    isDrawing={isEditing}
    onclose={() => (showsWorksheets = false)}
  />
{/if}
