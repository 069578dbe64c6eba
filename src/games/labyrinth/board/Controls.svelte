<script lang="ts">
  import type { Snippet } from 'svelte';
  import { bearingOfGamepad, followGamepads } from '#client/input/gamepad.ts';
  import { bearingOfKey, shortcutOf } from '#client/input/keyboard.ts';
  import Later from '#components/ui/Later.svelte';
  import { isSlanted, type Bearing } from '#engine/play/course.ts';
  import { MUD_STEPS, type FloorPlan } from '#engine/play/floor-plan.ts';
  import KeyRing from './KeyRing.svelte';
  import Pad from './Pad.svelte';
  import type { Pilot } from './pilot.svelte.ts';
  import type { Settings } from './settings.svelte.ts';

  interface Props {
    pilot: Pilot;
    settings: Settings;
    /** Whether undo, a hint and the solution are offered. */
    hasHelp: boolean;
    /** For its keys, and for any questions that it asks. */
    plan?: FloorPlan;
    /** Replaces the line that says what to do. */
    goal?: Snippet;
    /** The page's own buttons. */
    children?: Snippet;
  }

  const { pilot, settings, hasHelp, plan, goal, children }: Props = $props();

  const { run, zoom, pad, whole = true } = $derived(settings.current);
  const hasSlants = $derived(pilot.course.compass.some(isSlanted));
  /** Each step is then an answer, so it is given singly and is not taken back. */
  const asks = $derived(plan?.slips !== undefined);
  const hasMud = $derived([...(plan?.features?.values() ?? [])].some(({ kind }) => kind === 'mud'));
  const toggleRun = (): void => settings.change({ run: !run });
  const toggleZoom = (): void => settings.change({ zoom: !zoom });

  const shortcuts: Partial<Record<string, () => void>> = $derived({
    j: toggleRun,
    '+': toggleZoom,
    ...(hasHelp && { h: () => pilot.showHint() }),
    ...(hasHelp && !asks && { u: () => pilot.undo(), r: () => pilot.redo() }),
  });

  function press(bearing: Bearing): void {
    if (asks) pilot.steering.order({ bearing, isNewAction: true, isExact: true });
    else if (run) pilot.steering.run(bearing);
    else pilot.steering.press(bearing, performance.now());
  }

  const release = (bearing: Bearing): void => pilot.steering.release(bearing);

  function onkeydown(event: KeyboardEvent): void {
    if (!settings.takesKey(event)) return;
    const bearing = bearingOfKey(event);
    const steers = bearing !== undefined && (hasSlants || !isSlanted(bearing));
    const action = steers ? () => press(bearing) : shortcuts[shortcutOf(event)];
    if (!action) return;
    event.preventDefault();
    // Gliding has a pace of its own, so the system's key repeat is not used.
    if (!event.repeat) action();
  }

  function onkeyup(event: KeyboardEvent): void {
    const bearing = bearingOfKey(event);
    if (bearing !== undefined) release(bearing);
    // macOS sends no keyup for a key that was let go while Command was down.
    if (event.key === 'Meta') pilot.steering.halt();
  }

  $effect(() =>
    followGamepads(
      (gamepad) => bearingOfGamepad(gamepad, hasSlants ? 8 : 4),
      (bearing, before) => {
        if (bearing !== undefined && !document.querySelector('dialog[open]')) press(bearing);
        if (before !== undefined) release(before);
      },
    ),
  );
</script>

<svelte:window {onkeydown} {onkeyup} onblur={() => pilot.steering.halt()} />

