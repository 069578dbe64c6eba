/**
 * What a size and a seed give, for good: links and personal bests depend on it. Never update these.
 * The hashes are of the squares joined by commas, and of the search's throws as JSON.
 */
export const GOLDEN_LAYOUTS = [
  { size: 11, seed: 'abc', par: 12, board: '2e8be8546fa413d7', throws: '22d67a4073cc2696' },
  { size: 15, seed: 'Zoë 🧭 迷路', par: 14, board: 'be9f4d3481f0a4ce', throws: 'c5c86221a4da40c3' },
  {
    size: 32,
    seed: 'daily-2026-03-14',
    par: 26,
    board: 'a25dd8426bbeb0aa',
    throws: '4b838ebbcd3dae34',
  },
  { size: 64, seed: 'abc', par: 36, board: 'fec5801366eb5cdc', throws: '96972c2be7a7b94d' },
];
