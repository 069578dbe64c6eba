<!-- The workshop's layout. The maze stays in view: beside the options, or on a phone above them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  type Props = Record<'isReady' | 'isEditing' | 'isStale', boolean> &
    Record<'actions' | 'notices' | 'picture' | 'caption' | 'panel' | 'sharing', Snippet>;

  const { isReady, isEditing, isStale, ...parts }: Props = $props();
</script>

<fieldset disabled={!isReady}>
  <legend class="visually-hidden">Make or edit a maze</legend>
  <header class="row">
    <h1>Workshop</h1>
    <div class="row actions">{@render parts.actions()}</div>
  </header>
  <div class="notices">{@render parts.notices()}</div>
  <div class={['bench', { making: !isEditing }]}>
    <div class="stage">
      <div class="mount">
        <div class={['picture card', { stale: isStale }]}>{@render parts.picture()}</div>
      </div>
      <div class="row caption">{@render parts.caption()}</div>
    </div>
    <div class="panel">
      {@render parts.panel()}
      {@render parts.sharing()}
    </div>
  </div>
</fieldset>

<style>
  header {
    column-gap: 2.5rem;
    justify-content: space-between;
    margin-bottom: 0.75rem;
  }
  h1 {
    font-size: clamp(1.75rem, 1.2rem + 2vw, 2.5rem);
  }
  .actions {
    flex: 0 1 26rem;
    justify-content: space-between;
  }
  .notices > :global(*) {
    margin-bottom: 1rem;
  }
  .bench {
    display: flex;
    flex-direction: column;
    gap: 0.6rem 2.5rem;
  }
  .stage {
    display: contents;
  }
  .picture {
    --trace-time: 0s;
    position: relative;
    height: min(100vw - 2 * var(--gutter), max(18rem, 100dvh - 15rem));
    padding: 0.6rem;
    contain: size;
  }
  /* The delay keeps a quick change from flickering. */
  .stale > :global(*) {
    opacity: 0.3;
    transition: opacity 0.1s 0.15s;
  }
  .caption {
    justify-content: space-between;
    gap: 0.4rem 1.25rem;
  }
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.5rem;
  }
  .making .panel {
    gap: 1rem;
  }
  @media (width < 52rem) and (height >= 36rem) {
    .making .picture {
      height: min(100vw - 2 * var(--gutter), 38svh);
    }
    /* It lets go while text is typed, since the keyboard leaves no room for both. */
    .making:not(:has(:global(input[type='text']:focus))) .mount {
      position: sticky;
      z-index: 2;
      top: 0;
      margin: -0.4rem calc(-1 * var(--gutter));
      padding: 0.4rem var(--gutter);
      background: var(--paper);
    }
    .making :is(.caption, .panel) :global(*) {
      scroll-margin-top: calc(38svh + 1.5rem);
    }
  }
  @media (width >= 52rem) {
    .bench {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 26rem;
    }
    .stage {
      position: sticky;
      top: 1rem;
      display: grid;
      align-self: start;
      gap: 0.6rem;
    }
    .picture {
      height: min(100vw - 30rem, clamp(18rem, 100dvh - 14.5rem, 44rem));
    }
  }
</style>