<div class={['controls', `pad-${pad}`, { asks }]}>
  {#if plan && asks}
    <Later part={import('./Choices.svelte')}>
      {#snippet children(Choices)}
        <Choices {pilot} {plan} onchoose={press} />
      {/snippet}
    </Later>
  {/if}
  <div class="tools">
    {#if hasHelp && !asks}
      <button
        class="button quiet"
        data-repeats
        disabled={!pilot.canUndo}
        onclick={() => pilot.undo()}
      >
        Undo
      </button>
      <button
        class="button quiet"
        data-repeats
        disabled={!pilot.canRedo}
        onclick={() => pilot.redo()}
      >
        Redo
      </button>
    {/if}
    {#if hasHelp}
      <button class="button quiet" onclick={() => pilot.showHint()}>Hint</button>
      <button
        class="button quiet"
        aria-pressed={pilot.showsSolution}
        onclick={() => pilot.toggleSolution()}
      >
        Solution
      </button>
    {/if}
    <button class="button quiet" aria-pressed={zoom} onclick={toggleZoom}>Zoom</button>
    {#if !asks}<button class="button quiet" aria-pressed={run} onclick={toggleRun}>
        Run to junction
      </button>{/if}
    {#if settings.canFill(pilot.course)}
      <button
        class="button quiet whole"
        aria-pressed={whole && !zoom}
        onclick={() => settings.change({ whole: zoom || !whole, zoom: false })}
      >
        Whole maze
      </button>
    {/if}
    <p class={['goal muted', { spare: hasHelp }]}>
      {#if plan}<KeyRing {plan} at={pilot.pawn.spot} />{/if}
      {#if goal}
        {@render goal()}
      {:else if hasMud}
        A step into mud counts as {MUD_STEPS}.
      {:else if !asks}
        Reach the nearest door. <span class="touch">Swipe, or drag the pawn.</span>
      {/if}
    </p>
    {@render children?.()}
  </div>
  {#if !asks}<div class="pad">
      <Pad {hasSlants} onpress={press} onrelease={release} />
    </div>{/if}
  <p class="keys muted">
    Move with <kbd>←</kbd> <kbd>↑</kbd> <kbd>↓</kbd> <kbd>→</kbd> or <kbd>W</kbd> <kbd>A</kbd>
    <kbd>S</kbd> <kbd>D</kbd>.
    {#if hasSlants}<kbd>Q</kbd> <kbd>E</kbd> <kbd>Z</kbd> <kbd>C</kbd> go slantwise.{/if}
    {#if !asks}{run
        ? 'One press runs to the next junction.'
        : 'Hold a key to glide, and press a turn early to take it.'}{/if}
  </p>
</div>

<style>
  .controls {
    display: flex;
    flex-flow: var(--controls-flow);
    align-items: center;
    gap: var(--controls-gap);
  }
  .tools {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--tool-columns), 1fr);
    gap: 0.2rem 0.4rem;
    width: 100%;
  }
  .tools :global(.button) {
    min-height: var(--tool-height);
    padding: 0 0.3rem;
    font-size: var(--tool-size);
    line-height: 1;
  }
  .asks {
    --controls-flow: column;
    --controls-gap: var(--result-gap, 0.4rem);
    --goal-height: 0;
  }
  .asks .tools {
    grid-template-columns: repeat(auto-fit, minmax(calc(4.3 * var(--tool-size)), 1fr));
  }
  .asks .goal {
    order: 1;
  }
  .whole {
    grid-column: span 2;
  }
  /* It also keeps the buttons that end a level away from the pad's Left. */
  .goal {
    grid-column: 1 / -1;
    order: var(--goal-order);
    align-content: center;
    min-height: var(--goal-height);
    padding-block: 2px;
    overflow: hidden;
    font-size: var(--tool-size);
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .spare {
    display: var(--spare-display);
  }
  .touch {
    display: block;
  }
  @media (height < 46rem) and (width < 56rem), (height < 42rem) {
    .spare {
      display: none;
    }
  }
  @media not (pointer: coarse) {
    .touch {
      display: none;
    }
  }
  .pad {
    display: none;
  }
  .keys {
    display: var(--keys-display);
    line-height: 1.7;
  }
  .pad-always .pad {
    display: block;
  }
  .pad-always .keys {
    display: none;
  }
  @media (pointer: coarse), (width < 40rem) {
    .pad-auto .pad {
      display: block;
    }
    .keys {
      display: none;
    }
  }
</style>
