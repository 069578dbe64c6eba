<script lang="ts">
  import { Background, messageOf } from '../../client/background.ts';
  import { downloadFile } from '../../client/download.ts';
  import CopyButton from '../../components/ui/CopyButton.svelte';
  import { FORMAT_NAMES, FORMATS, type FormatName } from '../../formats/write/formats.ts';
  import type { FileOrder } from './file.worker.ts';
  import type { PlayableSchema } from './playable.ts';

  /** A stale schema is about to be replaced, and is not what the screen asks for. */
  const { playable, isStale }: { playable?: PlayableSchema; isStale: boolean } = $props();

  /** Mail and chat programs begin to cut links at about this length. */
  const LONG_LINK = 2000;

  const background = new Background<FileOrder, Blob>(
    () => new Worker(new URL('./file.worker.ts', import.meta.url), { type: 'module' }),
  );
  const link = $derived(playable ? location.origin + playable.link : '');
  let solution = $state(false);
  let fault = $state('');

  async function download(format: FormatName): Promise<void> {
    if (!playable) return;
    const { schema, options } = playable;
    const name = `maze-${schema.width}x${schema.height}${solution ? '-solution' : ''}.${format}`;
    try {
      const file = await background.run({ schema, format, seed: options?.seed, solution });
      if (file) downloadFile(name, file);
      fault = '';
    } catch (error) {
      fault = messageOf(error);
    }
  }
</script>

<fieldset class={{ waiting: playable && isStale }} disabled={!playable || isStale}>
  <legend class="visually-hidden">Play, share or download</legend>
  <div class="row">
    <button class="button primary" onclick={() => location.assign(link)}>Play</button>
    <CopyButton text={link} label="Copy link" />
  </div>
  {#if link.length > LONG_LINK}
    <p class="muted">The link holds the whole maze, and is long. If it arrives cut, send a file.</p>
  {/if}
  <div class="row heading">
    <h2>Download</h2>
    <label class="row"><input type="checkbox" bind:checked={solution} /> With the solution</label>
  </div>
  <div class="formats">
    {#each FORMAT_NAMES as format (format)}
      <button class="button quiet" onclick={() => download(format)}>{FORMATS[format].label}</button>
    {/each}
  </div>
  <p class="fault" role="alert">{fault}</p>
</fieldset>

<style>
  fieldset {
    display: grid;
    gap: 0.6rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
  /* Every stroke makes the schema stale for a moment, and the buttons must not blink with it. */
  .waiting :global(.button) {
    transition: opacity 0s 0.3s;
  }
  .primary {
    min-width: 7rem;
  }
  .heading {
    justify-content: space-between;
    margin-top: 0.4rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  .formats {
    display: flex;
    gap: 0.4rem;
  }
  .formats .button {
    flex: 1;
    padding: 0;
  }
</style>
