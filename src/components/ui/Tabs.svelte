<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: [value: Value, text: string][];
    value: Value;
    disabled?: boolean;
    onchange: (value: Value) => void;
  }

  const { label, options, value, disabled, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as [option, text] (option)}
    <button
      class="button quiet"
      {disabled}
      aria-pressed={option === value}
      onclick={() => onchange(option)}
    >
      {text}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }
  .button {
    padding: 0 clamp(0.3rem, 7vw - 1rem, 0.95rem);
    white-space: nowrap;
  }
  .button:focus-visible {
    z-index: 1;
  }
  .button:not(:first-child) {
    margin-left: -1.5px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  .button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
</style>
