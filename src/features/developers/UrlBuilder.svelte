<script lang="ts">
  import { onMount } from 'svelte';
  import CopyButton from '#components/ui/CopyButton.svelte';
  import { LEVELS } from '#engine/tiles/levels.ts';
  import { encodeMask } from '#engine/cells/masks/bitmap.ts';
  import { TILINGS } from '#engine/cells/tilings/index.ts';
  import { mazeFields, mazeOutcome } from './maze-url.ts';
  import { orFault, type UrlRequest } from './outcome.ts';
  import { SCHEMA_FIELDS, schemaOutcome } from './schema-url.ts';

  /** They come from the page, so that the island does not load the writers. */
  const { formats }: { formats: { extension: string; label: string }[] } = $props();

  const request = $state<UrlRequest>({
    maze: 'custom',
    format: 'svg',
    seed: 'abc',
    solution: false,
  });
  const schemaTexts = $state<Record<string, string>>({
    ...{ width: '31', height: '31', doors: '1', loops: '0', minSteps: '' },
    ...{ algorithm: 'backtracker', shape: 'rectangle' },
  });
  const mazeTexts = $state<Record<string, string>>({
    ...{
      level: '',
      columns: '',
      rows: '',
      rings: '',
      text: '',
      weave: '0',
      doors: '1',
      loops: '0',
    },
    ...{ algorithm: 'backtracker', shape: 'rectangle', ends: 'through' },
  });
  let origin = $state('');
  let spell = $state<(word: string) => string>();

  const tiling = $derived(TILINGS.find((name) => name === request.maze));
  const fields = $derived(tiling ? mazeFields(tiling) : SCHEMA_FIELDS);
  const texts = $derived(tiling ? mazeTexts : schemaTexts);
  const isLevel = $derived(!tiling && request.maze !== 'custom');
  const outcome = $derived(
    orFault(() =>
      tiling ? mazeOutcome(request, tiling, texts, spell) : schemaOutcome(request, texts),
    ),
  );
  const faulty = $derived('option' in outcome ? outcome.option : '');

  /** The font is heavy, so it waits for the first letter. */
  async function loadLetters(): Promise<void> {
    const { textMask } = await import('#formats/masks/text.ts');
    spell ??= (word) => encodeMask(textMask(word));
  }

  onMount(() => (origin = location.origin));
</script>

<div class="builder card">
  <fieldset disabled={!origin}>
    <legend class="visually-hidden">The maze to fetch</legend>
    <label>
      <span class="label">Maze</span>
      <select bind:value={request.maze}>
        <optgroup label="A maze of cells">
          {#each TILINGS as name (name)}<option>{name}</option>{/each}
        </optgroup>
        <optgroup label="A schema of tiles">
          <option value="custom">To order</option>
          {#each LEVELS as { level } (level)}
            <option value={String(level)}>Level {level}</option>
          {/each}
        </optgroup>
      </select>
    </label>
    <label>
      <span class="label">Format</span>
      <select bind:value={request.format}>
        {#each formats as { extension, label } (extension)}
          <option value={extension}>{label}</option>
        {/each}
      </select>
    </label>
    <label>
      <span class="label">Seed</span>
      <input
        type="text"
        autocapitalize="off"
        placeholder="random"
        aria-invalid={faulty === 'seed'}
        bind:value={request.seed}
      />
    </label>
    {#each fields as { name, label, choices, isText } (`${name} ${String(choices)}`)}
      <label>
        <span class="label">{label}</span>
        {#if choices}
          <select disabled={isLevel} aria-invalid={faulty === name} bind:value={texts[name]}>
            {#each choices as choice (choice)}<option>{choice}</option>{/each}
          </select>
        {:else}
          <input
            type="text"
            inputmode={isText ? 'text' : 'numeric'}
            disabled={isLevel}
            aria-invalid={faulty === name}
            oninput={isText ? loadLetters : undefined}
            bind:value={texts[name]}
          />
        {/if}
      </label>
    {/each}
    <label class="row tick">
      <input type="checkbox" bind:checked={request.solution} /> Solution
    </label>
  </fieldset>
  <div class="picture">
    {#if 'picture' in outcome}
      <img src={outcome.picture} alt="The maze that these options give" />
    {/if}
  </div>
  <div class="result">
    <div role="status">
      {#if 'fault' in outcome}
        <p class="fault">{outcome.fault}</p>
      {:else}
        <pre><a href={outcome.path}>{outcome.path}</a></pre>
      {/if}
    </div>
    {#if 'path' in outcome}
      <fieldset class="row" disabled={!origin}>
        <CopyButton text={origin + outcome.path} label="Copy the URL" />
        {#if !request.seed}<span class="muted"> With no seed, each call gives another. </span>{/if}
      </fieldset>
    {/if}
  </div>
</div>

<style>
  .builder {
    display: grid;
    gap: 1rem 1.5rem;
    padding: clamp(0.8rem, 3vw, 1.4rem);
    font-size: 1rem;
  }
  .builder > fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    align-items: end;
    gap: 0.6rem;
  }
  label:has(:disabled) :is(input, select) {
    border-color: var(--rule);
    color: var(--muted);
  }
  [aria-invalid='true'] {
    border: 3px solid var(--accent-text);
  }
  .tick {
    min-height: 2.75rem;
  }
  .picture {
    order: 1;
    height: 13rem;
  }
  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .result {
    display: grid;
    align-content: start;
    gap: 0.6rem;
    min-height: 6.6rem;
  }
  @media (width >= 48rem) {
    .builder {
      grid-template-columns: minmax(0, 1fr) 14rem;
    }
    .picture {
      order: 0;
      align-self: center;
      height: 14rem;
    }
    .result {
      grid-column: 1 / -1;
    }
  }
</style>
