<!-- A key or a gate, about one unit across. Shape and colour both tell its lock. -->
<script lang="ts">
  interface Props {
    kind: 'key' | 'gate';
    lock: number;
    /** A gate whose key is held, or a key that is still to be found, is only an outline. */
    isFaint?: boolean;
  }

  const { kind, lock, isFaint }: Props = $props();

  /** In the order of `LOCK_SHAPES`. */
  const OUTLINES = [
    'M-1 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0z',
    'M-.88-.88h1.76v1.76h-1.76z',
    'M0-1.12 1.12 .85h-2.24z',
  ];
</script>

<g class={[`lock-${lock}`, { faint: isFaint }]}>
  {#if kind === 'gate'}
    <path class="gate" d={OUTLINES[lock]} transform="scale(.38)" />
    {#if !isFaint}<path class="hole" d="M-.04 .02a.085 .085 0 1 1 .08 0l.035 .18h-.15z" />{/if}
  {:else}
    <path class="bow" d={OUTLINES[lock]} transform="translate(-.19 0) scale(.19)" />
    <path class="stem" d="M0 0h.4v.17M.24 0v.13" />
  {/if}
</g>

<style>
  g {
    fill: none;
    stroke: currentcolor;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .lock-0 {
    color: #a86a00;
  }
  .lock-1 {
    color: #1d64c8;
  }
  .lock-2 {
    color: #9333b8;
  }
  @media (prefers-color-scheme: dark) {
    .lock-0 {
      color: #ffc94d;
    }
    .lock-1 {
      color: #7db8ff;
    }
    .lock-2 {
      color: #e19cff;
    }
  }
  .gate {
    fill: currentcolor;
    stroke-width: 0.12;
  }
  .hole {
    fill: var(--card);
    stroke: none;
  }
  .bow {
    stroke-width: 0.55;
  }
  .stem {
    stroke-width: 0.1;
  }
  .faint {
    opacity: 0.45;
  }
  .faint .gate {
    fill: none;
    stroke-dasharray: 0.25 0.35;
  }
</style>
