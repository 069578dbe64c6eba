<!-- Tells by speech and sound what the scene shows. -->
<script lang="ts">
  import { shortcutOf } from '#client/input/keyboard.ts';
  import { onDestroy, untrack } from 'svelte';
  import { describeBearings, describeHint, describeWays, TRY_AGAIN } from './narration.ts';
  import type { Pilot } from './pilot.svelte.ts';
  import type { Settings } from './settings.svelte.ts';
  import { playSound, type Sound } from './sounds.ts';

  interface Props {
    pilot: Pilot;
    settings: Settings;
    /** Absent where there is no limit. */
    secondsLeft?: number;
    /** What to do, where that is more than finding a door. */
    instruction?: string;
  }

  const { pilot, settings, secondsLeft, instruction }: Props = $props();
  const { course, pawn, isPlaying } = $derived(pilot);

  /** Longer than a step of a glide, so that a glide is spoken once, where it ends. */
  const REST_MS = 100;
  const WARNING_SECONDS = 10;

  /** A new object each time, which makes a screen reader say the same words again. */
  let speech = $state.raw<{ text: string }>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function say(text: () => string): void {
    clearTimeout(timer);
    timer = setTimeout(() => (speech = isPlaying ? { text: text() } : undefined), REST_MS);
  }

  function sound(name: Sound): void {
    if (settings.current.sounds) playSound(name);
  }

  function sayWhere(): void {
    const time = secondsLeft === undefined ? '' : ` ${secondsLeft} seconds left.`;
    const task = instruction ? `${instruction} ` : '';
    say(
      () =>
        `${task}${describeBearings(course, pawn.spot)} ${describeWays(course, pawn.spot)}${time}`,
    );
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isPlaying && shortcutOf(event) === 'p' && settings.takesKey(event)) sayWhere();
  }

  let hasSpoken = false;
  $effect(() => {
    const { spot, steps } = pawn;
    untrack(() => {
      if (!hasSpoken) return sayWhere();
      if (pilot.hasSlipped) {
        sound('wall');
        return say(() => `${TRY_AGAIN} ${describeWays(course, spot)}`);
      }
      sound(course.isDoor(spot) ? 'door' : course.exitsOf(spot).length > 2 ? 'junction' : 'step');
      say(() => `${describeWays(course, spot)} Step ${steps}.`);
    });
    hasSpoken = true;
  });

  $effect(() => {
    const { steering } = pilot;
    steering.onBlocked = () => {
      sound('wall');
      say(() => `Wall. ${describeWays(course, pawn.spot)}`);
    };
    return () => (steering.onBlocked = undefined);
  });

  $effect(() => {
    const { hint } = pilot;
    if (hint) say(() => describeHint(course, hint));
  });

  onDestroy(() => clearTimeout(timer));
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
