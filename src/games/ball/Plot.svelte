<script lang="ts">
  import { ticksUpTo } from '#client/ticks.ts';
  import { ballAt, type Arc } from '#engine/ball/motion.ts';
  import { formatFeet } from '#engine/ball/report.ts';

  interface Props {
    arcs: Arc[];
    seconds: number;
    /** In pixels, so that the lettering keeps its size on any screen. */
    width: number;
    height: number;
  }

  const { arcs, seconds, width, height }: Props = $props();
  const clipId = $props.id();

  const [LEFT, TOP, BOTTOM] = [50, 52, 42];
  const radius = $derived(Math.min(15, 4 + width / 60));
  /** The plot ends here, and the ball itself bounces in the lane beyond. */
  const right = $derived(width - 4 * radius - 6);
  const laneX = $derived(width - 2 * radius);
  const ground = $derived(height - BOTTOM);
  const topFeet = $derived(arcs[0].height);
  const length = $derived(arcs[arcs.length - 1].landingSeconds);

  const xOf = (time: number): number => LEFT + (time / length) * (right - LEFT);
  const yOf = (feet: number): number => ground - (feet / topFeet) * (ground - TOP);

  // A parabola is exactly a quadratic Bézier curve.
  const curve = $derived(
    arcs
      .map(({ height: feet, peakSeconds, landingSeconds }, index) => {
        const end = `${xOf(landingSeconds)} ${ground}`;
        return index === 0
          ? `M${LEFT} ${yOf(feet)}Q${xOf(landingSeconds / 2)} ${yOf(feet)} ${end}`
          : `Q${xOf(peakSeconds)} ${yOf(2 * feet)} ${end}`;
      })
      .join(''),
  );
  const x = $derived(xOf(seconds));
  const feet = $derived(ballAt(arcs, seconds).height);
  const y = $derived(yOf(feet));
</script>

<svg
  class="own-colours"
  viewBox="0 0 {width} {height}"
  role="img"
  aria-label="Height in feet against time in seconds. The ball falls from {formatFeet(
    topFeet,
  )} and its last bounce ends after {length.toFixed(1)} seconds."
>
  {#each ticksUpTo(topFeet, Math.floor(height / 48)) as tick (tick)}
    <path class="grid" d="M{LEFT} {yOf(tick)}H{right}" />
    <text x={LEFT - 7} y={yOf(tick) + 4} text-anchor="end">{tick}</text>
  {/each}
  {#each ticksUpTo(length, Math.floor(width / 56)) as tick (tick)}
    <path class="axis" d="M{xOf(tick)} {ground}v4" />
    <text x={xOf(tick)} y={ground + 18} text-anchor="middle">{tick}</text>
  {/each}
  <text class="unit" x={(LEFT + right) / 2} y={height - 7}>Time (s)</text>
  <text class="unit" transform="translate(15 {(TOP + ground) / 2}) rotate(-90)">Height (ft)</text>

  <clipPath id={clipId}><rect width={x} {height} /></clipPath>
  <path class="ahead" d={curve} />
  <g clip-path="url(#{clipId})">
    <path class="area" d="{curve}H{LEFT}z" />
    <path class="flown" d={curve} stroke-width={arcs.length > 40 ? 1 : 2.5} />
  </g>
  <path class="axis" d="M{LEFT} {TOP / 2}V{ground}H{width - 6}" />

  <path class="level" d="M{x} {y}H{laneX}" />
  <circle cx={x} cy={y} r="4" />
  <ellipse cx={laneX} cy={ground + 4} rx={radius * (1 - (0.6 * feet) / topFeet)} ry="2" />
  <g transform="translate({laneX} {y - radius}) scale({radius})">
    <circle r="1" />
    <path class="shine" d="M-.62-.1A.63.63 0 0 1-.1-.62" />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: inherit;
    background: var(--card);
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .grid {
    stroke: var(--rule);
  }
  .axis {
    stroke: var(--ink);
    stroke-width: 2;
  }
  .ahead,
  .level {
    stroke: var(--muted);
    stroke-width: 1.5;
    stroke-dasharray: 0 4.5;
  }
  .level {
    stroke: var(--accent);
  }
  .flown {
    stroke: var(--accent);
  }
  .area {
    fill: var(--accent);
    opacity: 0.13;
  }
  .shine {
    stroke: var(--card);
    stroke-width: 0.16;
  }
  circle {
    fill: var(--accent);
  }
  ellipse {
    fill: var(--rule);
  }
  text {
    fill: var(--muted);
    font-size: 13px;
  }
  .unit {
    font-weight: 650;
    text-anchor: middle;
  }
</style>
