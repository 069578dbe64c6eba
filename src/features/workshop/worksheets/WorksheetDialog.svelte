<script lang="ts">
  import { onDestroy } from 'svelte';
  import { randomSeed } from '../../../client/random-text.ts';
  import Dialog from '../../../components/ui/Dialog.svelte';
  import { LEVELS } from '../../../engine/labyrinth/levels.ts';
  import { formatCount } from '../../../formats/words.ts';
  import {
    MAX_WORKSHEETS,
    pagesOf,
    PER_PAGE,
    WORKSHEET_DEFAULTS,
    type Paper,
    type PerPage,
  } from '../../../formats/write/worksheets/options.ts';
  import type { Shown } from '../shown.ts';
  import { PdfJob } from './pdf-job.svelte.ts';

  interface Props {
    /** The maze on the page, made or drawn, if it can be played. */
    shown?: Shown;
    onclose: () => void;
  }

  const { shown, onclose }: Props = $props();
  const playable = $derived(shown?.kind === 'schema' ? shown : undefined);
  const custom = $derived(playable?.options);

  const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO)$/;

  const job = new PdfJob();
  let title = $state<string>(WORKSHEET_DEFAULTS.title);
  let count = $state(30);
  let perPage = $state<PerPage>(1);
  let paper = $state<Paper>(LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4');
  let kind = $state<'one' | 'rising' | 'custom' | 'given'>('one');
  let level = $state(3);
  let chosenLastLevel = $state(LEVELS.length);
  let seed = $state(randomSeed());

  const lastLevel = $derived(Math.max(level, chosenLastLevel));
  const isOfLevels = $derived(kind === 'one' || kind === 'rising');
  const pageCount = $derived(
    kind === 'given'
      ? pagesOf(1, perPage).pageCount
      : pagesOf(count, perPage, isOfLevels ? undefined : custom).pageCount,
  );
  const isWorking = $derived(job.progress !== undefined);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (isWorking) return job.cancel();
    const mazes = {
      one: { level },
      rising: { level, lastLevel },
      custom: { custom },
      given: { given: playable && { schema: playable.schema, link: playable.link } },
    }[kind];
    const pages = { site: location.origin, title, count, perPage, paper };
    void job.print({ ...pages, ...mazes, seed: seed || randomSeed() });
  }

  onDestroy(() => job.cancel());
</script>

{#snippet levels(least: number)}
  {#each LEVELS.slice(least - 1) as { level, size } (level)}
    <option value={level}>{level} ({size} × {size})</option>
  {/each}
{/snippet}

<Dialog title="Worksheets" {onclose}>
  <form {onsubmit}>
    <p class="muted">
      Every maze is different, and has a QR code that plays it. Numbered answer keys are at the
      back.
    </p>
    <fieldset disabled={isWorking}>
      <legend class="visually-hidden">What to print</legend>
      <label class="wide">
        <span class="label">Title</span><input type="text" bind:value={title} />
      </label>
      <label>
        <span class="label">How many</span>
        <input
          type="number"
          required
          min="1"
          max={MAX_WORKSHEETS}
          disabled={kind === 'given'}
          bind:value={() => (kind === 'given' ? 1 : count), (value) => (count = value)}
        />
      </label>
      <label>
        <span class="label">To a page</span>
        <select bind:value={perPage}>
          {#each PER_PAGE as value (value)}<option {value}>{value}</option>{/each}
        </select>
      </label>
      <label class="wide">
        <span class="label">Mazes</span>
        <select bind:value={kind}>
          <option value="one">All of one level</option>
          <option value="rising">Rising levels</option>
          {#if custom}
            <option value="custom">
              Like the one made: {custom.width} × {custom.height}
              {custom.shape}
            </option>
          {/if}
          {#if playable}<option value="given">Only the maze on this page</option>{/if}
        </select>
      </label>
      {#if isOfLevels}
        <label class={{ wide: kind === 'one' }}>
          <span class="label">{kind === 'one' ? 'Level' : 'From level'}</span>
          <select bind:value={level}>{@render levels(1)}</select>
        </label>
      {/if}
      {#if kind === 'rising'}
        <label>
          <span class="label">To level</span>
          <select bind:value={() => lastLevel, (value) => (chosenLastLevel = value)}>
            {@render levels(level)}
          </select>
        </label>
      {/if}
      <label>
        <span class="label">Paper</span>
        <select bind:value={paper}>
          <option value="a4">A4</option>
          <option value="letter">Letter</option>
        </select>
      </label>
      <label>
        <span class="label">Seed</span>
        <input
          type="text"
          placeholder="Random"
          autocapitalize="off"
          spellcheck="false"
          disabled={kind === 'given'}
          bind:value={seed}
        />
      </label>
    </fieldset>
    <div class="row">
      <!-- One button for both, so that the keyboard's focus stays where it is. -->
      <button class={['button', { primary: !isWorking }]}>
        {isWorking ? 'Cancel' : 'Make PDF'}
      </button>
      {#if isWorking}<progress aria-label="Making the PDF" value={job.progress}></progress>{/if}
      {#if !isWorking && pageCount > 0}<span class="muted">
          {formatCount(pageCount, 'page')}
        </span>{/if}
      <span role="status">{job.outcome}</span>
    </div>
    <p class="fault" role="alert">{job.fault}</p>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.75rem;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem 0.6rem;
  }
  .wide {
    grid-column: span 2;
  }
  input:disabled {
    opacity: 0.5;
  }
  .button {
    min-width: 7.5rem;
  }
  progress {
    flex: 1;
    accent-color: var(--accent);
  }
  .fault:empty {
    position: absolute;
  }
</style>
