<!-- A few choices side by side, each with a line that explains it. -->
<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value?: Value;
    options: readonly (readonly [value: Value, title: string, note?: string])[];
    onchange: (value: Value) => void;
  }

  const { label, value, options, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div>
    {#each options as [option, title, note] (option)}
      <label class={{ chosen: option === value }}>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        <strong>{title}</strong>
        {#if note}<small class="muted">{note}</small>{/if}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.4rem;
  }
  label {
    position: relative;
    display: grid;
    align-content: center;
    min-height: 2.75rem;
    padding: 0.4rem 0.3rem;
    border: 1.5px solid var(--rule);
    border-radius: var(--radius);
    line-height: 1.2;
    text-align: center;
  }
  .chosen {
    border-color: var(--ink);
    background: var(--wash);
    box-shadow: 0 0 0 1px var(--ink);
  }
  /* It covers its label, so that its focus ring goes round the whole. */
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
</style>
