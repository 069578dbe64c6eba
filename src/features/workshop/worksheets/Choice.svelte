<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    options: readonly (readonly [value: Value, text: string])[];
    isWide?: boolean;
    onchange: (value: Value) => void;
  }

  const { label, value, options, isWide = false, onchange }: Props = $props();
</script>

<label class={{ wide: isWide }}>
  <span class="label">{label}</span>
  <select bind:value={() => value, onchange}>
    {#each options as [option, text] (option)}<option value={option}>{text}</option>{/each}
  </select>
</label>
