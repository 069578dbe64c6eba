/** The `.ber` maps of 42's so_long: 1 and 0, P to E, with C to collect and other letters for foes. */
import type { HeaderFamily } from '../family.ts';
import { hasLegend } from '../legend.ts';
import { isFilled, sampleOf } from '../lines.ts';
import { readSymbols } from './legend.ts';

const LEGEND = { wall: '1', startMark: 'Pp', doorMark: 'Ee' };

export const soLong: HeaderFamily = {
  label: 'a so_long map',
  knowsWalls: true,
  readFile(file) {
    const filled = file.lines().filter(isFilled);
    const rows = filled.filter((line) => /^1[01a-z]+$/i.test(sampleOf(line)));
    const hasPlayer = rows.some(({ text }) => /p/i.test(text));
    if (hasLegend(file.options) || !hasPlayer || rows.length < filled.length / 2) return undefined;
    const raw = readSymbols({ ...file, options: LEGEND });
    return { ...raw, warnings: raw.warnings.filter(({ code }) => code !== 'unused_symbol') };
  },
};
