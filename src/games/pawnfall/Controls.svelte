<script lang="ts">
  import { SPEEDS } from '#engine/pawnfall/fall.ts';
  import type { Session } from './session.svelte.ts';
  import WindDial from './WindDial.svelte';

  const { session, onreserve }: { session: Session; onreserve: () => void } = $props();
  const { game, isCleared, hint } = $derived(session);
</script>

<fieldset class="controls" aria-label="Controls" disabled={!game}>
  <div class="wind"><span class="label" aria-hidden="true">Wind</span><WindDial {session} /></div>
  <div class="tools">
    <fieldset class="speeds" aria-label="Wind speed">
      {#each SPEEDS as speed (speed)}
        <label class="button quiet">
          <input
            type="radio"
            name="speed"
            checked={session.wind.speed === speed}
            onchange={() => session.aim({ speed })}
          />
          <span>{speed} <small>m/s</small></span>
        </label>
      {/each}
    </fieldset>
    <div>
      <button class="button quiet reserve" disabled={isCleared} onclick={onreserve}>Reserve</button>
      <label class="preview">
        <input
          type="checkbox"
          checked={session.showsPreview}
          onchange={() => session.togglePreview()}
        /> Preview
      </label>
    </div>
    <div>
      <button
        class="button quiet"
        data-repeats
        disabled={!game?.history.done.length}
        onclick={() => session.undo()}
      >
        Undo
      </button>
      <button
        class="button quiet"
        data-repeats
        disabled={!game?.history.undone.length}
        onclick={() => session.redo()}
      >
        Redo
      </button>
      <button class="button quiet" disabled={isCleared} onclick={() => session.askForHint()}>
        {hint ? 'Play hint' : 'Hint'}
      </button>
    </div>
  </div>
</fieldset>

<style>
  .controls {
    display: flex;
    flex-direction: var(--controls-direction);
    align-items: center;
    gap: 0.75rem;
  }
  .wind {
    position: relative;
  }
  .label {
    position: absolute;
    top: -0.2rem;
    left: -0.5rem;
  }
  .tools {
    display: grid;
    flex: 1;
    gap: 0.4rem;
    width: 100%;
  }
  .tools > * {
    display: flex;
    gap: 0.3rem;
  }
  .button {
    position: relative;
    flex: 1;
    padding: 0 0.2rem;
    font-size: 0.92rem;
    line-height: 1;
  }
  .reserve {
    display: var(--reserve-button-display);
  }
  .preview {
    display: flex;
    flex: 1;
    align-items: center;
    justify-content: center;
    gap: 0.35rem;
    min-height: 2.25rem;
    font-size: 0.92rem;
    font-weight: 650;
    cursor: pointer;
  }
  .speeds input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    cursor: pointer;
    opacity: 0;
  }
  small {
    font-weight: 450;
  }
  .button:has(:checked) {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }
  .button:has(:focus-visible) {
    outline: 3px solid var(--ink);
    outline-offset: 2px;
  }
  @media (forced-colors: active) {
    .button:has(:checked) {
      border-width: 4px;
    }
  }
</style>
