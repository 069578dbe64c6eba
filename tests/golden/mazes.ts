/**
 * What a maze's options and seed give, for good: links, books and stages depend on it. Never update
 * these. Each hash is the start of the SHA-256 of the JSON of its mazes. How they are drawn is not pinned.
 */
export const LUCIA =
  '75x23-p15c2132b2131c2131d24N4A4648664C5e1262P1c11m23Z21413111J161e1151N1d11Z11g11Q181o4121a21A1a24f11v11C141N1C1F14131319133K69793915331j11A161A1E131R1818271Q131av';

const TILINGS = ['square', 'hexagon', 'triangle', 'polar'];
const onEachTiling = (cases) =>
  TILINGS.flatMap((tiling) => cases.map((some) => ({ tiling, ...some })));

const VARIED = [
  { seed: 'abc' },
  { seed: 'Zoë 🧭 迷路', loops: 35, doors: 3 },
  { seed: 'inside', ends: 'inside', doors: 2, level: 9 },
];

const CASES = {
  tiling: (tiling) => [
    { tiling, seed: 'least', ...(tiling === 'polar' ? { rings: 2 } : { columns: 2, rows: 2 }) },
    { tiling, seed: 'wide', ...(tiling === 'polar' ? { rings: 33 } : { columns: 71, rows: 38 }) },
    { tiling, seed: 'tall', level: 8, aspect: 140 },
    { tiling, seed: 'name', mask: LUCIA },
    { tiling, seed: 'name', mask: LUCIA, level: 14 },
    ...Array.from({ length: 20 }, (_, index) => ({ tiling, seed: 'abc', level: index + 1 })),
  ],
  algorithm: (algorithm) =>
    [...onEachTiling(VARIED), { seed: 'abc', weave: 70, loops: 10 }].map((some) => ({
      ...some,
      algorithm,
    })),
  shape: (shape) =>
    onEachTiling([
      { shape, seed: 'abc', doors: 2 },
      { shape, seed: 'abc', level: 6 },
    ]),
};

export function goldenMazesText({ generateMaze, toMazeObject }, { option, value }) {
  const mazes = CASES[option](value).map((options) => generateMaze(options));
  return JSON.stringify(mazes.map((maze) => toMazeObject(maze, { solution: true })));
}

export const GOLDEN_MAZES = [
  { option: 'tiling', value: 'square', hash: 'f8613ee18e2b934a' },
  { option: 'tiling', value: 'hexagon', hash: 'c837bf1e3648ecf5' },
  { option: 'tiling', value: 'triangle', hash: '7a9c279d02826c0c' },
  { option: 'tiling', value: 'polar', hash: '97e2357725477575' },
  { option: 'algorithm', value: 'backtracker', hash: 'fef27cfefe782079' },
  { option: 'algorithm', value: 'prim', hash: 'db83aa2da56944de' },
  { option: 'algorithm', value: 'kruskal', hash: '1b68f1c438d46c51' },
  { option: 'algorithm', value: 'wilson', hash: 'c6a0dd4db3d98633' },
  { option: 'algorithm', value: 'hunt-and-kill', hash: 'd06d44d05c69e1a8' },
  { option: 'algorithm', value: 'growing-tree', hash: 'b4604bac3ebba9ef' },
  { option: 'algorithm', value: 'aldous-broder', hash: '80fd727256f2636a' },
  { option: 'shape', value: 'rectangle', hash: '8bf2e12513ed441a' },
  { option: 'shape', value: 'circle', hash: 'a3eef26f733c2f39' },
  { option: 'shape', value: 'diamond', hash: '4e9be2431e79d67f' },
  { option: 'shape', value: 'heart', hash: '93f5d6d34e4ec082' },
  { option: 'shape', value: 'star', hash: '2389685d1dde2c70' },
  { option: 'shape', value: 'fish', hash: '8a761df11c996729' },
  { option: 'shape', value: 'cat', hash: '5c90575104ffbec1' },
  { option: 'shape', value: 'rocket', hash: '8d63a71fce1a8240' },
  { option: 'shape', value: 'house', hash: 'ce498208c4bbc98e' },
  { option: 'shape', value: 'tree', hash: '09d478babf131cec' },
  { option: 'shape', value: 'butterfly', hash: '0513fe0b229ec76c' },
  { option: 'shape', value: 'rabbit', hash: '98bc741d69bb8413' },
  { option: 'shape', value: 'dinosaur', hash: '1dc83adc8617c476' },
  { option: 'shape', value: 'car', hash: '027554831b2e9cd7' },
  { option: 'shape', value: 'duck', hash: '61e1970e4dfbd123' },
  { option: 'shape', value: 'moon', hash: 'ec73dfc67557190f' },
];
