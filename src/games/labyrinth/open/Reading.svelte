<script lang="ts">
  import { editLink } from '../../../client/addresses.ts';
  import { formatCount, formatNumber } from '../../../formats/words.ts';
  import SchemaMap from '../../../components/maze/SchemaMap.svelte';
  import SchemaPreview from '../../../components/maze/SchemaPreview.svelte';
  import type { Opened } from '../kinds/opened.ts';
  import type { Read } from './read.worker.ts';
  import type { Reader } from './reader.svelte.ts';

  interface Props {
    read: Read;
    reader: Reader;
    onplay: (opened: Opened) => void;
  }

  const { read, reader, onplay }: Props = $props();
  const { reading, opened, check } = $derived(read);
  const { grid, start, doors, warnings } = $derived(reading);
  const label = $derived(`The maze as it was read${check ? ', with your route' : ''}`);
</script>

<section aria-label="How it was read">
  <div class="picture">
    {#if start}
      <SchemaPreview
        schema={{ ...grid, start, doors }}
        trail={check?.moves}
        route={check && !check.fault ? opened?.schema.solution : undefined}
        {label}
      />
    {:else}
      <SchemaMap {grid} {label} />
    {/if}
  </div>
  <div class="words">
    <p>
      Read as <strong>{reading.familyLabel}</strong> of {formatNumber(grid.width)} × {formatNumber(
        grid.height,
      )} tiles{doors.length > 0 ? `, with ${formatCount(doors.length, 'door')}` : ''}.
      <span class={{ fault: !opened }}>{read.verdict}</span>
    </p>
    {#if warnings.length > 0}
      <ul aria-label="Warnings">
        {#each warnings as { message }, index (index)}<li>{message}</li>{/each}
      </ul>
    {/if}
    <div class="row">
      {#if opened}
        <button class="button primary" disabled={reader.isBusy} onclick={() => onplay(opened)}>
          Play
        </button>
      {/if}
      <a class={['button', { primary: !opened }]} href={editLink(read.code)}>Open in the editor</a>
    </div>
    <p class="muted">
      Read the wrong way round? <a href={editLink(read.swappedCode)}>Swap wall and floor</a>
    </p>
    {#if start && doors.length > 0}
      <label>
        <span class="label">Check your solver's route</span>
        <textarea
          rows="2"
          placeholder="RRDDL or EESSW"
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
  .words {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.6rem 1.25rem;
  }
  .picture {
    --trace-time: 0s;
    height: 12rem;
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
    .picture {
      height: 20rem;
    }
  }
</style>
