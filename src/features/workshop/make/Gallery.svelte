<!-- A choice among pictures. They are symbols that the page holds: see Symbols.astro. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    /** The radio buttons' name, and the start of each symbol's id. */
    name: 'look' | 'shape';
    label: string;
    options: readonly Value[];
    /** To show below the pictures. With none, each is named by its value. */
    words?: Readonly<Record<Value, string>>;
    value?: string;
    onchange: (value: Value) => void;
  }

  const { name, label, options, words, value, onchange }: Props = $props();
</script>

<div class={name} role="radiogroup" aria-label={label}>
  {#each options as option (option)}
    {const text = $derived(words?.[option] ?? option)}
    <label title={text}>
      <input
        type="radio"
        {name}
        value={option}
        checked={option === value}
        onchange={() => onchange(option)}
      />
      <svg aria-hidden="true"><use href="#{name}-{option}" /></svg>
      <span class={{ 'visually-hidden': !words }}>{text}</span>
    </label>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .shape {
    grid-template-columns: repeat(auto-fill, minmax(2.75rem, 1fr));
  }
  label {
    position: relative;
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-size: clamp(0.7rem, 3vw, 0.85rem);
    font-weight: 600;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
  svg {
    width: 100%;
    height: auto;
    aspect-ratio: 1;
    padding: 8%;
    border: 1.5px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
  }
  .shape svg {
    padding: 16%;
    color: var(--muted);
  }
  label:hover svg {
    border-color: var(--muted);
  }
  :checked ~ svg,
  .shape :checked ~ svg {
    outline: 2.5px solid var(--accent);
    outline-offset: -2px;
    color: var(--accent-text);
  }
  :checked ~ span {
    color: var(--accent-text);
  }
</style>
