<script lang="ts">
  import { LOWEST_NUMBER, NUMBERS, warningOf, WARNINGS } from '#engine/guess/rules.ts';
  import type { Round } from './game.ts';

  const { round, possible }: { round?: Round; possible?: number[] } = $props();

  const AXIS_Y = 150;
  const STEP = 30;
  /** The nearer a guess, the taller its pin. */
  const LEVELS = [...WARNINGS.map(({ name }) => name), 'found'];
  const yOfLevel = (level: number): number => AXIS_Y - 32 * (level + 1);
  const xOf = (number: number): number => 68 + STEP * (number - LOWEST_NUMBER);

  const pins = $derived(
    (round?.guesses ?? []).map((guess, index) => {
      const answer = (round && warningOf(guess, round.number)?.name) ?? 'found';
      return { guess, order: index + 1, answer, y: yOfLevel(LEVELS.indexOf(answer)) };
    }),
  );
  // A number that was guessed twice shows its latest pin.
  const shownPins = $derived(
    pins.filter((pin) => pin === pins.findLast(({ guess }) => guess === pin.guess)),
  );
  const label = $derived(
    [
      'A number line.',
      ...pins.map(({ guess, answer }) => `${guess}: ${answer}.`),
      ...(possible ? [`Still possible: ${possible.join(', ')}.`] : []),
    ].join(' '),
  );
</script>

<svg class="own-colours" viewBox="0 0 360 184" role="img" aria-label={label}>
  {#each possible ?? [] as number (number)}
    <rect x={xOf(number) - STEP / 2 + 1.5} y="4" width={STEP - 3} height="177" rx="6" />
  {/each}
  {#each LEVELS as name, level (name)}
    <path class="level" d="M52 {yOfLevel(level)}H354" />
    <text class="name" x="46" y={yOfLevel(level) + 3.5}>{name}</text>
  {/each}
  <path
    class="axis"
    d="M52 {AXIS_Y}H354{NUMBERS.map((number) => `M${xOf(number)} ${AXIS_Y - 4}v8`).join('')}"
  />
  {#each NUMBERS as number (number)}
    <text
      class={['number', { out: possible && !possible.includes(number) }]}
      x={xOf(number)}
      y={AXIS_Y + 23}
    >
      {number}
    </text>
  {/each}
  {#each shownPins as { guess, order, answer, y } (order)}
    <g class={{ latest: order === pins.length, found: answer === 'found' }}>
      <path d="M{xOf(guess)} {AXIS_Y}V{y}" />
      <circle cx={xOf(guess)} cy={y} r="11.5" />
      <text x={xOf(guess)} y={y + 4.5}>{guess}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    /* The numbers to press stay on the first screen. */
    max-height: max(11rem, 100svh - 30.5rem);
    border-radius: var(--radius);
    background: var(--card);
    color: var(--ink);
  }
  rect {
    fill: var(--good);
    opacity: 0.16;
  }
  path {
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
  .level {
    stroke: var(--muted);
    stroke-width: 1;
    stroke-dasharray: 0 4;
  }
  text {
    fill: currentColor;
    text-anchor: middle;
  }
  .name {
    fill: var(--muted);
    font-size: 12px;
    font-weight: 600;
    text-anchor: end;
  }
  .number {
    font: 640 17px var(--display);
  }
  .out {
    fill: var(--muted);
    font-weight: 350;
    text-decoration: line-through;
  }
  circle {
    fill: currentColor;
  }
  g text {
    fill: var(--card);
    font-size: 14px;
    font-weight: 700;
  }
  .latest {
    color: var(--accent);
    transform-origin: 0 150px;
    animation: rise 0.35s cubic-bezier(0.3, 1.5, 0.6, 1);
  }
  .found {
    color: var(--good);
  }
  @keyframes rise {
    from {
      scale: 1 0;
    }
  }
</style>
