<script lang="ts">
  import { encode } from 'uqr';

  const { link }: { link: string } = $props();
  const { size, data } = $derived(encode(link, { ecc: 'M', border: 3 }));
  const path = $derived(
    data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="A QR code of the room's link">
  <path d={path} />
</svg>

<style>
  /* Dark on light in either theme, which is all that some cameras read. */
  svg {
    display: block;
    border-radius: 4%;
    background: #fffdf7;
    fill: #26211b;
    shape-rendering: crispEdges;
    forced-color-adjust: none;
  }
</style>
