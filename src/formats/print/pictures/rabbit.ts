import { blush, eyes, fineLine, oval, patch, solid, type PicturePair } from './brush.ts';

export const rabbit: PicturePair = {
  title: 'Rabbit and carrot',
  instruction: 'Help the rabbit find the carrot.',
  start: [
    patch('white', oval(73, 85, 8)),
    patch('white', 'M38 66C29 76 28 94 50 94C72 94 71 76 62 66z'),
    patch('white', oval(36, 93, 10, 4.5) + oval(64, 93, 10, 4.5)),
    fineLine('M42 78C42 84 47 84 47 79M58 78C58 84 53 84 53 79'),
    patch(
      'white',
      'M37 40C27 26 25 4 34 3C44 2 49 22 48 38zM63 40C73 26 75 4 66 3C56 2 51 22 52 38z',
    ),
    blush('M40 34C34 24 32 11 35 10C39 10 43 22 43 33zM60 34C66 24 68 11 65 10C61 10 57 22 57 33z'),
    patch(
      'white',
      'M50 33C65 33 74 44 75 55C76 68 63 74 50 74C37 74 24 68 25 55C26 44 35 33 50 33z',
    ),
    blush(oval(34, 60, 4, 3) + oval(66, 60, 4, 3)),
    ...eyes(50, 52, 10),
    solid('M46 57H54L50 62z'),
    fineLine(
      'M43 64C46 67 49 66 50 61C51 66 54 67 57 64M28 59L15 57M29 63L17 67M72 59L85 57M71 63L83 67',
    ),
  ],
  door: [
    patch(
      'green',
      'M62 36C54 24 56 9 64 4C72 12 70 26 62 36zM64 38C74 29 88 28 96 35C90 44 75 45 64 38z',
    ),
    patch('green', 'M62 38C65 23 77 11 90 11C89 24 77 36 62 38z'),
    patch('orange', 'M9 92C5 88 26 50 42 35C50 28 60 30 66 36C72 42 72 52 65 59C50 74 13 96 9 92z'),
    fineLine('M35 44L44 52M24 61L31 67M56 66L48 58M38 79L34 75'),
  ],
};
