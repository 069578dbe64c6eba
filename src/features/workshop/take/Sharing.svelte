<script lang="ts">
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { convertsToSchema } from '#engine/cells/to-schema.ts';
  import { raceInRoomLink } from '#client/addresses.ts';
  import type { Shown } from '../shown.ts';
  import { Downloads } from './downloads.svelte.ts';
  import Embed from './Embed.svelte';

  interface Props {
    shown?: Shown;
    /** While it is busy, `shown` is about to be replaced by what `settled` gives. */
    isBusy: boolean;
    settled: () => Promise<Shown | undefined>;
  }

  const { shown, isBusy, settled }: Props = $props();

  /** Mail and chat programs begin to cut links at about this length. */
  const LONG_LINK = 2000;

  const ANY_MAZE = [
    ['svg', 'SVG'],
    ['png', 'PNG'],
    ['json', 'JSON'],
  ] as const;
  const TILES_ONLY = [
    ['txt', 'Text'],
    ['csv', 'CSV'],
    ['tmj', 'Tiled'],
  ] as const;

  const downloads = new Downloads();
  const link = $derived(shown ? location.origin + shown.link : '');
  const hasTiles = $derived(shown?.kind !== 'maze' || convertsToSchema(shown.maze));
  let solution = $state(false);

  async function go(addressOf: (link: string) => string): Promise<void> {
    const ready = await settled();
    if (ready) location.assign(addressOf(ready.link));
  }
</script>

<fieldset class="sharing" disabled={!shown && !isBusy}>
  <legend class="visually-hidden">Play, share or download</legend>
  <div class="row">
    <button class="button primary" onclick={() => go((link) => link)}>Play</button>
    <button class="button" onclick={() => go(raceInRoomLink)}>Race this maze</button>
    <fieldset class="copy" disabled={isBusy}>
      <CopyButton text={link} label="Copy link" share="Share" />
    </fieldset>
  </div>
  {#if link.length > LONG_LINK}
    <p class="muted">The link holds the whole maze, and is long. If it arrives cut, send a file.</p>
  {/if}
  <div class="row heading">
    <h2>Download</h2>
    <label class="row"><input type="checkbox" bind:checked={solution} /> With the solution</label>
  </div>
  <div class="formats">
    {#each [...ANY_MAZE, ...(hasTiles ? TILES_ONLY : [])] as [format, label] (format)}
      <button
        class="button quiet"
        aria-busy={downloads.pending.some((wish) => wish.format === format)}
        onclick={() => downloads.add(settled(), { format, solution, link })}
      >
        {label}
      </button>
    {/each}
  </div>
  {#if downloads.fault}<p class="fault" role="alert">{downloads.fault}</p>{/if}
  <Embed {link} />
</fieldset>

<style>
  .sharing {
    display: grid;
    gap: 0.6rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }
  .copy {
    display: contents;
  }
  .copy :global([role='status']:empty) {
    margin-left: -0.6rem;
  }
  /* Every stroke makes the link stale for a moment, and the buttons must not blink with it. */
  .copy:disabled :global(.button),
  [aria-busy='true'] {
    transition: opacity 0s 0.3s;
  }
  [aria-busy='true'] {
    cursor: progress;
    opacity: 0.5;
  }
  .primary {
    flex: 1;
    min-width: 6rem;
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
