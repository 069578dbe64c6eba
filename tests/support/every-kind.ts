import { generateSchema } from '#engine/tiles/generate/custom.ts';
import { encodeGrid } from '#formats/grid-code.ts';

/** Small mazes of every kind of recipe. The shared suites fail for a kind that has none here. */
export const EVERY_KIND = {
  level: '?level=1&seed=abc',
  custom: '?custom&width=9&height=9&seed=abc',
  drawing: `#schema=${encodeGrid(generateSchema({ width: 9, height: 7, seed: 'drawn' }))}`,
  cells: '?tiling=hexagon&level=2&seed=abc',
  'cells on rings': '?tiling=polar&level=3&seed=abc',
  'cells with bridges': '?tiling=square&level=4&weave=100&seed=abc',
  word: '?tiling=square&word=I&seed=abc',
  'learning trail': '?kind=trail&topic=multiples&of=7&tiling=hexagon&level=2&seed=abc',
  'learning quiz': '?kind=quiz&topic=multiplication&level=1&seed=abc',
  stage: '?world=vault&stage=2',
  'stage in the dark': '?world=night&stage=1',
};
