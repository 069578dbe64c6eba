<script lang="ts">
  import { onMount } from 'svelte';
  import { shortcutOf } from '#client/input/keyboard.ts';
  import { attempt } from '#client/attempt.ts';
  import { NUMBERS, readGuess } from '#engine/guess/rules.ts';

  interface Props {
    guesses: readonly number[];
    onguess: (value: number) => void;
    onfault: (fault: string) => void;
  }

  const { guesses, onguess, onfault }: Props = $props();
  let keys: HTMLElement;
  let field: HTMLInputElement;

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const { value, fault } = attempt(() => readGuess(field.value));
    if (value === undefined) {
      field.select();
      return onfault(`${fault} It was not counted.`);
    }
    field.value = '';
    onguess(value);
  }

  /** The P that began the round may be held down, or pressed twice. */
  function onkeydown(event: KeyboardEvent): void {
    const isPlain = !event.ctrlKey && !event.metaKey;
    if (isPlain && field.value === '' && shortcutOf(event) === 'p') event.preventDefault();
  }

  // On a phone, focusing the field would cover the game with a keyboard.
  onMount(() => {
    (matchMedia('(pointer: coarse)').matches ? keys : field).focus({ preventScroll: true });
  });
</script>

<div bind:this={keys} class="keys" role="group" aria-label="Numbers" tabindex="-1">
  {#each NUMBERS as number (number)}
    <button
      class={['button quiet', { tried: guesses.includes(number) }]}
      onclick={() => onguess(number)}
    >
      {number}
    </button>
  {/each}
</div>
<form {onsubmit}>
  <label for="guess">Your guess</label>
  <input
    bind:this={field}
    id="guess"
    type="text"
    inputmode="numeric"
    autocomplete="off"
    {onkeydown}
  />
  <button class="button">Guess</button>
</form>

<style>
  .keys {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: 0.4rem;
  }
  .keys .button {
    min-height: 3rem;
    padding: 0;
    border-color: var(--ink);
    font: 640 1.35rem var(--display);
  }
  .keys .tried {
    border: 1.5px dashed var(--muted);
    background: none;
    color: var(--muted);
  }
  form {
    display: flex;
    align-items: center;
    gap: 0.5rem;
    width: min(100%, 21rem);
    margin-inline: auto;
  }
  label {
    flex: none;
    font-weight: 600;
  }
  @media (width >= 40rem) {
    .keys {
      grid-template-columns: repeat(10, 1fr);
    }
    .keys .button {
      min-height: 3.75rem;
    }
  }
</style>
