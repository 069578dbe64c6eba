<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { devicePixelRatio } from 'svelte/reactivity/window';
  import type { Surface } from './paint.ts';

  /** `paint` runs again whenever the size, the theme or any state that it reads changes. */
  const { paint }: { paint: (surface: Surface) => void } = $props();

  const isDark = new MediaQuery('(prefers-color-scheme: dark)');
  let canvas: HTMLCanvasElement;
  let width = $state(0);
  let height = $state(0);

  $effect(() => {
    const context = canvas.getContext('2d');
    if (!context || width === 0 || height === 0) return;
    const ratio = devicePixelRatio.current ?? 1;
    canvas.width = Math.round(width * ratio);
    canvas.height = Math.round(height * ratio);
    context.scale(ratio, ratio);
    paint({ context, width, height, theme: isDark.current ? 'dark' : 'light' });
  });
</script>

<canvas bind:this={canvas} bind:clientWidth={width} bind:clientHeight={height} aria-hidden="true"
></canvas>

<style>
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>
