import { connect } from './db/d1.ts';
import { sweepRooms } from './rooms/service.ts';
import { cleanUp } from './runs/clean-up.ts';

export async function scheduled({ scheduledTime }: ScheduledController, env: Env): Promise<void> {
  const [deletedRuns, checkedRooms] = await Promise.all([
    cleanUp(connect(env.DB), scheduledTime),
    sweepRooms(env, scheduledTime),
  ]);
  console.log(JSON.stringify({ event: 'clean_up', deletedRuns, checkedRooms }));
}
