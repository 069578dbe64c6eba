<!-- A solved maze, and all that can be done with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { untrack } from 'svelte';
  import { raceInRoomLink } from '#client/addresses.ts';
  import { messageOf } from '#client/faults.ts';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import type { Repair } from '#formats/pictures/trace/repair.ts';
  import { playLink } from '#formats/recipes/table.ts';
  import type { Solved } from './solver.svelte.ts';
  import Stage from './Stage.svelte';
  import { keepToPlayOn, lengthOf, savePdf, savePicture } from './take-away.ts';

  interface Props {
    solved: Solved;
    /** Whoever comes by a link to print its maze has not asked to see the route. */
    hidesRoute: boolean;
    children: Snippet;
  }

  const { solved, hidesRoute, children }: Props = $props();

  const TOOLS = {
    wall: { label: 'Close a leak', help: 'Draw across the opening that should be a wall.' },
    gap: { label: 'Open a gap', help: 'Rub out the wall that should not be there.' },
  };
  /** A hint goes on by about so many corridors' widths. */
  const HINT_CORRIDORS = 6;

  let percent = $state(untrack(() => hidesRoute) ? 0 : 100);
  let showsWalls = $state(false);
  let tool = $state<Repair['kind']>();
  let isPrinting = $state(false);
  let fault = $state('');

  const { solution, link } = $derived(solved);
  const { route, traced, remarks, length } = $derived(solution);
  const verdict = $derived.by(() => {
    if (traced?.needsEnds) return 'Drag the pins to the start and the goal.';
    if (!route) return 'No way leads from the start to the goal. Move a pin, or open a gap.';
    if (length) return `The best route takes ${length}.`;
    return remarks.length > 0
      ? 'Here is a way through, but please check it.'
      : 'Here is the way through.';
  });

  function hint(): void {
    const step = (100 * HINT_CORRIDORS * solution.corridor) / lengthOf(route ?? []);
    percent = Math.min(100, (percent % 100) + Math.ceil(Math.min(25, step)));
  }

  function swapEnds(): void {
    const { from = traced?.start, to = traced?.goal } = solved.changes;
    solved.change({ from: to, to: from });
  }

  async function attempt(work: () => Promise<void>): Promise<void> {
    fault = '';
    await work().catch((error: unknown) => (fault = messageOf(error)));
  }

  async function print(recipe: string): Promise<void> {
    isPrinting = true;
    await attempt(() => savePdf(recipe));
    isPrinting = false;
  }
</script>

<div class="result">
  <Stage {solved} share={percent / 100} {showsWalls} {tool} />
  <div class="panel">
    <div role="status">
      <p class="verdict">{verdict}</p>
      {#each remarks as { message }, index (index)}<p class="fault">{message}</p>{/each}
    </div>

    {#if route}
      <div class="reveal">
        <input
          type="range"
          aria-label="How much of the route to show, in percent"
          bind:value={percent}
        />
        <button class="button quiet" data-repeats onclick={hint}>
          {percent % 100 === 0 ? 'Show just a little' : 'Show a bit more'}
        </button>
      </div>
    {/if}

    {#if traced}
      <section aria-label="Corrections">
        <div class="row">
          <button
            class="button quiet"
            aria-pressed={showsWalls}
            onclick={() => (showsWalls = !showsWalls)}
          >
            Show walls
          </button>
          {#each ['wall', 'gap'] as const as kind (kind)}
            <button
              class="button quiet"
              aria-pressed={tool === kind}
              onclick={() => (tool = tool === kind ? undefined : kind)}
            >
              {TOOLS[kind].label}
            </button>
          {/each}
          <button class="button quiet" onclick={swapEnds}>Swap ends</button>
          <button
            class="button quiet"
            data-repeats
            disabled={!solved.canUndo}
            onclick={() => solved.undo()}
          >
            Undo
          </button>
        </div>
        <p class="muted">
          {tool
            ? TOOLS[tool].help
            : 'Drag a pin if it is in the wrong place. Bridges in a picture are not followed.'}
        </p>
      </section>
    {/if}

    {#if route}
      <section class="row" aria-label="Take it further">
        {#if link}
          <a
            class="button primary"
            href={playLink(link.recipe)}
            onclick={() => keepToPlayOn(solved)}
          >
            Play it
          </a>
        {:else if solved.isBusy}
          <button class="button primary" disabled>Play it</button>
        {/if}
        <button class="button" onclick={() => attempt(() => savePicture(solved, percent / 100))}>
          Save picture
        </button>
        {#if link}
          <button class="button" disabled={isPrinting} onclick={() => print(link.recipe)}>
            {isPrinting ? 'Making the PDF…' : 'Print it clean'}
          </button>
          <a class="button" href={raceInRoomLink(link.recipe)}>Race it</a>
          <CopyButton
            text={location.origin + playLink(link.recipe)}
            label="Send a link"
            prefersSheet
          />
        {/if}
      </section>
      {#if link?.frame}
        <p class="muted">A link, a race and a print have only the walls, and not your picture.</p>
      {:else if traced && !link && !solved.isBusy}
        <p class="muted">This one can't be played: it is too large, or its ends are too close.</p>
      {/if}
    {/if}
    <p class="fault" role="alert">{fault || solved.fault}</p>
    {@render children()}
  </div>
</div>

<style>
  .result,
  .panel {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
  }
  @media (width >= 50rem) {
    .result {
      grid-template-columns: minmax(0, 1fr) 22rem;
      gap: 2rem;
    }
  }
  .verdict {
    font: 600 1.2rem / 1.25 var(--display);
  }
  .reveal {
    display: flex;
    align-items: center;
    gap: 0.75rem;
  }
  .reveal input {
    flex: 1;
    min-width: 0;
    height: 2.75rem;
  }
  section {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
  section p {
    margin-top: 0.5rem;
  }
  .button.quiet {
    padding: 0 0.75rem;
  }
</style>
