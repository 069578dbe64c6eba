import { connect } from './db/d1.ts';
import { cleanUp } from './runs/clean-up.ts';

export async function scheduled({ scheduledTime }: ScheduledController, env: Env): Promise<void> {
  const deletedRuns = await cleanUp(connect(env.DB), scheduledTime);
  console.log(JSON.stringify({ event: 'clean_up', deletedRuns }));
}
