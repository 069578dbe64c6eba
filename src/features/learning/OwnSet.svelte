<!-- A teacher's own questions or lists: typed, pasted or opened, and saved as they change. -->
<script lang="ts">
  import { messageOf } from '#client/faults.ts';
  import { randomSeed } from '#client/random-text.ts';
  import { ask } from '#components/ui/ask.ts';
  import { OWN_LIMITS } from '#engine/learning/own-text.ts';
  import { requireTableSize, tableOf, tableText } from '#formats/read/table.ts';
  import { formatCount } from '#formats/words.ts';
  import type { Form } from './form.svelte.ts';
  import { deleteSet, emptySet, savedSets, type TypedSet } from './sets.ts';

  const { form, set }: { form: Form; set: TypedSet } = $props();

  const MOST_FAULTS_SHOWN = 12;
  const EXAMPLE =
    'Capital of Peru | Lima\nCapital of Kenya | Nairobi | Mombasa\n3 dozen | 36 | 30 | 24';

  const sets = $derived((savedSets.load() ?? []).filter(({ kind }) => kind === set.kind));
  const isSaved = $derived(sets.some(({ id }) => id === set.id));
  const reading = $derived(form.reading instanceof Error ? undefined : form.reading);
  const { learning } = $derived(form.outcome);
  const asked = $derived(learning?.answers ? learning.route.length - 1 : Infinity);
  let fileFault = $state('');

  const nameOf = ({ title, questions, fits }: TypedSet): string =>
    title || (questions || fits).slice(0, 30) || 'Empty set';

  const typed =
    (field: keyof TypedSet) =>
    ({ currentTarget }: { currentTarget: { value: string } }): void =>
      form.editSet({ [field]: currentTarget.value });

  /** A file becomes a set of its own, so that it replaces nothing. */
  async function open({ currentTarget }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = currentTarget.files?.[0];
    if (!file) return;
    fileFault = '';
    try {
      requireTableSize(file.size);
      const text = await tableText(new Uint8Array(await file.arrayBuffer()));
      const column = (index: number): string =>
        tableOf(text)
          .map((row) => row.at(index) ?? '')
          .join('\n');
      form.editSet({
        ...emptySet(set.kind, randomSeed()),
        title: Array.from(file.name.replace(/\.\w+$/, ''))
          .slice(0, OWN_LIMITS.title / 2)
          .join(''),
        ...(set.kind === 'quiz' ? { questions: text } : { fits: column(0), misses: column(1) }),
      });
    } catch (error) {
      fileFault = messageOf(error);
    }
    currentTarget.value = '';
  }

  async function remove(): Promise<void> {
    const question = {
      title: 'Delete this set?',
      text: 'Links to it will still work.',
      yes: 'Delete',
    };
    if (!(await ask(question))) return;
    deleteSet(set);
    form.choose(form.entry);
  }
</script>

<div class="own">
  {#if sets.length > 0}
    <label>
      Your sets
      <select
        value={isSaved ? set.id : ''}
        onchange={({ currentTarget }) =>
          form.open(
            sets.find(({ id }) => id === currentTarget.value) ?? emptySet(set.kind, randomSeed()),
          )}
      >
        {#each sets as each (each.id)}<option value={each.id}>{nameOf(each)}</option>{/each}
        <option value="">A new set</option>
      </select>
    </label>
  {/if}
  <label>Title <input type="text" dir="auto" value={set.title} oninput={typed('title')} /></label>
  {#if set.kind === 'quiz'}
    <label>
      Questions
      <textarea
        rows="7"
        dir="auto"
        wrap="off"
        placeholder={EXAMPLE}
        value={set.questions}
        oninput={typed('questions')}></textarea>
    </label>
    <p class="muted">
      One to a line: the question, its answer, and any wrong answers, with | between them. Or paste
      cells from a spreadsheet. Up to {OWN_LIMITS.rows} questions of {OWN_LIMITS.question} letters, with
      answers of {OWN_LIMITS.answer}.
    </p>
  {:else}
    <label>
      What to tell the pupil
      <input
        type="text"
        dir="auto"
        placeholder="Step only on mammals."
        value={set.instruction}
        oninput={typed('instruction')}
      />
    </label>
    <div class="lists">
      <label>
        What fits
        <textarea rows="7" dir="auto" value={set.fits} oninput={typed('fits')}></textarea>
      </label>
      <label>
        What does not
        <textarea rows="7" dir="auto" value={set.misses} oninput={typed('misses')}></textarea>
      </label>
    </div>
    <p class="muted">
      One to a line, up to {OWN_LIMITS.rows} in each list, of {OWN_LIMITS.item} letters. A file has the
      two lists as two columns.
    </p>
  {/if}
  <div class="row">
    <label class="button quiet">
      Open CSV or .xlsx
      <input class="visually-hidden" type="file" accept=".csv,.tsv,.txt,.xlsx" onchange={open} />
    </label>
    {#if isSaved}
      <button class="button quiet" onclick={remove}>Delete set</button>
    {:else if reading?.count}
      <button class="button quiet" onclick={() => form.editSet({})}>Save on this device</button>
    {/if}
  </div>
  <div role="status">
    {#if fileFault}<p class="fault">{fileFault}</p>{/if}
    {#if reading?.count}
      <p>
        {formatCount(reading.count, set.kind === 'quiz' ? 'question' : 'item')} in use.
        {#if asked < reading.count}Each maze asks {asked} of them.{/if}
      </p>
    {/if}
    {#if /\p{Emoji_Presentation}/u.test(JSON.stringify(reading?.settings))}
      <p class="fault">Emoji can be played on screen, but can't be printed.</p>
    {/if}
    {#if form.hasSaveFailed}
      <p class="fault">This browser won't save the set. Copy the link to keep it.</p>
    {:else if isSaved}
      <p class="muted">Saved on this device.</p>
    {/if}
    {#each reading?.faults.slice(0, MOST_FAULTS_SHOWN) ?? [] as { row, message }, index (index)}
      <p class="fault">Row {row} is left out. {message}</p>
    {/each}
    {#if reading && reading.faults.length > MOST_FAULTS_SHOWN}
      <p class="fault">
        These rows are left out too: {reading.faults
          .slice(MOST_FAULTS_SHOWN)
          .map(({ row }) => row)
          .join(', ')}.
      </p>
    {/if}
  </div>
</div>

<style>
  .own {
    display: grid;
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }
  label {
    font-weight: 650;
  }
  label.button {
    cursor: pointer;
  }
  label.button:focus-within {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  input,
  select {
    font-weight: 400;
  }
  textarea {
    display: block;
    width: 100%;
    padding: 0.5rem 0.75rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    font: inherit;
    font-weight: 400;
    resize: vertical;
  }
  .lists {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.6rem;
  }
</style>
