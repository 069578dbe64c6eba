import {
  blush,
  detail,
  eyes,
  fineLine,
  line,
  oval,
  patch,
  solid,
  type PicturePair,
} from './brush.ts';

export const mouse: PicturePair = {
  title: 'Mouse and cheese',
  instruction: 'Help the mouse find the cheese.',
  start: [
    line('M66 88C82 94 94 86 89 76C86 70 90 65 96 66'),
    patch('grey', 'M38 58C29 70 27 92 50 93C73 92 71 70 62 58z'),
    detail('white', oval(50, 79, 9, 10)),
    patch('pink', oval(37, 93, 8, 4) + oval(63, 93, 8, 4)),
    patch('grey', oval(23, 22, 18) + oval(77, 22, 18)),
    detail('pink', oval(24, 23, 11) + oval(76, 23, 11)),
    patch(
      'grey',
      'M50 21C66 21 76 33 75 45C74 58 61 67 50 67C39 67 26 58 25 45C24 33 34 21 50 21z',
    ),
    blush(oval(34, 51, 4, 3) + oval(66, 51, 4, 3)),
    ...eyes(50, 43, 10),
    solid(oval(50, 52, 4, 3)),
    fineLine(
      'M43 58C46 61 49 60 50 56C51 60 54 61 57 58M29 52L13 50M31 56L16 61M71 52L87 50M69 56L84 61',
    ),
  ],
  door: [
    patch('cream', 'M7 48L60 18C76 20 89 30 93 43z'),
    patch('yellow', 'M7 48L93 43V55C83 55 83 69 93 69V80L7 85V74C14 73 14 62 7 62z'),
    detail('orange', oval(32, 63, 8) + oval(55, 73, 5) + oval(66, 56, 6) + oval(76, 73, 2.5)),
    detail('yellow', oval(58, 31, 7, 3.5) + oval(40, 39, 4, 2) + oval(75, 37, 4, 2)),
  ],
};
