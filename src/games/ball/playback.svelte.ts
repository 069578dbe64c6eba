import { prefersReducedMotion } from 'svelte/motion';

/** The ball's clock. It follows real time and not frames. */
export class Playback {
  seconds = $state(0);
  length = $state(0);
  rate = $state(1);
  isPlaying = $state(false);
  #frame = 0;

  /** Where motion is unwelcome the finished plot is shown, and it plays only when asked to. */
  begin(length: number): void {
    this.length = length;
    this.seek(length);
    if (!prefersReducedMotion.current) this.play();
  }

  play(): void {
    this.seek(this.seconds < this.length ? this.seconds : 0);
    this.isPlaying = true;
    let last = performance.now();
    const step = (): void => {
      const now = performance.now();
      this.seconds = Math.min(this.length, this.seconds + (this.rate * (now - last)) / 1000);
      last = now;
      if (this.seconds < this.length) this.#frame = requestAnimationFrame(step);
      else this.pause();
    };
    step();
  }

  pause(): void {
    cancelAnimationFrame(this.#frame);
    this.isPlaying = false;
  }

  seek(seconds: number): void {
    this.pause();
    this.seconds = seconds;
  }
}
