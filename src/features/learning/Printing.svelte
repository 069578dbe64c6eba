<!-- Different sheets of one wish, as a PDF with the answers at the back. -->
<script lang="ts">
  import * as v from 'valibot';
  import { saved } from '#client/saved.ts';
  import { usualPaper } from '#client/print/paper.ts';
  import { PdfJob } from '#client/print/pdf-job.svelte.ts';
  import type { LearningMaze } from '#engine/learning/generate.ts';

  const { learning, recipe }: { learning: LearningMaze; recipe: string } = $props();

  const job = new PdfJob();
  const savedChoices = saved(
    'learning/printing',
    v.object({
      count: v.number(),
      paper: v.picklist(['a4', 'letter']),
      black: v.boolean(),
      hasCodes: v.boolean(),
    }),
  );
  let { count, paper, black, hasCodes } = $state(
    savedChoices.load() ?? { count: 30, paper: usualPaper(), black: true, hasCodes: false },
  );

  function keepChoices(): void {
    if (count > 0) savedChoices.update(() => ({ count, paper, black, hasCodes }));
  }

  function print(event: SubmitEvent): void {
    event.preventDefault();
    const { title, options } = learning;
    const site = hasCodes ? location.origin : undefined;
    void job.print(
      {
        links: [recipe],
        seed: options.seed,
        title,
        caption: '',
        count,
        paper,
        black,
        site,
      },
      title,
    );
  }

  $effect(() => {
    if (recipe) job.forget();
  });
</script>

<form onsubmit={print} onchange={keepChoices}>
  <div class="row">
    {#if job.progress === undefined}
      <button class="button primary large">Print, with answers</button>
    {:else}
      <progress value={job.progress} aria-label="Making the PDF"></progress>
      <button type="button" class="button" onclick={() => job.cancel()}>Cancel</button>
    {/if}
    <label class="row">
      <input type="number" min="1" max="200" required bind:value={count} /> different sheets
    </label>
  </div>
  <div class="row muted">
    <select aria-label="Paper" bind:value={paper}>
      <option value="a4">A4</option>
      <option value="letter">Letter</option>
    </select>
    <label class="row"><input type="checkbox" bind:checked={black} /> Black ink only</label>
    <label class="row"><input type="checkbox" bind:checked={hasCodes} /> QR codes to play</label>
  </div>
  <p role="status" class={{ fault: job.fault }}>{job.fault || job.outcome}</p>
</form>

<style>
  form {
    display: grid;
    gap: 0.4rem;
  }
  label {
    flex-wrap: nowrap;
    min-height: 2.75rem;
  }
  input[type='number'],
  select {
    width: 5.5rem;
  }
  progress {
    flex: 1;
    accent-color: var(--accent);
  }
</style>
