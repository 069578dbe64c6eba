<!-- The mazes of a round, each of which can be swapped, or else a stretch of the ten levels. -->
<script lang="ts">
  import { WORKSHOP_PATH } from '#client/addresses.ts';
  import { messageOf } from '#client/faults.ts';
  import { randomSeed } from '#client/random-text.ts';
  import WalkPicture from '#components/maze/WalkPicture.svelte';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { MAX_MAZES } from '#engine/room/settings.ts';
  import { LEVEL_COUNT } from '#engine/tiles/levels.ts';
  import { API_LIMITS, openLink } from '#formats/recipes/index.ts';
  import type { ChangeRoomRequest } from '#games/labyrinth/room/room-api.ts';
  import NumberField from './NumberField.svelte';
  import { mazesFor, swapped, type SetUp } from './set-up.ts';

  const {
    settings,
    onchange,
  }: { settings: SetUp; onchange: (changes: ChangeRoomRequest) => void } = $props();

  const { mazes, fromLevel, toLevel } = $derived(settings);
  const previews: Partial<Record<string, Promise<Puzzle>>> = {};
  let typed = $state('');
  let fault = $state('');

  const previewOf = (link: string): Promise<Puzzle> =>
    (previews[link] ??= openLink(link, { limits: API_LIMITS, seed: 'preview' }).then(
      ({ puzzle }) => puzzle,
    ));

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const link = typed.trim();
    fault = await previewOf(link).then(
      () => '',
      (error: unknown) => `This link can't be raced. ${messageOf(error)}`,
    );
    if (fault || link !== typed.trim()) return;
    typed = '';
    onchange({ mazes: [...(mazes ?? []), link] });
  }
</script>

<div class="list">
  {#if mazes}
    <ol>
      {#each mazes as link, index (`${index}/${link}`)}
        <li>
          <div class="preview">
            {#await previewOf(link) then puzzle}
              <WalkPicture {puzzle} label="Maze {index + 1}" />
            {:catch error}
              <small class="fault">A room can't take this maze. {messageOf(error)}</small>
            {/await}
          </div>
          <button
            class="button quiet"
            aria-label="Swap maze {index + 1}"
            onclick={() => onchange({ mazes: mazes.with(index, swapped(link)) })}
          >
            Swap
          </button>
          <button
            class="button quiet"
            aria-label="Remove maze {index + 1}"
            disabled={mazes.length === 1}
            onclick={() => onchange({ mazes: mazes.toSpliced(index, 1) })}
          >
            ×
          </button>
        </li>
      {/each}
    </ol>
    <p class="muted">
      Each round gets new mazes like these. One whose link has a seed stays as it is.
    </p>
    {#if mazes.length < MAX_MAZES}
      <form onsubmit={add}>
        <input
          type="text"
          inputmode="url"
          required
          aria-label="A maze's link"
          placeholder="Paste a maze's link"
          bind:value={typed}
        />
        <button class="button">Add</button>
      </form>
      {#if fault}<p class="fault" role="alert">{fault}</p>{/if}
    {/if}
    <div class="row">
      <a class="button quiet" href={WORKSHOP_PATH} target="_blank">Make your own</a>
      <button
        class="button quiet"
        onclick={() => onchange({ mazes: null, fromLevel: 1, toLevel: 5 })}
      >
        Use the ten levels
      </button>
    </div>
  {:else}
    <div class="levels">
      <NumberField
        label="From level"
        value={fromLevel}
        most={LEVEL_COUNT}
        onchange={(from) => onchange({ fromLevel: from, toLevel: Math.max(from, toLevel) })}
      />
      <NumberField
        label="To level"
        value={toLevel}
        most={LEVEL_COUNT}
        onchange={(to) => onchange({ toLevel: to, fromLevel: Math.min(to, fromLevel) })}
      />
    </div>
    <div>
      <button class="button quiet" onclick={() => onchange({ mazes: mazesFor(8, randomSeed()) })}>
        Use mixed mazes
      </button>
    </div>
  {/if}
</div>

<style>
  .list,
  ol,
  li,
  form,
  .levels {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  .list {
    margin-bottom: 0.5rem;
  }
  ol {
    grid-template-columns: repeat(auto-fill, minmax(6.5rem, 1fr));
    margin: 0;
    padding: 0;
  }
  li,
  form {
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.2rem;
  }
  li .button {
    min-width: 2.75rem;
    padding-inline: 0.3rem;
  }
  .preview {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    grid-column: 1 / -1;
    aspect-ratio: 1;
  }
  .levels {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
</style>
