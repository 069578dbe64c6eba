<script lang="ts">
  import { formatCount } from '#formats/words.ts';
  import { randomSeed } from '#client/random-text.ts';
  import Dialog from '#components/ui/Dialog.svelte';
  import { LEVELS, levelRules } from '#engine/tiles/levels.ts';
  import { normalizeSeed, seedFault } from '#engine/seed.ts';
  import type { PracticeOptions } from '../series/practice-game.ts';
  import { personalBests } from '../session/personal-bests.ts';

  const { onstart, onclose }: { onstart: (options: PracticeOptions) => void; onclose: () => void } =
    $props();

  const id = $props.id();
  const bests = personalBests();
  let level = $state(1);
  let seed = $state('');
  let timed = $state(true);

  const { size, doors } = $derived(levelRules(level));
  const best = $derived(bests[level]);
  const fault = $derived(seed === '' ? undefined : seedFault(seed));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    if (fault) return;
    onclose();
    onstart({ level, seed: normalizeSeed(seed || randomSeed()), timed });
  }
</script>

<Dialog title="Practice" {onclose}>
  <form {onsubmit}>
    <fieldset>
      <legend class="label">Start at level</legend>
      <div class="levels">
        {#each LEVELS as rules (rules.level)}
          <label class="button quiet">
            <input type="radio" name="level" value={rules.level} bind:group={level} />
            {rules.level}
          </label>
        {/each}
      </div>
      <p class="muted">
        {size} × {size} tiles, {doors} doors.
        {#if best}Your best: {formatCount(best, 'point')}.{/if}
        <br />
        Start at 1 to play all ten{bests.all ? ` (best: ${formatCount(bests.all, 'point')})` : ''}.
      </p>
    </fieldset>
    <div>
      <label class="label" for={id}>Seed</label>
      <input
        {id}
        type="text"
        placeholder="Random"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        aria-invalid={Boolean(fault)}
        aria-describedby="{id}-note"
        bind:value={seed}
      />
      <p id="{id}-note" class={fault ? 'fault' : 'muted'}>
        {fault ?? 'Any text. The same seed gives the same mazes.'}
      </p>
    </div>
    <label class="row"><input type="checkbox" bind:checked={timed} /> Time limit</label>
    <button class="button primary">Start</button>
  </form>
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.9rem;
  }
  legend {
    padding: 0;
  }
  p {
    margin-top: 0.3rem;
    font-size: 0.95rem;
  }
  .levels {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.4rem;
  }
  .levels label {
    position: relative;
    padding: 0;
  }
  .levels input {
    position: absolute;
    inset: 0;
    margin: 0;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .levels label:has(:checked) {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }
  @media (forced-colors: active) {
    .levels label:has(:checked) {
      border-width: 5px;
    }
  }
</style>
