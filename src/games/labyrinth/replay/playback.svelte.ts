import { clamp } from '#client/clamp.ts';
import { timesOf, trailOf, type Walked } from '../race/walk-code.ts';

const REST_BETWEEN_LEVELS_MS = 1200;
/** A program's level is over in a blink, so the replay is never quicker than this. */
const LEAST_MS_PER_STEP = 45;
/** Nobody wants to watch all of a long think. */
const MOST_MS_PER_STEP = 2000;
/** After a stall, such as a hidden tab, the replay goes on where it was. */
const MAX_FRAME_MS = 100;

/** Where a replay stands. */
export class Playback {
  index = $state(0);
  /** The steps shown so far, with a fraction. */
  steps = $state(0);
  isPlaying = $state(false);
  speed = $state(1);
  private restedMs = 0;
  private readonly results: readonly Walked[];

  constructor(results: readonly Walked[]) {
    this.results = results;
  }

  get result(): Walked {
    return this.results[this.index];
  }

  private get isAtEnd(): boolean {
    return this.index === this.results.length - 1 && this.steps >= trailOf(this.result).length;
  }

  /** Paused, a level is shown finished. */
  show(index: number): void {
    this.index = index;
    this.steps = this.isPlaying ? 0 : trailOf(this.result).length;
    this.restedMs = 0;
  }

  seek(steps: number): void {
    this.isPlaying = false;
    this.steps = steps;
  }

  toggle(): void {
    this.isPlaying = !this.isPlaying;
    const moves = trailOf(this.result);
    // A game that ended in mid-level has a last level with no moves to show.
    if (this.isPlaying && this.steps >= moves.length)
      this.show(this.isAtEnd && !moves ? 0 : this.index);
  }

  advance(frameMs: number): void {
    const ms = Math.min(Math.max(frameMs, 0), MAX_FRAME_MS);
    const moves = trailOf(this.result);
    if (this.steps < moves.length) {
      const [times, step] = [timesOf(this.result), Math.floor(this.steps)];
      const msPerStep = clamp(
        times[step] - (times[step - 1] ?? 0),
        LEAST_MS_PER_STEP,
        MOST_MS_PER_STEP,
      );
      this.steps = Math.min(moves.length, this.steps + (ms * this.speed) / msPerStep);
    } else if (this.isAtEnd) this.isPlaying = false;
    else if ((this.restedMs += ms) >= REST_BETWEEN_LEVELS_MS) this.show(this.index + 1);
  }
}
