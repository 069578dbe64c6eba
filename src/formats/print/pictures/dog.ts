import { detail, eyes, fineLine, oval, patch, solid, type PicturePair } from './brush.ts';

export const dog: PicturePair = {
  title: 'Dog and bone',
  instruction: 'Help the dog find the bone.',
  start: [
    patch('brown', 'M68 88C84 88 92 76 89 62C82 68 80 76 68 78z'),
    patch('tan', 'M36 56C29 68 27 82 30 93H70C73 82 71 68 64 56z'),
    fineLine('M50 78V92'),
    patch('cream', oval(38, 92, 11, 5) + oval(62, 92, 11, 5)),
    patch('red', 'M34 58C44 63 56 63 66 58L68 65C57 71 43 71 32 65z'),
    detail('yellow', oval(50, 72, 4)),
    patch('tan', 'M50 6C67 6 75 19 76 36C77 53 65 62 50 62C35 62 23 53 24 36C25 19 33 6 50 6z'),
    patch(
      'brown',
      'M34 10C20 7 8 24 9 41C10 53 22 52 26 41C29 31 34 22 34 10zM66 10C80 7 92 24 91 41C90 53 78 52 74 41C71 31 66 22 66 10z',
    ),
    detail('cream', oval(50, 47, 14, 11)),
    detail('pink', 'M46 50V55C46 61 54 61 54 55V50L50 48z'),
    fineLine('M41 48C44 52 49 51 50 45C51 51 56 52 59 48'),
    solid(oval(50, 42, 5.5, 4)),
    ...eyes(50, 29, 10),
  ],
  door: [
    patch(
      'cream',
      'M27 55L62 31C58 16 76 8 83 20C86 24 85 28 84 31C96 30 101 47 89 53C83 56 76 53 73 47L38 71C42 86 24 94 17 82C14 78 15 74 16 71C4 72 -1 55 11 49C17 46 24 49 27 55z',
    ),
    fineLine('M38 56L58 42M22 22L27 30M38 14L39 24M78 78L73 70M62 87L61 77'),
  ],
};
