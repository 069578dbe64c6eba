import { clamp } from '#client/clamp.ts';

/** Steps a second. */
export const SPEEDS = { Slow: 3, Steady: 15, Fast: 60, Fastest: 500 };

/** A hidden tab gets no frames, and must not leap ahead when it is shown again. */
const LONGEST_FRAME_MS = 250;

/** Moves through the steps of a recording by the clock, or by hand. */
export class Playback {
  isPlaying = $state(false);
  speed = $state(SPEEDS.Steady);
  /** While it plays, this lies between two steps. */
  private position = $state(0);
  private readonly lengthOf: () => number;

  constructor(lengthOf: () => number) {
    this.lengthOf = lengthOf;
    $effect(() => (this.isPlaying ? this.run() : undefined));
  }

  get length(): number {
    return this.lengthOf();
  }

  get step(): number {
    return Math.min(Math.floor(this.position), this.length);
  }

  get isAtEnd(): boolean {
    return this.step === this.length;
  }

  toggle(): void {
    if (this.isAtEnd) this.rewind();
    this.isPlaying = !this.isPlaying;
  }

  setSpeed(speed: number): void {
    this.speed = speed;
  }

  /** If it is playing, it plays on. */
  rewind(): void {
    this.position = 0;
  }

  pauseAt(step: number): void {
    this.isPlaying = false;
    this.position = clamp(step, 0, this.length);
  }

  /** Gives the way to stop. */
  private run(): () => void {
    let last: number | undefined;
    const onFrame = (now: number): void => {
      this.position += (this.speed * Math.min(now - (last ?? now), LONGEST_FRAME_MS)) / 1000;
      last = now;
      if (this.isAtEnd) this.pauseAt(this.length);
      else frame = requestAnimationFrame(onFrame);
    };
    let frame = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(frame);
  }
}
