<!-- A maze played alone, from its first step to its result. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ask } from '#components/ui/ask.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import Arena from '../board/Arena.svelte';
  import Controls from '../board/Controls.svelte';
  import Dials, { type Dial } from '../board/Dials.svelte';
  import { Settings } from '../board/settings.svelte.ts';
  import { ratioOf } from '../board/view.ts';
  import GroundView from './GroundView.svelte';
  import type { Solo } from './solo.svelte.ts';

  interface Props {
    solo: Solo;
    /** Names the maze to a screen reader. */
    label: string;
    hasHelp?: boolean;
    takesFocus?: boolean;
    /** Replace the two that count steps. */
    dials?: Dial[];
    goal?: Snippet;
    marks?: Snippet;
    /** A button that leaves the maze. */
    leave?: Snippet;
    /** Replaces the plain result. */
    result?: Snippet;
    /** The page's own buttons under the plain result. */
    children?: Snippet;
  }

  const {
    solo,
    label,
    hasHelp = true,
    takesFocus,
    dials,
    goal,
    marks,
    leave,
    result,
    children,
  }: Props = $props();

  const settings = new Settings();
  const { ground, pilot, isDone, bestSteps } = $derived(solo);
  const { course } = $derived(ground);
  const { steps } = $derived(pilot.pawn);
  const span = $derived(settings.spanOn(course, !isDone));
  const counts = $derived([
    { id: 'steps', label: 'Steps', value: formatNumber(steps) },
    { id: 'best', label: 'Best', value: formatNumber(bestSteps) },
  ]);

  async function startAgain(): Promise<void> {
    const text = `Your ${formatCount(steps, 'step')} in this maze will be forgotten.`;
    if (await ask({ title: 'Start again?', text, yes: 'Start again', no: 'Keep playing' }))
      solo.restart();
  }

  $effect(() => solo.watch());
</script>

<Arena {pilot} {settings} {takesFocus} ratio={span ? 1 : ratioOf(course)}>
  {#snippet gauges()}<Dials dials={dials ?? counts} />{/snippet}
  {#snippet stage()}
    <GroundView {ground} {pilot} {label} {span} {marks} showsRoute={isDone} />
  {/snippet}
  {#if !isDone}
    <Controls {pilot} {settings} {hasHelp} {goal}>
      <button
        class={['button quiet', { wide: !leave }]}
        disabled={steps === 0}
        onclick={startAgain}
      >
        Start again
      </button>
      {@render leave?.()}
    </Controls>
  {:else if result}
    {@render result()}
  {:else}
    <h2>
      {steps === bestSteps && !pilot.walk.assisted ? 'A perfect route!' : 'You found the way!'}
    </h2>
    <p>
      {formatCount(steps, 'step')}{pilot.walk.assisted ? ', with help' : ''}.
      {#if steps > bestSteps}The best route, in green, takes {formatNumber(bestSteps)}.{/if}
    </p>
    <div class="row settling">
      {@render children?.()}
      <button class="button quiet" onclick={() => solo.restart()}>Try again</button>
    </div>
  {/if}
  <p class="visually-hidden" aria-live="polite">
    {isDone ? `You reached the door in ${formatCount(steps, 'step')}.` : ''}
  </p>
</Arena>

<style>
  .wide {
    grid-column: span 2;
  }
  h2 {
    font-size: var(--result-title-size, 1.3rem);
  }
</style>
