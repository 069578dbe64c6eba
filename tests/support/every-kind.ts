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
  traced:
    '#walls=1.eJxdUYmJwDAMW0iG2ErcZpaQ_dc45KR3cFBa_EiW1LVWdwQ8McfeWMs8YXOgYWws9Rsc9mysBssBLTSYD7SNZYUNdTdWUpV9pfUHfRYiVHrCu9h8QI8QQ60_xDNhQXQkgmjoMAdhwql21Hkx4SDoV9ZHa7y3csoZ1TuI6j-wlx-BXgOu-SiHcsaSiI6G6JoX-_8FlnDpOrnFgL3HrIJhSP1Eq48uSyQJsoQoJ6_tW1HmAl-uGuQvm4CncxQkrL81UYDnh-SFMWD3sDHOCgMlqAmnvddryS5j3p8tkY7-3sxqTq9DJ98vCJcPGSD33j8KNniS',
  stage: '?world=vault&stage=2',
  'stage in the dark': '?world=night&stage=1',
};
