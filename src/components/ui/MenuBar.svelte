<script lang="ts" module>
  export type MenuItem = { text: string } & (
    { href: string } | { action: () => void; disabled?: boolean }
  );

  export interface Menu {
    text: string;
    items: MenuItem[];
  }
</script>

<script lang="ts">
  import Brand from './Brand.svelte';
  import SiteMenu from './SiteMenu.svelte';

  interface Props {
    menus: Menu[];
    disabled?: boolean;
    /** The game's name, for a screen too narrow for the site's. Its page has it as a heading too. */
    title: string;
  }

  const { menus, disabled = false, title }: Props = $props();
  let opener = $state<HTMLButtonElement>();
  let openMenu = $state<string>();

  function close(): void {
    openMenu = undefined;
  }

  function closeIfOutside({ target }: Event): void {
    if (!(target instanceof Node && opener?.parentElement?.contains(target))) close();
  }

  /** Runs before the game sees the key, so that arrows in an open menu don't move the pawn. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (!openMenu || !opener) return;
    const stride = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (stride) {
      const items = [
        ...(opener.parentElement?.querySelectorAll<HTMLElement>('li > :not(:disabled)') ?? []),
      ];
      const index = items.findIndex((item) => item === document.activeElement);
      items.at((Math.max(index, -stride) + stride) % items.length)?.focus();
    } else if (event.key === 'Escape') {
      opener.focus();
      close();
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window onpointerdown={closeIfOutside} onfocusin={closeIfOutside} {onkeydowncapture} />

<header>
  <Brand isCompact />
  <strong aria-hidden="true">{title}</strong>
  <nav aria-label="Menu bar">
    {#each menus as { text, items } (text)}
      <div>
        <button
          aria-expanded={openMenu === text}
          {disabled}
          onclick={({ currentTarget }) => {
            opener = currentTarget;
            openMenu = openMenu === text ? undefined : text;
          }}
        >
          {text}
        </button>
        {#if openMenu === text}
          <ul class="card">
            {#each items as item (item.text)}
              <li>
                {#if 'href' in item}
                  <a href={item.href}>{item.text}</a>
                {:else}
                  <button
                    disabled={item.disabled}
                    onclick={() => {
                      opener?.focus();
                      close();
                      item.action();
                    }}
                  >
                    {item.text}
                  </button>
                {/if}
              </li>
            {/each}
          </ul>
        {/if}
      </div>
    {/each}
  </nav>
  <SiteMenu isCompact />
</header>

<style>
  header {
    --brand-size: 1.05rem;
    display: flex;
    align-items: center;
    gap: 1.25rem;
    padding: 0 0.25rem 0 0.75rem;
    border-bottom: 1px solid var(--rule);
  }
  strong {
    display: none;
    margin-right: auto;
    font: 650 var(--brand-size) / 1 var(--display);
  }
  nav {
    display: flex;
    margin-right: auto;
  }
  div {
    position: relative;
  }
  button,
  a {
    display: block;
    width: 100%;
    min-width: 2.75rem;
    padding: 0.625rem 0.8rem;
    border: 0;
    border-radius: 6px;
    background: none;
    color: inherit;
    font-weight: 550;
    text-align: left;
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -3px;
  }
  button:enabled:hover,
  a:hover,
  [aria-expanded='true'] {
    background: var(--wash);
  }
  li :disabled {
    cursor: default;
    opacity: 0.5;
  }
  ul {
    position: absolute;
    z-index: 3;
    min-width: 11rem;
    margin: 2px 0 0;
    padding: 0.35rem;
    list-style: none;
  }
  @media (width < 31rem) {
    header {
      gap: 0;
      padding-inline: 0.5rem 0;
    }
    strong {
      display: block;
      overflow: hidden;
      line-height: 1.5;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    nav {
      margin-right: 0;
    }
    div > button {
      padding-inline: min(0.8rem, 1.8vw);
      text-align: center;
    }
    ul {
      right: 0;
    }
  }
</style>
