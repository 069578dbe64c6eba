<script lang="ts">
  /** Beside a game's own menus a phone has room only for the sign. */
  const { isCompact = false }: { isCompact?: boolean } = $props();
</script>

<a href="/">
  <svg viewBox="2 2 28 28" aria-hidden="true">
    <path d="M13 5H5v22h22V5h-8M13 21.5h-2.5v-11h11v11H19" />
    <circle cx="16" cy="16" r="2.6" />
  </svg>
  <span class={{ compact: isCompact }}>Labyrinth Arcade</span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-width: 2.75rem;
    min-height: 2.75rem;
    color: var(--ink);
    font: 650 var(--brand-size, 1.25rem) / 1 var(--display);
    letter-spacing: -0.015em;
    text-decoration: none;
  }
  svg {
    width: 1.45em;
    height: 1.45em;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 2.4;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  circle {
    fill: var(--accent);
  }
  @media (width < 31rem) {
    svg {
      width: 1.9rem;
      height: 1.9rem;
    }
    .compact {
      position: absolute;
      clip-path: inset(50%);
    }
  }
</style>
