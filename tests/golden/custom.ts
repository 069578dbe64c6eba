/**
 * What options and a seed give, for good: links and printed sheets depend on it. Never update
 * these. Each hash is the start of the SHA-256 of the text of all the cases.
 */
const CASES = [
  { seed: 'abc' },
  { seed: '0', width: 5, height: 5 },
  { seed: 'Zoë 🧭 迷路', width: 20, height: 14, doors: 3 },
  { seed: 'loops', width: 66, height: 37, doors: 7, loops: 35 },
  { seed: 'wide', width: 201, height: 130, loops: 100 },
  { seed: 'doors', width: 141, height: 141, doors: 2 },
];

/** Each case, and each again with the longest route that the search can find for it. */
export function goldenText({ generateSchema, formatSchema }, { algorithm, shape }) {
  return CASES.flatMap((some) => {
    const options = { ...some, algorithm, shape };
    let minSteps;
    try {
      generateSchema({ ...options, minSteps: 99_999 });
    } catch (error) {
      minSteps = error.most;
    }
    return [options, { ...options, minSteps }].map((all) => formatSchema(generateSchema(all)));
  }).join('');
}

export const GOLDEN_CUSTOM = [
  { algorithm: 'backtracker', shape: 'rectangle', hash: '1e69298e967b9e78' },
  { algorithm: 'prim', shape: 'rectangle', hash: '4d247b6aa5fed0c4' },
  { algorithm: 'kruskal', shape: 'rectangle', hash: '2a13710e6c2fd579' },
  { algorithm: 'wilson', shape: 'rectangle', hash: 'df1d2db064b597b0' },
  { algorithm: 'eller', shape: 'rectangle', hash: '787e518fed7cbf0e' },
  { algorithm: 'hunt-and-kill', shape: 'rectangle', hash: 'd26f2e89ab2e83a0' },
  { algorithm: 'division', shape: 'rectangle', hash: '939f53e47a78659f' },
  { algorithm: 'sidewinder', shape: 'rectangle', hash: 'c71c7ba918c5cdd2' },
  { algorithm: 'binary-tree', shape: 'rectangle', hash: 'f0c834e05f3c8894' },
  { algorithm: 'backtracker', shape: 'circle', hash: '4c1a7c40d79174cb' },
  { algorithm: 'prim', shape: 'circle', hash: '83d77f065e9bb3df' },
  { algorithm: 'kruskal', shape: 'circle', hash: '86bef8a86e9f909e' },
  { algorithm: 'wilson', shape: 'circle', hash: 'ec19c40eedda57e3' },
  { algorithm: 'hunt-and-kill', shape: 'circle', hash: '2032575b25bd6a6d' },
  { algorithm: 'backtracker', shape: 'diamond', hash: '0969094eb3162aa1' },
  { algorithm: 'prim', shape: 'diamond', hash: 'd921e5a34cac87e8' },
  { algorithm: 'kruskal', shape: 'diamond', hash: '10645a7574b3d1b2' },
  { algorithm: 'wilson', shape: 'diamond', hash: 'f158a945f5868c25' },
  { algorithm: 'hunt-and-kill', shape: 'diamond', hash: 'f1292dafa68c828c' },
  { algorithm: 'backtracker', shape: 'heart', hash: 'b1eb56462134444e' },
  { algorithm: 'prim', shape: 'heart', hash: '2aab2277e01c5ec6' },
  { algorithm: 'kruskal', shape: 'heart', hash: '99191382fd02a3bd' },
  { algorithm: 'wilson', shape: 'heart', hash: 'e8779e67c03325af' },
  { algorithm: 'hunt-and-kill', shape: 'heart', hash: '91c721552c0e712b' },
];
