<!-- Every printed word, so that a sheet can be in another language. -->
<script lang="ts">
  import { DEFAULT_LABELS, LABEL_NAMES, type LabelName } from '#formats/print/labels.ts';
  import { changeForm, NO_WORD, type Form } from './form.ts';
  import Typed from './Typed.svelte';

  const { form }: { form: Form } = $props();

  const WORDS: Record<LabelName, string> = {
    name: 'For “Name”',
    date: 'For “Date”',
    instruction: 'Instruction',
    number: 'Maze’s number',
    start: 'For “Start”',
    finish: 'For “Finish”',
    scan: 'Beside the QR code',
    answers: 'Above the answers',
    answer: 'Each answer',
    steps: 'Its length',
    page: 'Page number',
    seed: 'On the last page',
  };
</script>

<p class="wide muted">
  Type {NO_WORD} to leave a word out.
</p>
<Typed
  isWide
  label="Caption"
  placeholder={'Difficulty {level}'}
  value={form.caption}
  onchange={(caption) => changeForm({ caption })}
/>
{#each LABEL_NAMES as name (name)}
  <Typed
    label={WORDS[name]}
    isWide={name === 'instruction'}
    placeholder={DEFAULT_LABELS[name]}
    value={form.labels[name] ?? ''}
    onchange={(text) => changeForm({ labels: { ...form.labels, [name]: text } })}
  />
{/each}
