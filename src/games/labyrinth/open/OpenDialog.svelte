<script lang="ts" module>
  import { MAX_SHOWN_LENGTH, Reader } from './reader.svelte.ts';

  /** It outlives the dialog, so that closing it loses neither the maze nor its legend. */
  const reader = new Reader();
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '#components/ui/Dialog.svelte';
  import { actionOf } from './choices.ts';
  import Legend from './Legend.svelte';
  import type { Answer } from './read.worker.ts';
  import Reading from './Reading.svelte';

  interface Props {
    /** What was last dropped or pasted on the page. */
    given?: { content: string | File };
    /** Takes the maze as a link holds it. */
    onplay: (code: string) => void;
    onclose: () => void;
  }

  const { given, onplay, onclose }: Props = $props();

  const EXAMPLE = '#########\n#S..#...#\n###.#.#.#\n#.....#.D\n#########';
  const { fault, read }: Answer = $derived(reader.answer ?? {});
  const excerpt = $derived(fault?.excerpt);
  const suggestions = $derived(fault?.suggestion ? [fault.suggestion] : (fault?.readings ?? []));
  const hasChoices = $derived(Object.keys(reader.choices).length > 0);

  $effect(() => {
    if (given) untrack(() => reader.take(given.content));
  });

  function onchange({ currentTarget }: Event & { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.item(0);
    if (file) reader.take(file);
    // The same file may be chosen again, once it is mended.
    currentTarget.value = '';
  }

  let isAllSelected = false;
  function onbeforeinput({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    isAllSelected = field.selectionEnd - field.selectionStart === field.value.length;
  }

  function onpaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text') ?? '';
    // A spreadsheet copies its cells as text and as a picture, so text comes first.
    const content = text || event.clipboardData?.files.item(0);
    if (!content || (text !== '' && text.length <= MAX_SHOWN_LENGTH)) return;
    event.preventDefault();
    reader.take(content);
  }
</script>

<Dialog title="Open game" {onclose}>
  <div class="open-game">
    <div class="row">
      <label class="button picker">
        Choose a file <input type="file" {onchange} />
      </label>
      <span class="name muted">{reader.name ?? 'or drop one here'}</span>
      {#if reader.hasTextAside}
        <button class="button quiet" onclick={() => reader.returnToText()}>Back to my text</button>
      {/if}
      {#if hasChoices}
        <button class="button quiet" onclick={() => reader.choose({})}>Undo my changes</button>
      {/if}
    </div>
    <label>
      <span class="label">Or paste a maze, a picture or a link</span>
      <textarea
        rows={reader.name ? 1 : 5}
        placeholder={reader.name ? '' : EXAMPLE}
        spellcheck="false"
        autocapitalize="off"
        value={reader.text}
        {onbeforeinput}
        oninput={({ currentTarget }) => reader.type(currentTarget.value, isAllSelected)}
        {onpaste}></textarea>
    </label>
    <div class="refused" role="alert">
      {#if fault}
        <p class="fault">{fault.message}</p>
        {#if excerpt}<pre>{excerpt.before}<mark>{excerpt.at}</mark>{excerpt.after}</pre>{/if}
        <div class="row">
          {#each suggestions as suggestion (suggestion)}
            <button class="button primary" onclick={() => reader.accept(suggestion)}>
              {actionOf(suggestions.length > 1 ? { wall: suggestion.wall } : suggestion)}
            </button>
          {/each}
        </div>
      {/if}
    </div>
    {#if read}
      <Reading {read} {reader} {onplay} />
    {:else if reader.symbols.length > 0}
      <Legend {reader} />
    {:else if !fault}
      <p class="muted">
        {reader.isBusy
          ? 'Reading…'
          : 'Any grid of symbols, a line drawing, JSON, a Tiled map or a picture, up to 1,001 tiles a side. The file stays on your device.'}
      </p>
    {/if}
    <p class="visually-hidden" role="status">
      {#if read?.verdict}Read as {read.reading.familyLabel}. {read.verdict}{/if}
    </p>
  </div>
</Dialog>

<style>
  /* Held at the top, so that the fields stay put while the reading grows below them. */
  :global(dialog.card:has(.open-game)) {
    width: min(100% - 1.5rem, 44rem);
    max-height: 94dvh;
    margin-top: 3dvh;
  }
  .open-game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.75rem;
  }
  .picker {
    position: relative;
  }
  .picker input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    font-size: 0;
    cursor: pointer;
  }
  .picker:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  .name {
    overflow-wrap: anywhere;
  }
  .open-game :global(textarea) {
    display: block;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    font:
      1rem / 1.15 ui-monospace,
      Menlo,
      Consolas,
      monospace;
    white-space: pre;
    resize: vertical;
  }
  .refused:not(:has(p)) {
    position: absolute;
  }
  .refused .button {
    margin-top: 0.5rem;
  }
  pre {
    margin-top: 0.5rem;
    font-size: 1rem;
  }
  mark {
    outline: 2px solid var(--ink);
    background: var(--accent);
    color: var(--card);
  }
</style>
