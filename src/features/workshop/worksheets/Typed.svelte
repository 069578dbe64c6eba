<script lang="ts">
  interface Props {
    label: string;
    value: string;
    placeholder?: string;
    inputmode?: 'numeric' | 'decimal' | 'url';
    isWide?: boolean;
    onchange: (value: string) => void;
  }

  const { label, value, placeholder, inputmode, isWide = false, onchange }: Props = $props();
</script>

<label class={{ wide: isWide }}>
  <span class="label">{label}</span>
  <input
    type="text"
    autocomplete="off"
    {placeholder}
    {inputmode}
    bind:value={() => value, onchange}
  />
</label>
