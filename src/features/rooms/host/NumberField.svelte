<script lang="ts">
  interface Props {
    label: string;
    value: number;
    /** The least is 1. */
    most: number;
    onchange: (value: number) => void;
  }

  const { label, value, most, onchange }: Props = $props();
</script>

<label>
  <span class="label">{label}</span>
  <select {value} onchange={({ currentTarget }) => onchange(Number(currentTarget.value))}>
    {#each { length: most }, index (index)}<option value={index + 1}>{index + 1}</option>{/each}
  </select>
</label>
