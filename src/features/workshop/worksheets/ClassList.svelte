<script lang="ts">
  import { attempt } from '#client/attempt.ts';
  import { messageOf } from '#client/background.ts';
  import { ask } from '#components/ui/ask.ts';
  import { formatCount } from '#formats/words.ts';
  import { requireTableSize, tableText } from '#formats/read/table.ts';
  import Choice from './Choice.svelte';
  import { changeForm, classListOf, type Form } from './form.ts';
  import Tick from './Tick.svelte';

  const { form }: { form: Form } = $props();

  const SAMPLE = 'Lucía\nNoah\nZoë';
  const NAMES_SHOWN = 40;
  const REPLACING = {
    title: 'Replace the class list?',
    text: 'The names that are here now will be lost.',
    yes: 'Replace them',
    no: 'Keep them',
  };

  let picker: HTMLInputElement;
  let fault = $state('');

  const list = $derived(attempt(() => classListOf(form)).value);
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
      changeForm({ classList, nameColumn: 'guessed' });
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
    changeForm({ classList });
  }
</script>

<label class="wide">
  <span class="label">Names, one to a line</span>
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
<p class="wide muted" data-testid="names">
  {#if list?.names.length}
    {formatCount(list.names.length, 'name')}: {list.names.slice(0, NAMES_SHOWN).join(', ')}{list
      .names.length > NAMES_SHOWN
      ? '…'
      : '.'}
  {/if}
  The list stays on this device.
</p>

<style>
  textarea {
    display: block;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    font: inherit;
    resize: vertical;
  }
  p {
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
</style>
