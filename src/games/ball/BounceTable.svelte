<script lang="ts">
  import { downloadText } from '#client/download.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import type { BounceRow } from '#engine/ball/bounces.ts';
  import {
    BOUNCE_COLUMNS,
    bounceSummary,
    formatFeet,
    report,
    REPORT_FILE_NAME,
  } from '#engine/ball/report.ts';

  interface Props {
    rows: BounceRow[];
    /** The number of the row that the ball is flying. */
    current: number;
    link: string;
  }

  const { rows, current, link }: Props = $props();
  const SHORT_TABLE = 17;
</script>

<section>
  <p class="muted">The whole fall, in feet. Each rebound is the last height times the ratio.</p>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
  <div
    class={['rows', { long: rows.length > SHORT_TABLE }]}
    role="region"
    aria-label="Bounces, in feet"
    tabindex="0"
  >
    <table>
      <thead>
        <tr>
          {#each BOUNCE_COLUMNS as column (column)}
            <th scope="col">{column}</th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { no, height, distance } (no)}
          <tr class={{ current: no === current }}>
            <th scope="row">{no}</th>
            <td>{formatFeet(height)}</td>
            <td>{formatFeet(distance)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  <div class="summary" role="status">
    {#each bounceSummary(rows) as line, index (index)}
      <p>{line}</p>
    {/each}
  </div>
  <div class="row">
    <button class="button" onclick={() => downloadText(REPORT_FILE_NAME, report(rows))}>
      Download {REPORT_FILE_NAME}
    </button>
    <CopyButton label="Copy link" text={link} />
  </div>
</section>

<style>
  section {
    display: grid;
    align-content: start;
    gap: 0.9rem;
  }
  .long {
    max-height: 28rem;
    overflow-y: auto;
  }
  .long thead {
    position: sticky;
    top: 0;
    background: var(--paper);
  }
  th,
  td {
    padding-block: 0.28rem;
  }
  thead th {
    font-size: 0.9rem;
    letter-spacing: 0;
    text-transform: none;
  }
  .current {
    background: var(--wash);
    color: var(--accent-text);
  }
  .summary {
    font-weight: 650;
  }
  .summary p:last-child {
    color: var(--muted);
    font-weight: 400;
  }
  .button,
  .row :global(.button) {
    padding: 0 0.7rem;
    font-size: 0.92rem;
  }
</style>
