import { spawnSync } from 'node:child_process';

/**
 * Makes a process write its peak memory as it ends. Linux's own figure is used, because the one in
 * `resourceUsage` starts at the parent's peak.
 */
const REPORT_PEAK = `import { readFileSync, writeSync } from 'node:fs';
  process.on('exit', () => writeSync(2, /VmHWM.*/.exec(readFileSync('/proc/self/status', 'utf8'))[0]));`;

export interface ProcessCost {
  output: string;
  /** From its start to its end. */
  seconds: number;
  megabytes: number;
}

export function measureNode(args: string[]): ProcessCost {
  const preload = `data:text/javascript,${encodeURIComponent(REPORT_PEAK)}`;
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--import', preload, ...args], {
    encoding: 'utf8',
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(stderr);
  const kibibytes = Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]);
  return { output: stdout, seconds, megabytes: Math.round((kibibytes * 1024) / 1e6) };
}
