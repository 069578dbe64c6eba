<script lang="ts">
  import { attempt } from '#client/attempt.ts';
  import { randomSeed } from '#client/random-text.ts';
  import { randomBall, readBallHeight, readBallRatio, type Ball } from '#engine/ball/bounces.ts';
  import Field from './Field.svelte';

  interface Props {
    /** Absent until the page has started. */
    ball?: Ball;
    linkFault: string;
    ondrop: (ball: Ball) => void;
  }

  const { ball, linkFault, ondrop }: Props = $props();

  // Each follows the ball, and is overwritten by typing until the next drop.
  let heightText = $derived(String(ball?.height ?? ''));
  let ratioText = $derived(String(ball?.ratio ?? ''));
  let faults = $state({ height: '', ratio: '' });

  function drop(next: Ball): void {
    faults = { height: '', ratio: '' };
    heightText = String(next.height);
    ratioText = String(next.ratio);
    ondrop(next);
  }

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const height = attempt(() => readBallHeight(heightText));
    const ratio = attempt(() => readBallRatio(ratioText));
    faults = { height: height.fault, ratio: ratio.fault };
    if (height.value && ratio.value) drop({ height: height.value, ratio: ratio.value });
  }
</script>

<form {onsubmit}>
  <fieldset disabled={!ball}>
    <Field
      label="Height (ft)"
      bind:text={heightText}
      inputmode="decimal"
      faultId={faults.height ? 'ball-fault' : undefined}
    />
    <Field
      label="Ratio"
      bind:text={ratioText}
      inputmode="decimal"
      faultId={faults.ratio ? 'ball-fault' : undefined}
    />
    <button class="button primary">Drop</button>
    <button class="button" type="button" onclick={() => drop(randomBall(randomSeed()))}>
      Random
    </button>
  </fieldset>
  <p id="ball-fault" class="fault" role="alert">
    {`${faults.height} ${faults.ratio}`.trim() || linkFault}
  </p>
</form>

<style>
  fieldset {
    display: grid;
    grid-template-columns: 1.2fr 1fr auto auto;
    align-items: end;
    gap: 0.4rem;
    max-width: 32rem;
  }
  .button {
    padding: 0 clamp(0.7rem, 2.5vw, 1.4rem);
  }
  p {
    margin-top: 0.5rem;
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
