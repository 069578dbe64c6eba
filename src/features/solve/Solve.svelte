<!-- Takes a maze from the camera, a file, a drop, a paste or the address. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { playLink } from '#client/addresses.ts';
  import { OnDemand } from '#client/on-demand.svelte.ts';
  import NotLoaded from '#components/ui/NotLoaded.svelte';
  import { paramsOf } from '#formats/recipes/params.ts';
  import { kindOf } from '#formats/recipes/table.ts';
  import Result from './Result.svelte';
  import type { Changes } from './solve.worker.ts';
  import { Solver } from './solver.svelte.ts';

  interface Visit {
    given: string | File;
    changes: Changes[];
  }

  const EXAMPLE = '#########\n#S..#...#\n###.#.#.#\n#.....#.D\n#########';

  const solver = new Solver();
  /** Open game's form says what a file's symbols mean, and checks a route. */
  const form = new OnDemand(() => import('#games/labyrinth/open/OpenDialog.svelte'));
  let inForm = $state.raw<{ content: string | File }>();
  let typed = $state('');
  let address = $state<string>();
  let isReady = $state(false);

  const { solved, fault, progress } = $derived(solver);

  function onchange({ currentTarget }: Event & { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.item(0);
    if (file) void solver.take(file);
    // The same file may be chosen again.
    currentTarget.value = '';
  }

  function takeFrom(event: DragEvent | ClipboardEvent, data: DataTransfer | null): void {
    const [text, file] = [data?.getData('text'), data?.files.item(0)];
    // A spreadsheet copies its cells as text and as a picture. A browser copies a picture with its address.
    const content = (event.type === 'paste' && text?.includes('\n') && text) || file || text;
    const isTyping = event.target instanceof HTMLTextAreaElement && typeof content === 'string';
    if (!content || isTyping || inForm) return;
    event.preventDefault();
    void solver.take(content);
  }

  function openForm(content: string | File): void {
    inForm = { content };
    void form.load();
  }

  function followAddress(): void {
    if (!kindOf(paramsOf(location.href))) return;
    address = location.href;
    void solver.take(address);
  }

  async function takeUp({ given, changes }: Visit): Promise<void> {
    if (given === location.href) address = given;
    await solver.take(given);
    if (solver.solved?.given === given && changes.length > 0) solver.solved.restore(changes);
  }

  onMount(() => {
    isReady = true;
    if (history.state) void takeUp(history.state as Visit);
    else followAddress();
  });

  // The tab's history keeps the photo and its repairs through Back and a reload, and nothing else does.
  $effect(() => {
    if (!solved) return;
    const visit: Visit = { given: solved.given, changes: solved.history };
    try {
      history.replaceState(visit, '');
    } catch {
      // A browser may refuse so much, and then a reload asks for the picture again.
    }
  });
</script>

<svelte:window
  onhashchange={followAddress}
  ondragover={(event) => event.preventDefault()}
  ondrop={(event) => takeFrom(event, event.dataTransfer)}
  onpaste={(event) => takeFrom(event, event.clipboardData)}
/>

{#snippet pickers(isFirst: boolean)}
  <label class={['button picker camera', isFirst ? 'primary large' : 'quiet']}>
    Take a photo
    <input type="file" accept="image/*" capture="environment" disabled={!isReady} {onchange} />
  </label>
  <label class={['button picker file', isFirst ? 'large' : 'quiet']}>
    Choose a file <input type="file" disabled={!isReady} {onchange} />
  </label>
{/snippet}

<div class={['top', { slim: solved }]}>
  <h1>Solve a maze</h1>
  {#if solved}
    <div class="row">{@render pickers(false)}</div>
  {:else}
    <p class="lead">
      Photograph a worksheet, a puzzle book or your own drawing. See the way through, or play it.
    </p>
    <div class="row">{@render pickers(true)}</div>
  {/if}
</div>

{#if progress !== undefined}
  <div class="row notice">
    <label>Looking for the way through… <progress value={progress || undefined}></progress></label>
    <button class="button quiet" onclick={() => solver.cancel()}>Cancel</button>
  </div>
{/if}
<div role="alert">
  {#if fault}
    <div class="row notice">
      <p class="fault">{fault.message}</p>
      {#if fault.text}
        {const text = $derived(fault.text)}
        <button class="button" onclick={() => openForm(text)}>Say how to read it</button>
      {/if}
    </div>
  {/if}
</div>
{#if form.hasFailed}<NotLoaded />{/if}

{#if solved}
  {#key solved}
    <Result {solved} hidesRoute={solved.given === address}>
      {#if solved.solution.drawn && solved.link?.recipe.startsWith('#schema')}
        <div>
          <button class="button quiet" onclick={() => openForm(solved.given)}>
            Change how it is read, or check a route
          </button>
        </div>
      {/if}
    </Result>
  {/key}
{:else}
  <ul class="muted">
    <li>You can also drop or paste a picture here. It stays on your device.</li>
    <li>Get the whole maze in view. It may be any shape, tilted, or partly in shadow.</li>
    <li>Paths that cross over bridges are not followed in a picture.</li>
  </ul>
{/if}

<details>
  <summary>Type a maze, or paste a link</summary>
  <textarea
    aria-label="A maze as text, or a link"
    rows="6"
    placeholder={EXAMPLE}
    spellcheck="false"
    autocapitalize="off"
    bind:value={typed}></textarea>
  <button class="button" disabled={!typed.trim()} onclick={() => solver.take(typed)}>
    Solve it
  </button>
</details>

{#if inForm && form.current}
  <form.current.default
    given={inForm}
    onplay={(code) => location.assign(playLink(code))}
    onclose={() => (inForm = undefined)}
  />
{/if}

<style>
  .top {
    display: grid;
    gap: 1rem;
    max-width: 40rem;
    margin: 1rem 0 1.25rem;
  }
  .slim {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.4rem;
    max-width: none;
    margin: 0 0 0.6rem;
  }
  .slim h1 {
    font-size: 1.5rem;
  }
  @media (width < 30rem) {
    .slim h1 {
      position: absolute;
      clip-path: inset(50%);
      pointer-events: none;
    }
  }
  .picker {
    position: relative;
  }
  .picker input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }
  .picker:focus-within {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  /* With a mouse, the camera's button would only be a second way to choose a file. */
  @media (pointer: fine) {
    .camera {
      display: none;
    }
    .file.large {
      border-color: var(--accent);
      background: var(--accent);
      color: var(--card);
    }
  }
  .notice {
    margin-bottom: 0.75rem;
  }
  progress {
    accent-color: var(--accent);
    vertical-align: middle;
  }
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
  details {
    max-width: 40rem;
    margin-top: 1rem;
  }
  summary {
    padding: 0.6rem 0;
    font-weight: 650;
    cursor: pointer;
  }
  textarea {
    display: block;
    width: 100%;
    margin-bottom: 0.6rem;
    padding: 0.6rem;
    border: 1.5px solid var(--muted);
    border-radius: var(--radius);
    background: var(--card);
    color: inherit;
    font-family: ui-monospace, monospace;
    font-size: 1rem;
    white-space: pre;
  }
</style>
