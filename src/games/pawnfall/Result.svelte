<script lang="ts">
  import { onMount } from 'svelte';
  import { formatCount } from '#formats/words.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import DailyCountdown from '#components/ui/DailyCountdown.svelte';
  import { MIN_LAYOUT } from '#engine/pawnfall/chessboard.ts';
  import { MAX_STARS, nearPar, starsFor } from '#engine/stars.ts';
  import { dateOf } from './game.ts';
  import { linkTo } from './links.ts';
  import { bestFor } from './personal-bests.ts';
  import type { Session } from './session.svelte.ts';
  import Stars from '#components/ui/Stars.svelte';
  import { againstPar, HINTED, layoutName, resultWords } from './words.ts';

  const { session }: { session: Session } = $props();
  let heading: HTMLElement;

  const { layout, par, game } = $derived(session);
  const throws = $derived(session.outcomes.length);
  const stars = $derived(par ? starsFor(throws, par) : 1);
  const date = $derived(dateOf(layout));
  const nextStar = $derived(par && stars < MAX_STARS && (stars === 1 ? nearPar(par) : par));
  const standing = $derived.by(() => {
    if (!layout) return 'That is all there is to it. Now try for par on a real layout.';
    if (game?.personalBest) return 'A new personal best!';
    if (game?.hinted) return HINTED;
    const best = bestFor(layout);
    return best ? `Your best is ${best.throws}, ${againstPar(best.throws, best.par)}.` : '';
  });

  // The square that had the focus has just gone.
  onMount(() => {
    if (document.activeElement === document.body) heading.focus({ preventScroll: true });
  });
</script>

<section class="card" aria-label="Result">
  <div class="stars"><Stars count={stars} /></div>
  <h2 bind:this={heading} tabindex="-1">Cleared in {formatCount(throws, 'throw')}</h2>
  <p>
    {#if par && layout}
      Par is {par}{nextStar ? `, and ${nextStar} would earn another star` : ''}.
    {/if}
    <strong class={{ best: game?.personalBest }}>{standing}</strong>
  </p>
  <div class="row">
    <button class="button primary" onclick={() => session.openRandom(layout?.size ?? MIN_LAYOUT)}>
      New layout
    </button>
    {#if layout}
      <button class="button" onclick={() => session.restart()}>Try again</button>
    {/if}
  </div>
  <div class="row more">
    {#if layout}
      <CopyButton
        label="Copy result"
        text={`Pawnfall. ${layoutName(layout)}. ${resultWords(throws, par)}${game?.hinted ? ' With hints.' : ''}\n${location.origin}${linkTo(layout)}`}
      />
    {/if}
    {#snippet ready()}
      <button class="button" onclick={() => session.openDaily()}>Daily layout</button>
    {/snippet}
    {#if date}<DailyCountdown {date} {ready} />{:else}{@render ready()}{/if}
  </div>
</section>

<style>
  section {
    position: absolute;
    top: 50%;
    left: 50%;
    display: grid;
    justify-items: center;
    gap: clamp(0.45rem, 2cqi, 1rem);
    z-index: 2;
    width: clamp(min(19rem, 100vw - 1rem), 88%, 30rem);
    padding: clamp(0.75rem, 4.5cqi, 2.25rem) clamp(0.6rem, 4cqi, 2rem);
    border: 1.5px solid var(--ink);
    line-height: 1.3;
    text-align: center;
    translate: -50% -50%;
  }
  .stars {
    --star-time: 0.4s;
    font-size: clamp(2.5rem, 11cqi, 4.5rem);
    line-height: 1;
  }
  h2 {
    font-size: clamp(1.4rem, 5.5cqi, 2.4rem);
  }
  strong {
    font-weight: inherit;
  }
  .best {
    color: var(--good);
    font-weight: 700;
  }
  .row {
    justify-content: center;
    gap: 0.3rem 0.5rem;
  }
  .more {
    font-size: 0.9rem;
  }
  .more :global(.button) {
    min-height: 2.25rem;
    padding: 0 0.75rem;
    border-color: var(--rule);
  }
  .more :global([role='status']) {
    flex-basis: 100%;
    order: 1;
  }
</style>
