/**
 * What a seed gives, for good: links, printed sheets and stored runs depend on it. Never update
 * these. Each is the start of the SHA-256 of the text that formatSchema writes.
 */
export const GOLDEN_LEVELS = [
  { level: 1, seed: 'abc', hash: '380cb6ac389cb542' },
  { level: 1, seed: '0', hash: 'c3ee44ff72a735cb' },
  { level: 1, seed: 'Zoë 🧭 迷路', hash: '529c425d4c6d92e1' },
  { level: 2, seed: 'abc', hash: 'e8bbf66ad3522e4c' },
  { level: 2, seed: '0', hash: '7b2ff4c6ab737ddd' },
  { level: 2, seed: 'Zoë 🧭 迷路', hash: 'd430a8518010c55e' },
  { level: 3, seed: 'abc', hash: 'd5e6cba63d007784' },
  { level: 3, seed: '0', hash: '400bc452fe8d454e' },
  { level: 3, seed: 'Zoë 🧭 迷路', hash: '42fd457ec5d81c8d' },
  { level: 4, seed: 'abc', hash: '019dab30aeeb269f' },
  { level: 4, seed: '0', hash: '952c1831130a074f' },
  { level: 4, seed: 'Zoë 🧭 迷路', hash: '5fbd809cd2ad0adb' },
  { level: 5, seed: 'abc', hash: '1f0331acc4943615' },
  { level: 5, seed: '0', hash: 'f16422c55e5b0188' },
  { level: 5, seed: 'Zoë 🧭 迷路', hash: '17ea07e67f0c7943' },
  { level: 6, seed: 'abc', hash: 'd2123dadb92a9326' },
  { level: 6, seed: '0', hash: '7c373e3565a30a23' },
  { level: 6, seed: 'Zoë 🧭 迷路', hash: '219e2aa2d4e6f053' },
  { level: 7, seed: 'abc', hash: 'a67d31b69fd67ec7' },
  { level: 7, seed: '0', hash: 'ba41289a1c2d7507' },
  { level: 7, seed: 'Zoë 🧭 迷路', hash: 'd829a8aeeac996fa' },
  { level: 8, seed: 'abc', hash: 'e83c97005d463b2f' },
  { level: 8, seed: '0', hash: '8d783767bd820105' },
  { level: 8, seed: 'Zoë 🧭 迷路', hash: 'df6f33cf25fdeab1' },
  { level: 9, seed: 'abc', hash: '85fa5f8fba033f5f' },
  { level: 9, seed: '0', hash: '4c2c050f8ed81865' },
  { level: 9, seed: 'Zoë 🧭 迷路', hash: '553efda0f4ba65f6' },
  { level: 10, seed: 'abc', hash: 'c15e6a73585700c9' },
  { level: 10, seed: '0', hash: '2c6a77d2277a1b37' },
  { level: 10, seed: 'Zoë 🧭 迷路', hash: '61fec9fd797af0bc' },
];

/** For each level, the schemas of the seeds "0" to "199" one after the other. */
export const GOLDEN_SWEEPS = [
  '12d3c06a4a7cbe9b',
  '81f29adf54eba749',
  '909b9618ad2c2a54',
  'db3ab512769722f1',
  '16cca5aecfdfbd0a',
  '5cb6f785522743b6',
  'b50880fccd567455',
  '853736b03a530d6a',
  '4510ebb210105f60',
  '32d84faa3d06b5a3',
];
