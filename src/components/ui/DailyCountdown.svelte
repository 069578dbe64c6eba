<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { readDaily } from '#client/api.ts';
  import { formatClock } from '#formats/words.ts';

  /** `ready` is shown once the daily after `date` has begun. */
  const { date, ready }: { date: string; ready: Snippet } = $props();

  let secondsLeft = $state<number>();
  let endsAt: number | undefined;

  function tick(): void {
    if (endsAt !== undefined) secondsLeft = Math.ceil((endsAt - performance.now()) / 1000);
  }

  // The device's own date may be wrong, and its timers stand still while it sleeps.
  async function askServer(): Promise<void> {
    const today = await readDaily().catch(() => undefined);
    if (today) endsAt = performance.now() + (today.date === date ? today.nextInMs : 0);
    tick();
  }

  onMount(() => {
    void askServer();
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || askServer()} />

{#if secondsLeft !== undefined && secondsLeft <= 0}
  {@render ready()}
{:else if secondsLeft !== undefined}
  <span>
    The next in
    <strong role="timer">
      {Math.floor(secondsLeft / 3600)}:{formatClock(secondsLeft % 3600).padStart(5, '0')}
    </strong>
  </span>
{/if}
