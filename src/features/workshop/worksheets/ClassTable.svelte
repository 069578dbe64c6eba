<!-- Every row of the class list, with the sheet that it gives or the reason why it gives none. -->
<script lang="ts">
  import { LEFT_OUT, type ClassList, type ListRow } from '#formats/read/class-list.ts';
  import { formatNumber } from '#formats/words.ts';

  interface Props {
    list: ClassList;
    ontick: (key: string, isUsed: boolean) => void;
  }

  const { list, ontick }: Props = $props();

  /** Well above what can be printed, and few enough to follow each key that is typed. */
  const MOST_ROWS = 400;

  const columns = $derived(list.columns.length > 1 ? list.columns.slice(0, 8) : []);
  const isUsed = ({ leftOut, names }: ListRow): boolean => !leftOut && names.length > 0;
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="wide scroller" role="region" aria-label="The class list" tabindex="0">
  <table>
    <thead>
      <tr>
        <th scope="col">Line</th>
        <th scope="col">Sheet for</th>
        {#each columns as { number } (number)}
          <th scope="col" class={{ chosen: number === list.column }}>Column {number}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each list.rows.slice(0, MOST_ROWS) as row (row.key)}
        <tr class={{ muted: !isUsed(row) }}>
          <td>
            <label>
              <input
                type="checkbox"
                aria-label="Line {row.line}: {row.cells.join(', ')}"
                disabled={row.names.length === 0}
                bind:checked={() => isUsed(row), (isTicked) => ontick(row.key, isTicked)}
              />
              {row.line}
            </label>
          </td>
          <td class="outcome">
            {#if row.leftOut}
              {#if columns.length === 0 || row.leftOut === 'title' || row.leftOut === 'remark'}
                <s dir="auto">{row.cells.join(' ')}</s>
              {/if}
              <small>{LEFT_OUT[row.leftOut]}</small>
            {:else}
              <bdi>{row.names.join(', ')}</bdi>
            {/if}
          </td>
          {#each columns as { number } (number)}
            <td class={{ chosen: number === list.column }} dir="auto">{row.cells[number - 1]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if list.rows.length > MOST_ROWS}
    <p class="muted">
      Only the first {MOST_ROWS} of {formatNumber(list.rows.length)} rows are shown.
    </p>
  {/if}
</div>

<style>
  .scroller {
    max-height: 19rem;
    overflow: auto;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.9rem;
  }
  th,
  td {
    padding: 0 0.5rem;
    text-align: left;
    white-space: nowrap;
  }
  th {
    position: sticky;
    top: 0;
    padding-block: 0.3rem;
    background: var(--card);
  }
  td {
    border-top: 1px solid var(--rule);
  }
  .outcome {
    line-height: 1.2;
  }
  bdi {
    font-weight: 650;
  }
  small {
    display: block;
  }
  .chosen {
    background: var(--wash);
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.75rem;
  }
</style>
