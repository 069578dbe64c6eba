<script module lang="ts">
  import { randomSeed } from '#client/random-text.ts';

  /** The seed lasts as long as the page, and next week's sheets are new. */
  const freshSeed = randomSeed();
  let typedSeed = $state('');
</script>

<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { attempt } from '#client/attempt.ts';
  import { downloadFile } from '#client/download.ts';
  import { ask } from '#components/ui/ask.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import type { Shown } from '../shown.ts';
  import Choice from './Choice.svelte';
  import {
    changeForm,
    isBook,
    loadForm,
    optionsOf,
    ownMazeOf,
    savedSeed,
    type Form,
  } from './form.ts';
  import MazeFields from './MazeFields.svelte';
  import PageFields from './PageFields.svelte';
  import PagePreview from './PagePreview.svelte';
  import { PdfJob } from '#client/print/pdf-job.svelte.ts';
  import { isPreset, PRESET_NAMES, presetFor } from './presets.ts';
  import { Previewer } from './previewer.svelte.ts';
  import Typed from './Typed.svelte';
  import WordFields from './WordFields.svelte';

  interface Props {
    /** The workshop's maze, made or drawn, if it can be played. */
    shown?: Shown;
    isDrawing: boolean;
    /** A link that the page was opened to print, or "". */
    link: string;
    onclose: () => void;
  }

  const { shown, isDrawing, link, onclose }: Props = $props();

  const TURNS = [
    ['fitting', 'Automatic'],
    ['upright', 'Upright'],
    ['sideways', 'Sideways'],
  ] as const;
  const STOPPING = {
    title: 'Stop making the PDF?',
    text: 'It is not finished yet.',
    yes: 'Stop',
    no: 'Keep going',
  };

  const job = new PdfJob();
  const previewer = new Previewer();
  let pageIndex = $state(0);
  let reopenings = $state(0);

  const ownMaze = $derived(ownMazeOf(shown, isDrawing));
  // A link that was asked for comes before whatever the workshop happens to show.
  const form = $derived(loadForm(link ? '' : ownMaze));
  // The workshop's own seed is known to meet its options.
  const usualSeed = $derived((form.source === 'like' && shown?.options?.seed) || freshSeed);
  const seed = $derived(typedSeed || usualSeed);
  const order = $derived(attempt(() => optionsOf(form, seed, shown)));
  const lastSeed = $derived(savedSeed.load());
  const isWorking = $derived(job.progress !== undefined);
  const refusal = $derived(order.fault || previewer.fault);
  const notes = $derived(refusal ? '' : previewer.page?.notes.join(' '));

  $effect.pre(() => {
    if (link) untrack(() => changeForm({ source: 'links', links: link, book: false }));
  });

  $effect(() => {
    if (order.value) void previewer.show({ options: order.value, pageIndex });
  });

  $effect(() => {
    if (order.value ?? order.fault) job.forget();
  });

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (!order.value) return;
    if (form.source !== 'given') savedSeed.update(() => seed);
    void job.print(order.value);
  }

  function choose(changes: Partial<Form>): void {
    pageIndex = 0;
    changeForm({ ...changes, chosenBeside: ownMaze });
  }

  /** The dialog has closed by now, but the job goes on until the answer is to stop. */
  async function close(): Promise<void> {
    if (isWorking && !(await ask(STOPPING))) reopenings++;
    else onclose();
  }

  onDestroy(() => job.cancel());
</script>

