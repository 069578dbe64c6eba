<script lang="ts">
  const { icon }: { icon: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={icon} /></svg>

<style>
  svg {
    display: block;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
