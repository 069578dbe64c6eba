<script lang="ts">
  import Tabs from '#components/ui/Tabs.svelte';
  import Gallery from './Gallery.svelte';
  import type { Maker } from './maker.svelte.ts';
  import type { Outliner, Source } from './outliner.svelte.ts';
  import PaintPad from './PaintPad.svelte';

  interface Props {
    maker: Maker;
    outliner: Outliner;
    shapes: readonly string[];
  }

  const { maker, outliner, shapes }: Props = $props();
  const { fields } = $derived(maker);

  const SOURCES: [Source, string][] = [
    ['shape', 'Shape'],
    ['word', 'Word'],
    ['picture', 'Picture'],
    ['paint', 'Paint'],
  ];

  function onchange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.item(0);
    if (file) void outliner.trace(file);
    // The same file can then be chosen again.
    input.value = '';
  }
</script>

<div class="sources">
  <Tabs
    label="Outline"
    options={SOURCES}
    value={outliner.source}
    onchange={(source) => outliner.choose(source)}
  />
</div>
{#if outliner.source === 'shape'}
  <Gallery
    name="shape"
    label="Shape"
    options={shapes}
    value={fields.shape}
    onchange={(shape) => outliner.use({ shape })}
  />
{:else if outliner.source === 'word'}
  <label>
    <span class="muted">A name or a short word. Capitals make the boldest maze.</span>
    <input
      name="word"
      type="text"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      placeholder="LUCÍA"
      value={fields.word}
      aria-invalid={maker.refusal?.option === 'word'}
      oninput={({ currentTarget }) => outliner.use({ word: currentTarget.value })}
    />
  </label>
{:else if outliner.source === 'picture'}
  <label class="drop">
    <input
      class="visually-hidden"
      type="file"
      accept="image/png,image/jpeg,image/gif,image/bmp"
      {onchange}
    />
    <strong>
      {outliner.isTracing ? 'Tracing the picture…' : 'Choose, drop or paste a picture'}
    </strong>
    <span class="muted">Its dark part becomes the maze. The picture stays on this device.</span>
  </label>
  {#if outliner.pictureFault}
    <p class="fault" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest' })}>
      {outliner.pictureFault}
    </p>
  {/if}
{:else}
  <PaintPad onpaint={() => outliner.choose('paint')} />
{/if}

<style>
  .sources :global(.button) {
    flex: 1;
    padding: 0;
  }
  input[name='word'] {
    min-height: 3.5rem;
    margin-top: 0.25rem;
    font-size: 1.75rem;
    font-weight: 700;
    letter-spacing: 0.04em;
  }
  input::placeholder {
    color: var(--muted);
    font-weight: 300;
  }
  .muted {
    font-size: 0.9rem;
  }
  .drop {
    position: relative;
    display: grid;
    padding: 1.1rem 1rem;
    border: 2px dashed var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    text-align: center;
    cursor: pointer;
  }
  .drop:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
</style>
