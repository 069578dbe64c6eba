<!-- After a maze that asks questions: what was missed, and a maze of just that. -->
<script lang="ts">
  import { randomSeed } from '#client/random-text.ts';
  import { mistakesOn, subjectOf, type Mistake } from '#engine/play/mistakes.ts';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { withNoClock } from '#formats/no-clock.ts';
  import { practiceRecipe } from '#formats/recipes/practice.ts';
  import { playLink } from '#formats/recipes/table.ts';
  import type { PlayedLevel } from '../session/game.ts';

  interface Props {
    puzzle: Puzzle;
    result: PlayedLevel;
    /** Where the page must stay open, as in a room or another site's frame. */
    opensApart?: boolean;
  }

  const { puzzle, result, opensApart }: Props = $props();

  const mistakes = $derived(mistakesOn(puzzle, result.trail));
  /** Items that did not fit share one line. */
  const lineOf = (mistake: Mistake): string => (mistake.question ? subjectOf(mistake) : '');
  const lines = $derived([...new Set(mistakes.map(lineOf))]);
  const recipe = $derived(practiceRecipe(puzzle, result.trail, randomSeed()));
</script>

{#if recipe}
  <section aria-label="To practise">
    <h2 class="label">To practise</h2>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <ul tabindex="0">
      {#each lines as line (line)}
        {const missed = $derived(mistakes.filter((mistake) => lineOf(mistake) === line))}
        {const { question, right } = $derived(missed[0])}
        {const given = $derived([...new Set(missed.map(({ answer }) => answer))].join(', '))}
        <li>
          {#if question}
            <bdi>{question}</bdi>: <strong><bdi>{right}</bdi></strong>
            <span class="muted">(you chose <bdi>{given}</bdi>)</span>
          {:else}
            These do not fit: <strong><bdi>{given}</bdi></strong>
          {/if}
        </li>
      {/each}
    </ul>
    <a
      class="button"
      href={withNoClock(playLink(recipe))}
      target={opensApart ? '_blank' : undefined}
    >
      Practise just these
    </a>
  </section>
{:else if result.outcome === 'solved' && mistakes.length === 0}
  <p>No mistakes.</p>
{/if}

<style>
  section {
    display: grid;
    gap: 0.3rem;
  }
  h2 {
    font-family: inherit;
  }
  /* A long list scrolls, so that the buttons below it stay on a phone's screen. */
  ul {
    max-height: max(4.5rem, 100vh - 35rem);
    overflow-y: auto;
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
