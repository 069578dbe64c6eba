import { stepsOf } from '#engine/play/course.ts';
import { Pilot, type Walk } from '../board/pilot.svelte.ts';
import type { Ground } from './ground.ts';
import { followWalk, keepWalk, keptWalk } from './walks.ts';

/** Saving at every step would cost frames. Leaving the page saves at once. */
const SAVED_AFTER_MS = 1000;

function cameByLink(): boolean {
  const [navigation] = performance.getEntriesByType('navigation');
  return navigation instanceof PerformanceNavigationTiming && navigation.type === 'navigate';
}

interface Options {
  /** The name under which the walk is kept on the device. With none it is not kept. */
  id?: string;
  ondoor?: (steps: number) => void;
}

/** One maze that is played alone, with no referee and no clock. */
export class Solo {
  readonly ground: Ground;
  readonly bestSteps: number;
  pilot: Pilot;
  private readonly options: Options;
  /** The walk as the device holds it. */
  private kept?: Walk;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(ground: Ground, options: Options = {}) {
    const { course } = ground;
    this.ground = ground;
    this.options = options;
    this.bestSteps = stepsOf(course, course.routeFrom(course.start));
    this.pilot = $state.raw(this.pilotFor(options.id ? keptWalk(options.id) : undefined));
    // A reload or Back shows the result again, but whoever follows a link has come to play.
    if (this.isDone && cameByLink()) this.restart();
  }

  get isDone(): boolean {
    return this.ground.course.isDoor(this.pilot.pawn.spot);
  }

  restart(): void {
    if (this.options.id) keepWalk(this.options.id, undefined);
    this.pilot = this.pilotFor(undefined);
  }

  /** Follows other tabs, and saves on leaving, until the function that it gives is called. */
  watch(): () => void {
    const { id } = this.options;
    if (!id) return () => undefined;
    const save = (): void => this.save();
    const spell = (walk?: Walk): string => JSON.stringify([walk?.history, walk?.assisted]);
    const stop = followWalk(id, (walk) => {
      if (spell(walk) !== spell(this.kept)) this.pilot = this.pilotFor(walk);
    });
    const events = ['pagehide', 'visibilitychange'];
    for (const event of events) addEventListener(event, save);
    return () => {
      save();
      stop();
      for (const event of events) removeEventListener(event, save);
    };
  }

  private pilotFor(walk: Walk | undefined): Pilot {
    this.kept = walk;
    this.cancelSave();
    return new Pilot(this.ground.course, {
      walk,
      isPlaying: () => !this.isDone,
      onwalk: () => (this.timer ??= setTimeout(() => this.save(), SAVED_AFTER_MS)),
      ondoor: () => {
        this.save();
        this.options.ondoor?.(this.pilot.pawn.steps);
      },
    });
  }

  private save(): void {
    if (!this.options.id || this.timer === undefined) return;
    const { walk } = this.pilot;
    this.cancelSave();
    keepWalk(this.options.id, walk, this.isDone);
    this.kept = walk;
  }

  private cancelSave(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
