/**
 * What a learning maze's options and seed give, for good. Never update these. Each hash is the start
 * of the SHA-256 of its mazes' cells, texts and routes. Titles and drawings are not pinned.
 */
const QUESTIONS = Array.from({ length: 30 }, (_, nth) => `${nth}²\t${nth * nth}\t${2 * nth + 5}`);
const ITEMS = (first) => Array.from({ length: 12 }, (_, nth) => `${first}${nth}`).join('\n');

/** Each topic at its defaults, and then with other settings. */
const SETTINGS = {
  'trail multiples': [{}, { of: 7, max: 140 }],
  'trail even': [{}, { max: 1000 }],
  'trail odd': [{}, { max: 10 }],
  'trail primes': [{}, { max: 30 }],
  'trail factors': [{}, { of: 100 }],
  'trail fractions': [{}, { of: '4/6' }],
  'trail counting': [{}, { step: 5, direction: 'back', from: 100 }],
  'trail alphabet': [{}, { letters: 'capital' }],
  'trail spelling': [{}, { words: 'Straße, élève, школа' }],
  'trail own': [{ fits: ITEMS('a'), misses: ITEMS('迷') }],
  'quiz multiplication': [{}, { tables: '7', max: 10 }],
  'quiz division': [{}, { tables: '3,4' }],
  'quiz addition': [{}, { min: 10, max: 1000, carrying: 'with' }],
  'quiz subtraction': [{}, { max: 100, carrying: 'without' }],
  'quiz negatives': [{}, { operations: 'mixed' }],
  'quiz fractions': [{}, { denominators: 'different' }],
  'quiz equations': [{}, { max: 30 }],
  'quiz own': [{ questions: QUESTIONS.join('\n') }],
};

export function goldenLearningText({ generateLearningMaze, toLearningObject }, name) {
  const [kind, topic] = name.split(' ');
  const mazes = SETTINGS[name].flatMap((settings) =>
    ['square', 'hexagon'].flatMap((tiling) =>
      (topic === 'own' ? [undefined, 1, 12] : [undefined, 1, 14, 20]).map((level) => {
        const options = { kind, topic, ...settings, tiling, level, seed: 'Zoë 🧭' };
        const object = toLearningObject(generateLearningMaze(options), { solution: true });
        return [object.cells, object.labels, object.answers, object.solution];
      }),
    ),
  );
  return JSON.stringify(mazes);
}

export const GOLDEN_LEARNING = {
  'trail multiples': 'b8ef4e2bf62ac693',
  'trail even': 'fd3464d0cf10dc87',
  'trail odd': '1fb156d620a5010b',
  'trail primes': 'f0ab887a0331bfab',
  'trail factors': '2cd11a99af509767',
  'trail fractions': 'd907e61bffcf4f93',
  'trail counting': 'f299668f3bd24506',
  'trail alphabet': 'e2b3afc2f049149e',
  'trail spelling': 'd3c74a8fd3265e7d',
  'trail own': 'a04e1b9c456043be',
  'quiz multiplication': '6949b671fada2425',
  'quiz division': '4316108caba510c5',
  'quiz addition': 'c4f816574d061cdd',
  'quiz subtraction': '442b854d33488d2b',
  'quiz negatives': '6957b682cd2025cb',
  'quiz fractions': '8c834b4239319c1c',
  'quiz equations': '254ba39db3ac1396',
  'quiz own': '22e4408fdeb0bce4',
};
