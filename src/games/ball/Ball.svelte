<script lang="ts">
  import { onMount } from 'svelte';
  import { randomSeed } from '#client/random-text.ts';
  import { bounceTable, randomBall, type Ball } from '#engine/ball/bounces.ts';
  import { arcsOf, ballAt } from '#engine/ball/motion.ts';
  import BallForm from './BallForm.svelte';
  import BounceTable from './BounceTable.svelte';
  import Diagrams from './Diagrams.svelte';
  import { Playback } from './playback.svelte.ts';
  import { hasSettings, queryOf, readQuery, savedQuery, type DiagramSettings } from './settings.ts';
  import Stage from './Stage.svelte';

  const playback = new Playback();
  let ball = $state.raw<Ball>();
  let diagram = $state.raw<DiagramSettings>();
  let linkFault = $state('');

  const rows = $derived(ball ? bounceTable(ball.height, ball.ratio) : []);
  const arcs = $derived(arcsOf(rows));
  const current = $derived(ballAt(arcs, playback.seconds).bounces + 1);
  const query = $derived(ball && diagram && queryOf({ ball, diagram }));

  function drop(next: Ball): void {
    ball = next;
    linkFault = '';
    playback.begin(arcs[arcs.length - 1].landingSeconds);
  }

  onMount(() => {
    const text = hasSettings(location.search) ? location.search : (savedQuery.load() ?? '');
    const { settings, fault } = readQuery(text, randomBall(randomSeed()));
    diagram = settings.diagram;
    drop(settings.ball);
    if (fault) linkFault = `Part of that link was left out. ${fault}`;
  });

  // The address always restores what is on screen.
  $effect(() => {
    if (!query) return;
    history.replaceState(null, '', `?${query}`);
    savedQuery.update(() => query);
  });
</script>

<div class="ball">
  <div>
    <BallForm {ball} {linkFault} ondrop={drop} />
    <Stage {arcs} {playback} />
  </div>
  {#if diagram}
    <div class="table">
      <BounceTable {rows} {current} link="{location.origin}/ball/?{query}" />
    </div>
    <Diagrams {diagram} onchange={(changes) => (diagram = diagram && { ...diagram, ...changes })} />
  {/if}
</div>

<style>
  /* Tall from the start, so that nothing in view moves when the table arrives. */
  .ball {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2rem 3rem;
    min-height: 100vh;
  }
  @media (width >= 60rem) {
    .ball {
      grid-template: auto 1fr / minmax(0, 1fr) 22rem;
      row-gap: 2.75rem;
    }
    .table {
      grid-area: 1 / 2 / 3;
    }
    .ball > :global(section) {
      align-self: start;
    }
  }
</style>
