<script lang="ts">
  import { asksForNoClock } from '#formats/no-clock.ts';
  import { formatClock, formatNumber } from '#formats/words.ts';
  import { totalsOf } from '#engine/play/result.ts';
  import type { Kind } from '../kinds/kind.ts';
  import Dials from '../board/Dials.svelte';
  import { latestSchema, type Game } from '../session/game.ts';

  interface Props {
    game: Game;
    kind: Kind;
    steps: number;
    seconds: number;
    /** Absent where there is no limit. */
    secondsLeft?: number;
  }

  const { game, kind, steps, seconds, secondsLeft }: Props = $props();

  const schema = $derived(latestSchema(game));
  const which = $derived(
    kind.lastLevel
      ? { id: 'level', value: String(game.level), suffix: `/${kind.lastLevel}` }
      : { id: 'best', value: schema ? formatNumber(schema.bestSteps) : '' },
  );
  const clock = $derived({
    id: 'clock',
    label: game.timed ? 'Time left' : 'Time',
    value: formatClock(secondsLeft ?? seconds),
  });
  const points = $derived(formatNumber(totalsOf(game.results).points));
</script>

<Dials
  dials={[
    { label: kind.label, ...which },
    ...(game.timed || !asksForNoClock(location.search) ? [clock] : []),
    { id: 'steps', label: 'Steps', value: formatNumber(steps) },
    { id: 'points', label: 'Points', value: points },
  ]}
  time={secondsLeft === undefined ? undefined : { secondsUsed: seconds, secondsLeft }}
/>
