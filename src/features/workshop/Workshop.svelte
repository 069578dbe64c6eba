<script lang="ts">
  import { onMount } from 'svelte';
  import { codeIn, WORKSHOP_PATH } from '#client/addresses.ts';
  import { messageOf } from '#client/faults.ts';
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
  let linkToPrint = $state('');
  let isReady = $state(false);
  let showsRoute = $state(false);
  let linkFault = $state<string>();
  let fileNote = $state.raw<{ text: string; isFault: boolean }>();
  let isEditing = $state(false);
  let desk = $state.raw<Desk>();

  const draft = $derived(isEditing ? desk?.draft : undefined);
  const shown = $derived(draft ? draft.analysis?.playable : maker.shown);
  const editing = $derived(draft?.saved ? `&edit=${draft.id}` : '&edit');
  const search = $derived(`?${maker.query}${isEditing ? editing : ''}`);

  function keepAddress(): void {
    if (location.search !== search)
      history.replaceState(null, '', WORKSHOP_PATH + search + location.hash);
  }

  /** The address is brought up to date at once, since Play leaves the page and Back returns to it. */
  async function settled(): Promise<Shown | undefined> {
    const ready = draft ? (await draft.settled())?.playable : await maker.settled();
    keepAddress();
    return ready;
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
    fileNote = undefined;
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

  /** A picture is an outline for Make. Any other file, and any file for Edit, is a maze. */
  function takeFile(event: Event, given: DataTransfer | null): void {
    const file = given?.files.item(0);
    if (!file) return;
    // Otherwise the browser would leave the page for the file.
    event.preventDefault();
    if (showsWorksheets) return;
    fileNote = undefined;
    void (isEditing || !file.type.startsWith('image/') || file.type.includes('svg')
      ? editFile(file)
      : outliner.trace(file));
  }

  async function editFile(file: File): Promise<void> {
    try {
      const read = await (await editor.load())?.reading.run(file);
      if (!read) return;
      await edit({ code: read.code });
      fileNote = { text: [`Opened ${file.name}.`, ...read.warnings].join(' '), isFault: false };
    } catch (error) {
      fileNote = { text: `${file.name} can't be opened. ${messageOf(error)}`, isFault: true };
    }
  }

  onMount(() => {
    const opening = openingOf(location.search);
    ({ showsWorksheets, linkToPrint } = opening);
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
    const timer = setTimeout(keepAddress, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
</script>

<svelte:window
  onhashchange={() => followAddress()}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => takeFile(event, event.dataTransfer)}
  onpaste={(event) => takeFile(event, event.clipboardData)}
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
    {#if fileNote?.isFault}
      <p class="fault" role="alert">{fileNote.text}</p>
    {:else if fileNote && isEditing}
      <p role="status">{fileNote.text}</p>
    {/if}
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
    link={linkToPrint}
    onclose={() => ([showsWorksheets, linkToPrint] = [false, ''])}
  />
{/if}
