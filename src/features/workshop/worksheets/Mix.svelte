<!-- One or more looks or shapes. Their pictures are symbols that the page holds: see Symbols.astro. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    name: 'look' | 'shape';
    label: string;
    options: readonly Value[];
    words?: Readonly<Record<Value, string>>;
    values: readonly Value[];
    onchange: (values: Value[]) => void;
  }

  const { name, label, options, words, values, onchange }: Props = $props();

  const textOf = (option: Value): string => words?.[option] ?? option;

  function toggle(option: Value, box: HTMLInputElement): void {
    const chosen = options.filter((each) =>
      each === option ? box.checked : values.includes(each),
    );
    if (chosen.length > 0) onchange(chosen);
    else box.checked = true;
  }
</script>

<fieldset class="wide">
  <legend class="label">{label}</legend>
  <div class={name}>
    {#each options as option (option)}
      <label title={textOf(option)}>
        <input
          type="checkbox"
          checked={values.includes(option)}
          onchange={({ currentTarget }) => toggle(option, currentTarget)}
        />
        <svg aria-hidden="true"><use href="#{name}-{option}" /></svg>
        <span class={{ 'visually-hidden': !words }}>{textOf(option)}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 0.2rem;
  }
  div {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.3rem;
  }
  .shape {
    grid-template-columns: repeat(auto-fill, minmax(2.6rem, 1fr));
  }
  label {
    position: relative;
    display: grid;
    justify-items: center;
    color: var(--muted);
    font-size: 0.8rem;
    font-weight: 600;
  }
  label input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    appearance: none;
    cursor: pointer;
  }
  svg {
    width: 100%;
    height: 2.75rem;
    padding: 0.35rem;
    border: 1.5px solid var(--rule);
    border-radius: var(--radius);
  }
  :checked ~ * {
    color: var(--accent-text);
  }
  :checked ~ svg {
    outline: 2.5px solid var(--accent);
    outline-offset: -2px;
  }
</style>
