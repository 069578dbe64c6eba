import { execFileSync } from 'node:child_process';

/** Every living process, as `[id, parent]`. */
export function processes() {
  const lines = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n');
  return lines
    .filter((line) => !line.includes('Z'))
    .map((line) => line.trim().split(/\s+/, 2).map(Number));
}

export function familyOf(id, all = processes()) {
  return [
    id,
    ...all.filter(([, parent]) => parent === id).flatMap(([child]) => familyOf(child, all)),
  ];
}

/** Ends a process and all that it started at one stroke, as a power cut would. */
export function killFamily(id) {
  execFileSync('kill', ['-KILL', ...familyOf(id).reverse().map(String)]);
}
