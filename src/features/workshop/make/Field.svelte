<!-- One option as it is typed or chosen. -->
<script lang="ts">
  import { LABELS, type FieldName } from './fields.ts';
  import type { Maker } from './maker.svelte.ts';

  interface Props {
    maker: Maker;
    name: FieldName;
    /** Each value with its words. With none the option is typed. */
    choices?: readonly (readonly [value: string, text: string])[];
    placeholder?: string;
    isWide?: boolean;
  }

  const { maker, name, choices, placeholder, isWide = false }: Props = $props();

  const value = $derived(maker.fields[name] ?? '');
  const isRefused = $derived(maker.refusal?.option === name);
  const oninput = ({ currentTarget }: { currentTarget: { value: string } }): void =>
    maker.change({ [name]: currentTarget.value });
</script>

<label class={{ wide: isWide }}>
  <span class="label">{LABELS[name]}</span>
  {#if choices}
    <select {name} {value} aria-invalid={isRefused} {oninput}>
      {#each choices as [value, text] (value)}<option {value}>{text}</option>{/each}
    </select>
  {:else}
    <input
      {name}
      {value}
      aria-invalid={isRefused}
      {oninput}
      type="text"
      inputmode={name === 'seed' ? 'text' : 'numeric'}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      {placeholder}
    />
  {/if}
</label>

<style>
  .wide {
    grid-column: 1 / -1;
  }
  label [aria-invalid='true'] {
    border: 3px dashed var(--accent);
  }
</style>
