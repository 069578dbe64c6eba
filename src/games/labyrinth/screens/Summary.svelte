<script lang="ts">
  import { formatCount, formatDate, formatDuration } from '../../../formats/words.ts';
  import SchemaPicture from '../../../components/maze/SchemaPicture.svelte';
  import { trailOf } from '../../../engine/labyrinth/moves.ts';
  import { totalsOf } from '../../../engine/labyrinth/result.ts';
  import { fromSchemaObject } from '../../../engine/labyrinth/schema-object.ts';
  import type { PracticeGame } from '../kinds/practice.ts';
  import { unsavedPoints, type RunGame } from '../kinds/run.ts';
  import { canGoOn, nextLevelOf } from '../state/game.ts';
  import type { Launcher } from '../state/launcher.svelte.ts';
  import DailyCard from './DailyCard.svelte';
  import ResultCard from './ResultCard.svelte';
  import ResultTable from './ResultTable.svelte';
  import RunVerdict from './RunVerdict.svelte';

  const {
    launcher,
    game,
    onpractice,
  }: { launcher: Launcher; game: RunGame | PracticeGame; onpractice: () => void } = $props();

  const TITLES = { ranked: 'Game over', unranked: 'Unranked game over', practice: 'Practice over' };
  const { session } = $derived(launcher);
  const { run, ghost } = $derived(game.mode === 'practice' ? { ghost: game.ghost } : { run: game });
  const date = $derived(run?.daily?.date);
  const title = $derived(
    ghost ? 'Race over' : date ? `The Daily of ${formatDate(date)}` : TITLES[game.mode],
  );
  const totals = $derived(totalsOf(game.results));
  const rivalResults = $derived(
    game.results.flatMap(({ level }) => ghost?.results[level - 1] ?? []),
  );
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
    {#if ghost}
      <p>
        <bdi>{ghost.name}</bdi> scored
        {formatCount(totalsOf(rivalResults).points, 'point')}
        on these levels. <a href="/runs/{ghost.id}">Watch the replay</a>
      </p>
    {:else if run}
      <RunVerdict game={run} onrecorded={(record) => launcher.noteRecord(run, record)} />
    {/if}
    {#if canGoOn(game, session.kind?.lastLevel)}
      <p class="row">
        <button class="button" onclick={() => session.nextLevel()}>Play on</button>
        <span class="muted">Level {nextLevelOf(game)} is still to come.</span>
      </p>
    {/if}
    {#if run && date}
      {#key run.record}<DailyCard game={run} {date} onplay={() => launcher.newDaily()} />{/key}
    {/if}
    <div class="row">
      <button
        class={['button', { primary: !run || unsavedPoints(run) === 0 }]}
        onclick={() => launcher.newGame()}
      >
        New game
      </button>
      {#if !run?.daily}<button class="button" onclick={() => launcher.daily()}>Daily</button>{/if}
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
