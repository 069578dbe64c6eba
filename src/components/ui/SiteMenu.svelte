<!-- It opens with no script. Document.astro shuts it on Escape and on a tap outside. -->
<script lang="ts">
  import { COMMON_PAGES, SITE_MAP, type SiteLink } from './site-map.ts';

  /** Beside a game's own menus a phone has room only for the sign. */
  const { isCompact = false }: { isCompact?: boolean } = $props();
</script>

{#snippet list(links: SiteLink[], label: string)}
  <ul aria-label={label}>
    {#each links as { href, text } (href)}
      <li><a {href}>{text}</a></li>
    {/each}
  </ul>
{/snippet}

<details id="site-menu">
  <summary>
    <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M2 4h16M2 10h16M2 16h16" /></svg>
    <span class={{ compact: isCompact }}>Menu</span>
  </summary>
  <nav class="card" aria-label="All pages">
    <div class="groups">
      {#each SITE_MAP as { title, links } (title)}
        <div class="group">
          <p class="label" aria-hidden="true">{title}</p>
          {@render list(links, title)}
        </div>
      {/each}
    </div>
    <div class="common">{@render list(COMMON_PAGES, 'Other pages')}</div>
  </nav>
</details>

<style>
  details {
    position: relative;
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.45rem;
    min-height: 2.75rem;
    padding: 0 0.75rem;
    border-radius: 6px;
    font-weight: 600;
    list-style: none;
    cursor: pointer;
    outline-offset: -3px;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  svg {
    width: 1.25rem;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
  }
  nav {
    position: absolute;
    z-index: 5;
    right: 0;
    width: min(100vw - 2rem, 24rem);
    max-height: calc(100dvh - 4.5rem);
    margin-top: 2px;
    padding: 0.35rem;
    overflow-y: auto;
    border-color: var(--ink);
  }
  .groups {
    columns: 2;
    column-gap: 0;
  }
  .group {
    break-inside: avoid;
  }
  p {
    padding: 0.7rem 0.6rem 0;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a {
    display: flex;
    align-items: center;
    min-height: 2.75rem;
    padding: 0 0.6rem;
    border-radius: 6px;
    color: var(--ink);
    font-weight: 600;
    line-height: 1.1;
    text-decoration: none;
    outline-offset: -3px;
  }
  a:hover,
  summary:hover,
  [open] > summary {
    background: var(--wash);
  }
  .common ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    border-top: 1px solid var(--rule);
  }
  @media (width < 31rem) {
    .compact {
      position: absolute;
      right: 0;
      clip-path: inset(50%);
    }
  }
</style>
