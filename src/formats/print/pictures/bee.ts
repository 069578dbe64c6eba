import { blush, eyes, fineLine, line, oval, patch, solid, type PicturePair } from './brush.ts';

const PETALS = [0, 1, 2, 3, 4, 5].map((index) => {
  const angle = (index * Math.PI) / 3;
  const [x, y] = [50 + 21 * Math.sin(angle), 37 - 21 * Math.cos(angle)];
  return patch('pink', oval(Math.round(x), Math.round(y), 12));
});

export const bee: PicturePair = {
  title: 'Bee and flower',
  instruction: 'Help the bee find the flower.',
  start: [
    patch('blue', 'M44 42C24 38 14 20 24 13C35 6 46 24 44 42z'),
    patch('blue', 'M44 42C38 24 44 6 56 9C67 13 60 34 44 42z'),
    solid('M15 58L2 65L15 70z'),
    line('M36 85L33 93M52 86L53 94M70 42C69 34 71 28 75 25M79 45C82 38 86 34 91 33'),
    solid(oval(76, 24, 3.5) + oval(92, 33, 3.5)),
    patch(
      'yellow',
      'M13 64C13 48 32 38 54 38C76 38 91 48 91 63C91 78 76 87 54 87C32 87 13 79 13 64z',
    ),
    solid(
      'M25 46L34 41C29 55 29 71 34 84L25 80C21 69 21 57 25 46zM44 39L54 38C48 54 48 71 54 87L44 86C39 71 39 54 44 39z',
    ),
    blush(oval(62, 67, 4, 3) + oval(85, 66, 3)),
    ...eyes(73, 58, 7),
    fineLine('M68 68C71 73 77 73 79 68'),
  ],
  door: [
    line('M50 66V97'),
    patch(
      'green',
      'M50 94C36 96 25 89 22 77C36 74 47 82 50 94zM50 91C52 79 63 72 77 74C75 86 64 93 50 91z',
    ),
    ...PETALS,
    patch('yellow', oval(50, 37, 16)),
    ...eyes(50, 34, 6),
    fineLine('M44 42C47 47 53 47 56 42'),
  ],
};
