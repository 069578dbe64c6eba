<script lang="ts">
  import { attempt } from '#client/attempt.ts';
  import { messageOf } from '#client/faults.ts';
  import { ask } from '#components/ui/ask.ts';
  import { formatCount } from '#formats/words.ts';
  import { requireTableSize, tableText } from '#formats/read/table.ts';
  import Choice from './Choice.svelte';
  import ClassTable from './ClassTable.svelte';
  import { changeClassList, changeForm, classListOf, type Form } from './form.ts';
  import Tick from './Tick.svelte';

  const { form }: { form: Form } = $props();

  const SAMPLE = 'Lucía\nNoah\nZoë';
  const REPLACING = {
    title: 'Replace the class list?',
    text: 'The names that are here now will be lost.',
    yes: 'Replace them',
    no: 'Keep them',
  };

  let picker: HTMLInputElement;
  let fault = $state('');

  const list = $derived(attempt(() => classListOf(form)).value);
  const leftOut = $derived(list?.rows.filter((row) => row.leftOut).length ?? 0);
  const columns = $derived<[Form['nameColumn'], string][]>([
    ...(list?.column ? [] : [['guessed', 'Choose…'] as ['guessed', string]]),
    ...(list?.columns ?? []).map(({ number, title }): [number, string] => [number, title]),
    ['lines', 'Every line is a name'],
    ['all', 'Every entry is a name'],
  ]);

  async function open(file?: File | null): Promise<void> {
    if (!file) return;
    try {
      requireTableSize(file.size);
      const classList = await tableText(new Uint8Array(await file.arrayBuffer()));
      fault = '';
      if (form.classList.trim() && !(await ask(REPLACING))) return;
      changeForm({ classList, nameColumn: 'guessed', ticks: {} });
    } catch (error) {
      fault = messageOf(error);
    } finally {
      picker.value = '';
    }
  }

  function ondrop(event: DragEvent): void {
    const file = event.dataTransfer?.files.item(0);
    if (file) event.preventDefault();
    void open(file);
  }

  function type(classList: string): void {
    fault = '';
    changeClassList(form, classList);
  }
</script>

<label class="wide">
  <span class="label">Names: type them, or paste or open a list</span>
  <textarea
    rows="5"
    spellcheck="false"
    placeholder={SAMPLE}
    bind:value={() => form.classList, type}
    {ondrop}></textarea>
</label>
<button type="button" class="button" onclick={() => picker.click()}>Open a file</button>
<input bind:this={picker} type="file" hidden onchange={() => open(picker.files?.item(0))} />
<Tick
  label="First names only"
  value={form.firstNames}
  onchange={(firstNames) => changeForm({ firstNames })}
/>
{#if fault}<p class="wide fault" role="alert">{fault}</p>{/if}
{#if list && list.columns.length > 1}
  <Choice
    isWide
    label="The names are in"
    value={list.column ?? 'guessed'}
    options={columns}
    onchange={(nameColumn) => changeForm({ nameColumn })}
  />
{/if}
{#if list && list.rows.length > 0}
  <ClassTable
    {list}
    ontick={(key, isUsed) => changeForm({ ticks: { ...form.ticks, [key]: isUsed } })}
  />
{/if}
<p class="wide muted" data-testid="names">
  {#if list?.names.length}{formatCount(list.names.length, 'name')}.{/if}
  {#if leftOut > 0}{formatCount(leftOut, 'line is left out', 'lines are left out')}.{/if}
  The list stays on this device.
</p>

<style>
  p {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
