import * as v from 'valibot';
import { clamp } from '#client/clamp.ts';
import { saved } from '#client/saved.ts';
import { addSprintScore, savedSprintBest, SprintScore } from './best.ts';
import { SPRINT_MS, sprintMaze } from '#engine/cells/sprint.ts';
import { Pilot } from '../board/pilot.svelte.ts';
import type { Ground } from '../solo/ground.ts';
import { mazeGround } from '../solo/maze-ground.ts';

const Run = v.object({
  seed: v.string(),
  /** The clock runs from here, whatever becomes of the page. */
  startedAt: v.number(),
  /** Absent until a maze is solved. */
  score: v.optional(SprintScore),
  bestBefore: v.optional(SprintScore),
  /** Those made in the maze at hand. */
  moves: v.string(),
});
export type Run = v.InferOutput<typeof Run>;

const savedRun = saved('labyrinth/sprint', Run);

/** The device's latest sprint, under way or over. All its tabs share it. */
export class Sprint {
  run = $state.raw<Run>();
  /** Absent once the time is up. */
  play = $state.raw<{ number: number; ground: Ground; pilot: Pilot }>();
  secondsLeft = $state(0);
  private timer?: ReturnType<typeof setTimeout>;
  private readonly onsolved: () => void;

  constructor(onsolved: () => void) {
    this.onsolved = onsolved;
  }

  /** Takes up the saved sprint, and follows other tabs until the function that it gives is called. */
  watch(): () => void {
    this.takeUp(savedRun.load());
    const stop = savedRun.follow((run) => this.takeUp(run));
    return () => {
      stop();
      clearTimeout(this.timer);
    };
  }

  start(seed: string): void {
    this.replace({ seed, startedAt: Date.now(), bestBefore: savedSprintBest.load(), moves: '' });
  }

  private replace(run: Run): void {
    this.takeUp(run);
    savedRun.save(run);
  }

  private takeUp(run: Run | undefined): void {
    this.run = run;
    this.play = run && msLeftOf(run) > 0 ? this.playOf(run) : undefined;
    this.tick();
  }

  private playOf(run: Run): Sprint['play'] {
    const number = (run.score?.mazes ?? 0) + 1;
    const ground = mazeGround(sprintMaze(run.seed, number));
    const pilot = new Pilot(ground.course, {
      walk: { history: { done: [run.moves], undone: [] }, assisted: false },
      isPlaying: () => msLeftOf(run) > 0,
      onwalk: ({ history }) => savedRun.save({ ...run, moves: history.done.join('') }),
      ondoor: () => {
        const score = { mazes: number, ms: SPRINT_MS - msLeftOf(run) };
        addSprintScore(score);
        this.replace({ ...run, score, moves: '' });
        this.onsolved();
      },
    });
    return { number, ground, pilot };
  }

  private tick(): void {
    clearTimeout(this.timer);
    const msLeft = this.run ? msLeftOf(this.run) : 0;
    this.secondsLeft = Math.ceil(msLeft / 1000);
    if (msLeft > 0) this.timer = setTimeout(() => this.tick(), msLeft % 1000 || 1000);
    else this.play = undefined;
  }
}

function msLeftOf({ startedAt }: Run): number {
  return clamp(startedAt + SPRINT_MS - Date.now(), 0, SPRINT_MS);
}
