<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '#client/attempt.ts';
  import { downloadText } from '#client/download.ts';
  import { formatNumber } from '#formats/words.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import {
    drawHorizontalDiagram,
    drawVerticalDiagram,
    isWideMark,
    readDiagramHeight,
    readFeetHeight,
    readMark,
  } from '#engine/ball/diagrams.ts';
  import Field from './Field.svelte';
  import { DIAGRAM_KINDS, type DiagramSettings } from './settings.ts';

  interface Props {
    diagram: DiagramSettings;
    onchange: (changes: Partial<DiagramSettings>) => void;
  }

  const { diagram, onchange }: Props = $props();

  const DRAWERS = { horizontal: drawHorizontalDiagram, vertical: drawVerticalDiagram };
  const FIELDS = [
    { name: 'height', label: 'First height', inputmode: 'numeric', read: readDiagramHeight },
    {
      name: 'feetHeight',
      label: 'Characters per foot',
      inputmode: 'numeric',
      read: readFeetHeight,
    },
    {
      name: 'peak',
      label: 'Peak character',
      inputmode: undefined,
      read: (text: string) => readMark(text.trim(), 'peak'),
    },
    {
      name: 'path',
      label: 'Path character',
      inputmode: undefined,
      read: (text: string) => readMark(text.trim(), 'path'),
    },
  ] as const;

  const texts = $state(FIELDS.map(({ name }) => String(untrack(() => diagram[name]))));
  const readings = $derived(
    FIELDS.map(({ read }, index) => attempt<number | string>(() => read(texts[index]))),
  );
  const { kind, height, feetHeight, peak, path } = $derived(diagram);
  const { text, count } = $derived(DRAWERS[kind](height, feetHeight, peak, path));
  /** A font draws a wide mark at any width it likes, so each is set in a box of two columns. */
  const pieces = $derived(text.match(/[\n -~]+(?![\p{M}])|.\p{M}*/gu) ?? []);

  /** While a field is wrong, the diagram keeps that field's last good value. */
  function type(index: number, typed: string): void {
    texts[index] = typed;
    const { value } = readings[index];
    if (value !== undefined) onchange({ [FIELDS[index].name]: value });
  }
</script>

<section aria-labelledby="diagrams">
  <h2 id="diagrams">Diagrams in text</h2>
  <p class="muted">Here the ball loses one foot at each bounce.</p>
  <div class="fields">
    {#each FIELDS as { label, inputmode }, index (label)}
      <Field
        {label}
        {inputmode}
        bind:text={() => texts[index], (typed) => type(index, typed)}
        faultId={readings[index].fault ? 'diagram-fault' : undefined}
      />
    {/each}
  </div>
  <p id="diagram-fault" class="fault" role="alert">
    {readings
      .map(({ fault }) => fault)
      .join(' ')
      .trim()}
  </p>
  <div class="row">
    {#each DIAGRAM_KINDS as choice (choice)}
      <button
        class="button quiet"
        aria-pressed={kind === choice}
        onclick={() => onchange({ kind: choice })}
      >
        {choice[0].toUpperCase() + choice.slice(1)}
      </button>
    {/each}
    <p role="status"><strong>{formatNumber(count)}</strong> peak and path characters</p>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (It scrolls, so the keyboard must reach it.) -->
  <pre
    role="img"
    aria-label="The {kind} diagram of a ball that starts at {height} ft"
    tabindex="0">{#each pieces as piece, index (index)}{#if isWideMark(piece)}<span>{piece}</span
        >{:else}{piece}{/if}{/each}</pre>
  <div class="row">
    <button class="button" onclick={() => downloadText(`${kind}-diagram.txt`, `${text}\n`)}>
      Download diagram
    </button>
    <CopyButton label="Copy diagram" {text} />
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
  }
  h2 {
    font-size: clamp(1.5rem, 1.2rem + 1vw, 2rem);
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
    gap: 0.6rem;
    max-width: 44rem;
  }
  .fault {
    overflow-wrap: anywhere;
  }
  pre {
    max-height: 80svh;
    overflow: auto;
    font-size: 1rem;
    font-variant-ligatures: none;
    line-height: 1.2;
    white-space: pre;
  }
  pre span {
    display: inline-block;
    width: 2ch;
  }
  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border-width: 4px;
    }
  }
</style>
