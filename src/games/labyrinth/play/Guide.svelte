<!-- Tells by speech and sound what the board shows. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { isDoor } from '../../../engine/labyrinth/moves.ts';
  import type { Position, Schema } from '../../../engine/labyrinth/schema.ts';
  import { describeBearings, describeHint, describeWays, openMoves } from './narration.ts';
  import type { Pilot } from './pilot.svelte.ts';
  import type { Settings } from '../state/settings.svelte.ts';
  import { playSound, type Sound } from './sounds.ts';

  interface Props {
    schema: Schema;
    pilot: Pilot;
    settings: Settings;
    isPlaying: boolean;
    /** Absent where there is no limit. */
    secondsLeft?: number;
  }

  const { schema, pilot, settings, isPlaying, secondsLeft }: Props = $props();

  /** Longer than a step of a glide, so that a glide is spoken once, where it ends. */
  const REST_MS = 100;
  const WARNING_SECONDS = 10;

  /** A new object each time, which makes a screen reader say the same words again. */
  let speech = $state.raw<{ text: string }>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const steps = $derived(pilot.trail.length - 1);
  const pawn = (): Position => pilot.trail[pilot.trail.length - 1];

  function say(text: () => string): void {
    clearTimeout(timer);
    timer = setTimeout(() => (speech = isPlaying ? { text: text() } : undefined), REST_MS);
  }

  function sound(name: Sound): void {
    if (settings.current.sounds) playSound(name);
  }

  function sayWhere(): void {
    const time = secondsLeft === undefined ? '' : ` ${secondsLeft} seconds left.`;
    say(() => `${describeBearings(schema, pawn())} ${describeWays(schema, pawn())}${time}`);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isPlaying && event.key.toLowerCase() === 'p' && settings.takesKey(event)) sayWhere();
  }

  let heardSteps: number | undefined;
  $effect(() => {
    const isFirst = heardSteps === undefined;
    heardSteps = steps;
    untrack(() => {
      if (isFirst) return sayWhere();
      const at = pawn();
      sound(isDoor(schema, at) ? 'door' : openMoves(schema, at).length > 2 ? 'junction' : 'step');
      say(() => `${describeWays(schema, pawn())} Step ${steps}.`);
    });
  });

  $effect(() => {
    const { steering } = pilot;
    steering.onBlocked = () => {
      sound('wall');
      say(() => `Wall. ${describeWays(schema, pawn())}`);
    };
    return () => (steering.onBlocked = undefined);
  });

  $effect(() => {
    const { hint } = pilot;
    if (hint) say(() => describeHint(hint));
  });
</script>

<svelte:window {onkeydown} />

<div class="visually-hidden">
  <div aria-live="assertive" data-testid="guide">
    {#key speech}<p>{speech?.text}</p>{/key}
  </div>
  <p aria-live="polite">
    {isPlaying && secondsLeft !== undefined && secondsLeft <= WARNING_SECONDS
      ? 'Time is nearly up.'
      : ''}
  </p>
  <!-- For a screen reader on a phone. A keyboard has P, so it is no stop for Tab. -->
  {#if isPlaying}<button tabindex="-1" onclick={sayWhere}>Where am I?</button>{/if}
</div>
