<!-- The moment at a door: a ring and sparks that fly out from the middle of its parent. -->
<svg viewBox="-10 -10 20 20" aria-hidden="true">
  <circle r="6" />
  {#each { length: 10 }, spark (spark)}
    <path d={spark % 2 ? 'M0 7v1.2' : 'M0 7.6v2'} transform="rotate({36 * spark})" />
  {/each}
</svg>

<style>
  /* It ends unseen, so with reduced motion only the still ring round the pawn marks the door. */
  svg {
    display: block;
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.7;
    stroke-linecap: round;
    opacity: 0;
    pointer-events: none;
    animation: fly 0.75s ease-out;
  }
  circle {
    stroke: var(--good);
    stroke-width: 0.4;
  }
  @keyframes fly {
    from {
      opacity: 1;
      scale: 0.15;
    }
    55% {
      opacity: 1;
    }
  }
</style>
