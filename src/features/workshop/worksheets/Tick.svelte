<script lang="ts">
  interface Props {
    label: string;
    value: boolean;
    onchange: (value: boolean) => void;
  }

  const { label, value, onchange }: Props = $props();
</script>

<label class="row"><input type="checkbox" bind:checked={() => value, onchange} /> {label}</label>

<style>
  label {
    flex-wrap: nowrap;
    min-height: 2.75rem;
  }
</style>
