<script lang="ts">
  import { editLink } from '#client/addresses.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import { actionOf } from './choices.ts';
  import Legend from './Legend.svelte';
  import MarkedMaze from './MarkedMaze.svelte';
  import type { Read } from './read.worker.ts';
  import type { Reader } from './reader.svelte.ts';

  interface Props {
    read: Read;
    reader: Reader;
    /** Takes the maze as a link holds it. */
    onplay: (code: string) => void;
  }

  const { read, reader, onplay }: Props = $props();
  const { reading, warnings, solution, check } = $derived(read);
  const { grid, start, doors } = $derived(reading);
</script>

<section aria-label="How it was read">
  <div class="half"><MarkedMaze {read} {reader} /></div>
  <div class="half">
    {#if reader.symbols.length > 0}<Legend {reader} />{/if}
    <p>
      {read.verdict ? 'Read' : 'Shown'} as <strong>{reading.familyLabel}</strong> of {formatNumber(
        grid.width,
      )} × {formatNumber(grid.height)} tiles{doors.length > 0
        ? `, with ${formatCount(doors.length, 'door')}`
        : ''}.
      <span class={{ fault: !solution }}>{read.verdict}</span>
    </p>
    {#if warnings.length > 0}
      <ul aria-label="Warnings">
        {#each warnings as { message, suggestion }, index (index)}
          <li>
            {message}
            {#if suggestion}
              <button onclick={() => reader.accept(suggestion)}>{actionOf(suggestion)}</button>
            {/if}
          </li>
        {/each}
      </ul>
    {/if}
    <div class="row">
      {#if solution}
        <button class="button primary" disabled={reader.isBusy} onclick={() => onplay(read.code)}>
          Play
        </button>
      {/if}
      <a class="button" href={editLink(read.code)}>Open in the editor</a>
    </div>
    {#if start && doors.length > 0}
      <label>
        <span class="label">Check your solver's route</span>
        <textarea
          rows="2"
          placeholder="RRDDL, →→↓ or (1,1) (2,1) …"
          spellcheck="false"
          value={reader.route}
          oninput={({ currentTarget }) => reader.check(currentTarget.value)}></textarea>
      </label>
      <p class={{ fault: check?.fault }} role="status">{check?.message}</p>
    {/if}
  </div>
</section>

<style>
  section,
  .half {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem 1.25rem;
  }
  li button {
    padding: 0.2rem 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 600;
    text-decoration: underline;
    cursor: pointer;
  }
  /* Play stays in view on a small screen, however many warnings there are. */
  .row {
    position: sticky;
    bottom: -1.25rem;
    margin-block: -0.4rem;
    padding-block: 0.4rem;
    background: var(--card);
  }
  /* Keeps the verdict in view below the field. */
  textarea {
    scroll-margin-bottom: 4.5rem;
  }
  ul {
    margin: 0;
    padding: 0.5rem 0.75rem 0.5rem 1.6rem;
    border-radius: var(--radius);
    background: var(--wash);
    font-size: 0.95rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  @media (width >= 40rem) {
    section {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
