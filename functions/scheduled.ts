import { addDays, utcDate } from '#formats/calendar.ts';
import { connect } from './db/d1.ts';
import { sweepRooms } from './rooms/service.ts';
import { cleanUp } from './runs/clean-up.ts';
import { dailyMaze, mazeMakerOf } from './today/mazes.ts';

export async function scheduled({ scheduledTime }: ScheduledController, env: Env): Promise<void> {
  const [deletedRuns, checkedRooms] = await Promise.all([
    cleanUp(connect(env.DB), scheduledTime),
    sweepRooms(env, scheduledTime),
  ]);
  console.log(JSON.stringify({ event: 'clean_up', deletedRuns, checkedRooms }));

  // Ahead of time, so that nobody waits for the Daily to be made.
  const today = utcDate(scheduledTime);
  for (const date of [today, addDays(today, 1)]) {
    await dailyMaze(connect(env.DB), mazeMakerOf(env), date);
  }
}