{#snippet preset(name: string, isChosen: boolean, changes: Partial<Form>)}
  <button
    type="button"
    class="button quiet"
    disabled={isWorking}
    aria-pressed={isChosen}
    onclick={() => choose(changes)}
  >
    {name}
  </button>
{/snippet}

{#key reopenings}
  <Dialog title="Worksheets" isWide holdsWork onclose={close}>
    <form {onsubmit}>
      <div class="row presets" role="group" aria-label="Presets">
        {#each PRESET_NAMES as name (name)}
          {@render preset(name, isPreset(name, form), presetFor(name, form))}
        {/each}
        {#if shown}
          {@render preset('The workshop’s maze', form.source === 'given', { source: 'given' })}
        {/if}
      </div>
      <div class="preview">
        <PagePreview
          page={previewer.page}
          {pageIndex}
          isBusy={previewer.isBusy}
          isBlank={Boolean(refusal)}
          onturn={(index) => (pageIndex = index)}
        />
      </div>
      <fieldset class="fields" disabled={isWorking}>
        <legend class="visually-hidden">What to print</legend>
        <MazeFields {form} onchoose={choose} />
        <PageFields {form} />
        <details class="wide">
          <summary>Words and language</summary>
          <div class="fields"><WordFields {form} /></div>
        </details>
        <details class="wide">
          <summary>More</summary>
          <div class="fields">
            {#if isBook(form)}
              <Typed
                label="Binding margin, mm"
                inputmode="decimal"
                placeholder="Automatic"
                value={form.gutter}
                onchange={(gutter) => changeForm({ gutter })}
              />
            {/if}
            <Typed
              label="Wall width, mm"
              inputmode="decimal"
              placeholder="Automatic"
              value={form.wall}
              onchange={(wall) => changeForm({ wall })}
            />
            <Choice
              label="Paper turned"
              value={form.turn}
              options={TURNS}
              onchange={(turn) => changeForm({ turn })}
            />
            <Typed
              label="Seed"
              placeholder={usualSeed}
              value={typedSeed}
              onchange={(typed) => (typedSeed = typed)}
            />
            {#if lastSeed && lastSeed !== seed}
              <button
                type="button"
                class="button quiet wide"
                onclick={() => (typedSeed = lastSeed)}
              >
                Use the last PDF’s seed, {lastSeed}
              </button>
            {/if}
          </div>
        </details>
      </fieldset>
      <footer>
        <p class="fault" role="alert">{refusal || job.fault}</p>
        <p role="status">{job.outcome || notes}</p>
        <div class="row">
          <!-- Cancel is a button of its own, so that no second tap or Enter can reach it. -->
          <button class="button primary" aria-disabled={isWorking}>Make PDF</button>
          {#if isWorking}
            <progress aria-label="Making the PDF" value={job.progress}></progress>
            <button type="button" class="button" onclick={() => job.cancel()}>Cancel</button>
          {:else if form.source !== 'given'}
            <button
              type="button"
              class="button"
              data-repeats
              onclick={() => (typedSeed = randomSeed())}
            >
              Other mazes
            </button>
          {/if}
          {#each job.further as file (file)}
            <button type="button" class="button" onclick={() => downloadFile(file.name, file)}>
              Save {file.name} again
            </button>
          {/each}
        </div>
      </footer>
    </form>
  </Dialog>
{/key}

<style>
  form {
    --desk-height: min(46svh, 110vw);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem 1.5rem;
  }
  .presets {
    gap: 0.4rem;
  }
  .presets .button {
    flex: 1 1 auto;
    padding: 0 0.4rem;
    font-size: 0.92rem;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    align-items: end;
    gap: 0.5rem 0.6rem;
  }
  .fields :global(.wide) {
    grid-column: 1 / -1;
  }
  /* A field that takes the focus must not lie under the footer. */
  .fields :global(*) {
    scroll-margin-bottom: 8rem;
  }
  .fields :global(textarea) {
    display: block;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
  summary {
    padding: 0.6rem 0;
    font-weight: 650;
    cursor: pointer;
  }
  footer {
    position: sticky;
    bottom: -1.25rem;
    margin: 0 -1.25rem -1.25rem;
    padding: 0.6rem 1.25rem;
    border-top: 1px solid var(--rule);
    background: var(--card);
  }
  footer p:not(:empty) {
    max-height: 5.2em;
    margin-bottom: 0.4rem;
    overflow-y: auto;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  [aria-disabled='true'] {
    cursor: default;
    opacity: 0.5;
  }
  progress {
    flex: 1;
    min-width: 0;
    width: 0;
    accent-color: var(--accent);
  }
  @media (width >= 48rem) {
    form {
      --desk-height: max(12rem, 100dvh - 17.5rem);
      grid-template: auto 1fr auto / minmax(0, 1fr) 26.5rem;
    }
    .preview {
      position: sticky;
      top: 0;
      grid-area: 1 / 1 / span 2;
      align-self: start;
    }
    footer {
      grid-column: 1 / -1;
    }
  }
</style>
