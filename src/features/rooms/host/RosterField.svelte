<!-- A class list, pasted or opened, with every line accounted for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#client/attempt.ts';
  import { messageOf } from '#client/faults.ts';
  import { LEFT_OUT, readClassList, type NameColumn } from '#formats/read/class-list.ts';
  import { requireTableSize, tableOf, tableText } from '#formats/read/table.ts';
  import { formatCount } from '#formats/words.ts';

  interface Props {
    roster?: readonly string[];
    onchange: (roster: string[] | null) => void;
  }

  const { roster, onchange }: Props = $props();

  let text = $state(untrack(() => roster?.join('\n') ?? ''));
  let column = $state<NameColumn | undefined>(untrack(() => roster && 'lines'));
  let ticks = $state<Record<string, boolean>>({});
  let fileFault = $state('');
  let picker: HTMLInputElement;

  const { value: list, fault } = $derived(
    attempt(() => readClassList(tableOf(text), { column, ticks, surnames: true })),
  );
  const names = $derived(list?.names ?? []);
  const isSaved = $derived(names.join('\n') === (roster ?? []).join('\n'));
  const doubt = $derived(
    text.trim() && list && !list.column ? 'Choose below where the names are in this list.' : '',
  );

  const contentOf = (some: readonly string[] = []): string => some.toSorted().join('\n');
  let known = untrack(() => contentOf(roster));
  // A rename, a removal or another tab changes the list too, and the next save must not undo that.
  $effect(() => {
    if (contentOf(roster) === known) return;
    known = contentOf(roster);
    [text, column, ticks] = [roster?.join('\n') ?? '', roster && 'lines', {}];
  });

  function take(next: string): void {
    [text, column, fileFault] = [next, undefined, ''];
  }

  /** While the column is in doubt, the list that the room has stays. */
  function save(): void {
    if (isSaved || (names.length === 0 && text.trim())) return;
    known = contentOf(names);
    onchange(names.length > 0 ? [...names] : null);
  }

  async function open(file?: File | null): Promise<void> {
    try {
      if (!file) return;
      requireTableSize(file.size);
      take(await tableText(new Uint8Array(await file.arrayBuffer())));
      save();
    } catch (error) {
      fileFault = messageOf(error);
    } finally {
      picker.value = '';
    }
  }
</script>

<!-- Whichever of its fields changes, the list is saved. -->
<div class="roster" onchange={save}>
  <label>
    <span class="label">Class list</span>
    <textarea
      rows="3"
      spellcheck="false"
      placeholder="Paste your pupils' names. Each then taps their own."
      bind:value={() => text, take}
      {@attach (field) => field.setCustomValidity(fault || doubt)}></textarea>
  </label>
  <div class="row">
    <button class="button quiet" onclick={() => picker.click()}>Open a file</button>
    <span class="muted" role="status">
      {names.length > 0 ? formatCount(names.length, 'pupil') : ''}
    </span>
  </div>
  <input bind:this={picker} type="file" hidden onchange={() => open(picker.files?.item(0))} />
  {#if fileFault || fault || doubt}<p class="fault" role="alert">
      {fileFault || fault || doubt}
    </p>{/if}
  {#if list && list.columns.length > 1}
    <label>
      <span class="label">The names are in</span>
      <select bind:value={() => list.column, (next) => (column = next)}>
        {#if !list.column}<option value={undefined}>Choose…</option>{/if}
        {#each list.columns as { number, title } (number)}<option value={number}>
            {title}
          </option>{/each}
        <option value="lines">Every line is a name</option>
        <option value="all">Every entry is a name</option>
      </select>
    </label>
  {/if}
  {#if list?.column && list.rows.length > 0}
    <ul>
      {#each list.rows as { key, cells, names, leftOut } (key)}
        <li>
          <label class="row">
            <input
              type="checkbox"
              disabled={names.length === 0}
              bind:checked={() => !leftOut, (isOn) => (ticks[key] = isOn)}
            />
            <bdi>{(leftOut ? cells : names).join(', ')}</bdi>
            {#if leftOut}<small class="muted">{LEFT_OUT[leftOut]}</small>{/if}
          </label>
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  .roster {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  textarea {
    width: 100%;
  }
  ul {
    max-height: 12rem;
    margin: 0;
    padding: 0;
    overflow: auto;
    list-style: none;
  }
</style>
