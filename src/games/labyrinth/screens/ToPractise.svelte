<!-- After a maze that asks questions: what was missed, and a maze of just that. -->
<script lang="ts">
  import { randomSeed } from '#client/random-text.ts';
  import { mistakesOn } from '#engine/play/mistakes.ts';
  import type { Puzzle } from '#engine/play/puzzle.ts';
  import { routeOf } from '#engine/play/route.ts';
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

  const route = $derived(routeOf(puzzle, result.trail));
  const mistakes = $derived(mistakesOn(puzzle, route));
  const questions = $derived([...new Set(mistakes.map(({ question }) => question))]);
  const recipe = $derived(practiceRecipe(puzzle, route, randomSeed()));
</script>

{#if recipe}
  <section aria-label="To practise">
    <h3 class="label">To practise</h3>
    <ul>
      {#each questions as question (question)}
        {const missed = $derived(mistakes.filter((mistake) => mistake.question === question))}
        {const given = $derived([...new Set(missed.map(({ given }) => given))].join(', '))}
        <li>
          <bdi>{question}</bdi>:
          {#if missed[0].answer === undefined}
            these do not fit: <strong><bdi>{given}</bdi></strong>
          {:else}
            <strong><bdi>{missed[0].answer}</bdi></strong>
            <span class="muted">(you chose <bdi>{given}</bdi>)</span>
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
  h3 {
    font-family: inherit;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
