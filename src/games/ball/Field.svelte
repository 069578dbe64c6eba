<script lang="ts">
  interface Props {
    label: string;
    text: string;
    /** The id of the message that says what is wrong with it, while something is. */
    faultId?: string;
    inputmode?: 'decimal' | 'numeric';
  }

  let { label, text = $bindable(), faultId, inputmode }: Props = $props();
</script>

<label>
  <span class="label">{label}</span>
  <input
    type="text"
    bind:value={text}
    {inputmode}
    autocomplete="off"
    autocapitalize="none"
    spellcheck="false"
    aria-invalid={faultId !== undefined}
    aria-describedby={faultId}
  />
</label>

<style>
  label {
    display: grid;
    align-content: end;
    min-width: 0;
  }
  input {
    font-weight: 600;
  }
  input[aria-invalid='true'] {
    border: 2.5px solid var(--accent);
  }
</style>
