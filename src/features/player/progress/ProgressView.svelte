<script lang="ts">
  import { LABYRINTH_PATH } from '#client/addresses.ts';
  import { DETAILED_GAMES } from '#games/labyrinth/session/game-log.ts';
  import { formatCount, formatNumber } from '#formats/words.ts';
  import Badges from './Badges.svelte';
  import { BADGES } from './badges.ts';
  import { utcDate } from '#formats/calendar.ts';
  import DailyCalendar from '#games/labyrinth/daily/Calendar.svelte';
  import DailyFigures from '#games/labyrinth/daily/Figures.svelte';
  import Empty from './Empty.svelte';
  import ExpeditionStars from './ExpeditionStars.svelte';
  import { figuresByLevel, bestRanked, MAP_STAR_COUNT, mapStars, sum } from './figures.ts';
  import LevelBars from './LevelBars.svelte';
  import PointsPlot from './PointsPlot.svelte';
  import { savedProgress } from './progress.ts';

  const today = utcDate(Date.now());
  const progress = $derived(savedProgress());
  const { games, stages, sprint } = $derived(progress);
  const levels = $derived(figuresByLevel(games));
  const stars = $derived(sum(mapStars(stages)));
  const earned = $derived(BADGES.filter(({ count, goal }) => count(progress) >= goal));
  const totals = $derived({
    Games: formatNumber(games.length),
    'Best ranked': formatNumber(bestRanked(games)),
    Stars: `${stars}/${MAP_STAR_COUNT}`,
    Badges: `${earned.length}/${BADGES.length}`,
  });
</script>

<dl data-testid="totals">
  {#each Object.entries(totals) as [name, text] (name)}
    <div>
      <dt class="label">{name}</dt>
      <dd>{text}</dd>
    </div>
  {/each}
</dl>

<section>
  <h2>Points over time</h2>
  {#if games.length > 0}
    <PointsPlot {games} />
  {:else}
    <Empty href="{LABYRINTH_PATH}?play" action="Play a game">
      Each game of the labyrinth leaves a mark here, so you can watch your points climb.
    </Empty>
  {/if}
</section>

<section>
  <h2>Level by level</h2>
  {#if levels.some(({ pace }) => pace !== undefined)}
    <div class="pair">
      <LevelBars
        title="Accuracy"
        unit="% of a best route"
        values={levels.map(({ accuracy }) => accuracy)}
        format={(percent) => String(Math.floor(percent))}
        top={100}
      />
      <div class="pace">
        <LevelBars
          title="Pace"
          unit="steps a second"
          values={levels.map(({ pace }) => pace)}
          format={(pace) => pace.toFixed(pace < 10 ? 1 : 0)}
        />
      </div>
    </div>
    <p class="muted">
      Over the levels that you solved without help{games.length > DETAILED_GAMES
        ? `, in your last ${DETAILED_GAMES} games`
        : ''}. At 100 no step was wasted.
    </p>
  {:else}
    <Empty href="{LABYRINTH_PATH}?practice" action="Practise a level">
      Solve a level without help to see how straight and how fast you walk it.
    </Empty>
  {/if}
</section>

<div class="pair tall">
  <section>
    <h2>Dailies</h2>
    <DailyCalendar {today} />
    <DailyFigures {today} />
  </section>
  <section>
    <h2>Expedition</h2>
    <ExpeditionStars {stages} />
    <p class="muted">
      {#if stars === 0}Each stage has three stars to earn.{/if}
      <a href="{LABYRINTH_PATH}expedition/">{stars === 0 ? 'Set out' : 'Open the map'}</a><br />
      {#if sprint}Your best Sprint is {formatCount(sprint.mazes, 'maze')}.{/if}
      <a href="{LABYRINTH_PATH}sprint/">{sprint ? 'Beat it' : 'Try a Sprint'}</a>
    </p>
  </section>
</div>

<section>
  <h2>Badges</h2>
  <Badges {progress} />
</section>

<style>
  dl {
    display: flex;
    justify-content: space-between;
    padding-block: 0.75rem;
    border-block: 1px solid var(--rule);
    text-align: center;
  }
  dl div {
    flex: auto;
  }
  dd {
    font-size: clamp(1.35rem, 1rem + 1.5vw, 2rem);
    font-weight: 700;
    line-height: 1.1;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 1rem;
  }
  .tall {
    row-gap: 2.5rem;
  }
  /* Side by side, the two cards are equally tall. */
  .tall section {
    grid-row: span 3;
    /* stylelint-disable-next-line plugin/no-unsupported-browser-features -- Only the heights differ. */
    grid-template-rows: subgrid;
  }
  .pace {
    --bar: var(--good);
  }
</style>
