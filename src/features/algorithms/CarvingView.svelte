<script lang="ts">
  import { formatCount } from '#formats/words.ts';
  import { carvingStill, type CarvingRecording } from './recordings/carving.ts';
  import { GENERATOR_LESSONS } from './lessons.ts';
  import { SPEEDS, type Playback } from './playback.svelte.ts';
  import Rules from './Rules.svelte';
  import type { GeneratorName } from './settings.ts';
  import Stage from './Stage.svelte';
  import Tally, { type Count } from './Tally.svelte';
  import Transport from './Transport.svelte';

  interface Props {
    recording: CarvingRecording;
    algorithm: GeneratorName;
    playback: Playback;
  }

  const { recording, algorithm, playback }: Props = $props();
  const { maze, isBuilt } = $derived(recording);
  const { step, isPlaying } = $derived(playback);
  const lesson = $derived(GENERATOR_LESSONS[algorithm]);
  const still = $derived(carvingStill(recording, step, lesson.showsPieces));

  const counts = $derived.by(() => {
    const { carved, pieces, frame, isDone } = still;
    const rock = maze.count - carved;
    const counts: Count[] = isBuilt
      ? [{ label: 'Cells', value: maze.count }]
      : [
          { label: 'Carved', value: carved },
          { label: 'Rock', value: rock, key: 'rock' },
        ];
    if (lesson.showsPieces) counts.push({ label: 'Carved pieces', value: pieces - rock });
    if (lesson.frontier) {
      const value = isDone ? 0 : frame.waiting.length;
      counts.push({ label: lesson.frontier, value, key: 'frontier' });
    }
    return counts;
  });

  const caption = $derived.by(() => {
    if (still.isDone) return `Done. The best route takes ${formatCount(maze.bestSteps, 'step')}.`;
    if (isPlaying && playback.speed > SPEEDS.Slow) return 'Pause or slow down to read each step.';
    return {
      start: isBuilt ? 'One empty room.' : 'Solid rock, with every wall standing.',
      seed: 'Picks a first cell.',
      change: lesson.change,
      look: lesson.look,
      loop: 'Opens a dead end, which makes a loop.',
    }[still.frame.kind];
  });
</script>

<div class="view">
  <div class="card">
    <Stage
      {maze}
      {still}
      hasEnds={still.isDone}
      label="{lesson.title} carving a maze, at step {step}"
    />
    <Transport {playback} />
  </div>
  <div class="notes">
    <p class="caption" aria-live={isPlaying ? 'off' : 'polite'}>{caption}</p>
    <Tally {counts} />
    <Rules {lesson} />
  </div>
</div>

<style>
  .view {
    display: grid;
    align-items: start;
    gap: 1rem 2rem;
  }
  .card {
    display: grid;
    gap: 0.5rem;
    padding: clamp(0.5rem, 2vw, 1rem);
  }
  .notes {
    display: grid;
    gap: 1rem;
  }
  .caption {
    display: flex;
    align-items: center;
    min-height: 4rem;
    padding: 0 1rem;
    border-radius: var(--radius);
    background: var(--wash);
    font-weight: 600;
  }
  .notes :global(dl) {
    padding-bottom: 1rem;
    border-bottom: 1px solid var(--rule);
  }
  @media (width >= 50rem) {
    .view {
      grid-template-columns: minmax(0, 1fr) minmax(16rem, 33%);
    }
  }
</style>
