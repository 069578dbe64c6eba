import { clamp } from '#client/clamp.ts';
import { prefersReducedMotion } from 'svelte/motion';
import type { Outcome } from '#engine/pawnfall/chessboard.ts';
import { fallSecondsOf } from '#engine/pawnfall/fall.ts';

const RISE_MS = 200;
const SETTLE_MS = 320;
/** The longest fall, of 29 seconds, is shown in 1.1, so that a whole throw stays under two. */
const fallMsOf = (seconds: number): number => 380 + 25 * seconds;

/** The animation of a throw. The game has already moved on, so cutting it short loses nothing. */
export class Flight {
  outcome = $state.raw<Outcome>();
  /** The latest throw that was animated. It stays when the animation ends. */
  latest = $state.raw<Outcome>();
  #elapsedMs = $state(0);
  #frame = 0;

  readonly #fallSeconds = $derived(this.outcome ? fallSecondsOf(this.outcome.drop.pawn) : 0);
  readonly #fallMs = $derived(fallMsOf(this.#fallSeconds));
  /** How far each phase has got, from 0 to 1. */
  readonly risen = $derived(this.#share(0, RISE_MS));
  readonly fallen = $derived(this.#share(RISE_MS, this.#fallMs));
  readonly settled = $derived(this.#share(RISE_MS + this.#fallMs, SETTLE_MS));
  /** The pawn's own time since it was let go. */
  readonly seconds = $derived(this.fallen * this.#fallSeconds);
  readonly isInAir = $derived(this.outcome !== undefined && this.fallen < 1);

  show(outcome: Outcome): void {
    this.stop();
    if (prefersReducedMotion.current) return;
    this.outcome = this.latest = outcome;
    this.#elapsedMs = 0;
    const start = performance.now();
    const step = (): void => {
      this.#elapsedMs = performance.now() - start;
      if (this.settled < 1) this.#frame = requestAnimationFrame(step);
      else this.stop();
    };
    step();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.outcome = undefined;
  }

  #share(fromMs: number, lengthMs: number): number {
    return clamp((this.#elapsedMs - fromMs) / lengthMs, 0, 1);
  }
}
