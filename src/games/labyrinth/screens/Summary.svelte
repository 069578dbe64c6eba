<script lang="ts">
  import { formatCount, formatDate, formatDuration } from '../../../formats/words.ts';
  import SchemaPicture from '../../../components/maze/SchemaPicture.svelte';
  import { trailOf } from '../../../engine/labyrinth/moves.ts';
  import { totalsOf } from '../../../engine/labyrinth/result.ts';
  import { fromSchemaObject } from '../../../engine/labyrinth/schema-object.ts';
  import DailyCard from './DailyCard.svelte';
  import { canGoOn, nextLevel, unsavedPoints, type Game } from '../state/game.ts';
  import { runKeyOf } from '../state/ranked.ts';
  import RecordForm from './RecordForm.svelte';
  import ResultCard from './ResultCard.svelte';
  import ResultTable from './ResultTable.svelte';
  import type { Session } from '../state/session.svelte.ts';
  import Standing from './Standing.svelte';

  const { session, game, onpractice }: { session: Session; game: Game; onpractice: () => void } =
    $props();

  const TITLES = {
    ranked: 'Game over',
    unranked: 'Unranked game over',
    practice: 'Practice over',
    open: 'Game over',
  };
  const title = $derived.by(() => {
    if (game.ghost) return 'Race over';
    return game.daily?.date ? `The Daily of ${formatDate(game.daily.date)}` : TITLES[game.mode];
  });
  const totals = $derived(totalsOf(game.results));
  const rivalResults = $derived(
    game.results.flatMap(({ level }) => game.ghost?.results[level - 1] ?? []),
  );
  const run = $derived(runKeyOf(game));
  let selected = $derived(game.results.at(-1));
  const schema = $derived(selected && fromSchemaObject(selected.schema));
  const trail = $derived(selected ? trailOf(selected.schema.start, selected.trail) : []);
</script>

<div class="page summary settling">
  <div class="verdict">
    <div>
      <p class="label">{title}</p>
      <h1 tabindex="-1" {@attach (heading) => heading.focus({ preventScroll: true })}>
        {formatCount(totals.points, 'point')}
      </h1>
      <p class="lead">
        {formatCount(totals.levels, 'level')} solved, in {formatDuration(totals.elapsedMs)} of play
      </p>
    </div>
    {#if game.ghost}
      <p>
        <bdi>{game.ghost.name}</bdi> scored
        {formatCount(totalsOf(rivalResults).points, 'point')}
        on these levels. <a href="/runs/{game.ghost.id}">Watch the replay</a>
      </p>
    {:else if game.record}
      <Standing record={game.record} dailyDate={game.daily?.date} />
    {:else if run && unsavedPoints(game) > 0}
      {#if game.daily?.isFirstAttempt === false}
        <p>Only your first attempt of the day is ranked, so this one enters no board.</p>
      {:else if game.mode === 'unranked'}
        <p>
          A record counts the {formatCount(unsavedPoints(game), 'point')} that the server checked.
        </p>
      {/if}
      <RecordForm {run} onrecorded={(record) => session.noteRecord(record)} />
    {:else if game.mode === 'ranked'}
      <p>A record needs at least one point.</p>
    {/if}
    {#if canGoOn(game)}
      <p class="row">
        <button class="button" onclick={() => session.nextLevel()}>Play on</button>
        <span class="muted">Level {nextLevel(game).level} is still to come.</span>
      </p>
    {/if}
    {#if game.daily?.date}
      {#key game.record}<DailyCard
          {game}
          date={game.daily.date}
          onplay={() => session.newDaily()}
        />{/key}
    {/if}
    <div class="row">
      <button
        class={['button', { primary: unsavedPoints(game) === 0 }]}
        onclick={() => session.newGame()}
      >
        New game
      </button>
      {#if !game.daily}<button class="button" onclick={() => session.daily()}>Daily</button>{/if}
      <button class="button" onclick={onpractice}>Practice</button>
    </div>
  </div>
  {#if selected && schema}
    <div class="table">
      <ResultTable results={game.results} {selected} onselect={(result) => (selected = result)} />
    </div>
    <div class="review">
      <div class="card picture">
        <SchemaPicture
          {schema}
          {trail}
          pawn={trail.at(-1)}
          route={trailOf(schema.start, selected.solution)}
          label="The maze of level {selected.level}, with your trail and the best route"
        />
      </div>
      <ResultCard result={selected} />
    </div>
  {/if}
</div>

<style>
  .summary,
  .verdict,
  .review {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1rem;
  }
  .summary {
    gap: 1.5rem 4rem;
    padding-top: clamp(1rem, 2.5vw, 2rem);
  }
  .picture {
    aspect-ratio: 1;
    padding: 1%;
  }
  @media (width >= 56rem) {
    .summary {
      grid-template: 'verdict review' auto 'table review' 1fr / 1fr 1.1fr;
    }
    .review {
      grid-area: review;
    }
    .table {
      grid-area: table;
    }
  }
</style>
