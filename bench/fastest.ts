const LEAST_CALLS = 7;

/**
 * The milliseconds of the fastest call in about `budgetMs`. A call counts by the clock or by CPU
 * time, whichever is less: that leaves out other processes, and a peer's parallel garbage collector.
 */
export function fastest(work: () => unknown, budgetMs = 700): number {
  const end = performance.now() + budgetMs;
  let best = Infinity;
  for (let calls = 0; calls < LEAST_CALLS || performance.now() < end; calls++) {
    const cpu = process.cpuUsage();
    const start = performance.now();
    work();
    const clockMs = performance.now() - start;
    const { user, system } = process.cpuUsage(cpu);
    best = Math.min(best, clockMs, (user + system) / 1000 || clockMs);
  }
  return best;
}

/** The least that any job on a grid must do. */
export function fillAndScan(side: number): number {
  const tiles = new Uint8Array(side * side).fill(1);
  let sum = 0;
  for (let tile = 0; tile < tiles.length; tile++) sum += tiles[tile];
  return sum;
}
