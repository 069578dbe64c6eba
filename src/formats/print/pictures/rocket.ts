import {
  blush,
  detail,
  eyes,
  fineLine,
  line,
  oval,
  patch,
  star,
  type PicturePair,
} from './brush.ts';

export const rocket: PicturePair = {
  title: 'Rocket and planet',
  instruction: 'Fly the rocket to the planet.',
  start: [
    patch('orange', 'M40 76C38 86 45 91 50 98C55 91 62 86 60 76z'),
    detail('yellow', 'M46 77C45 82 48 85 50 88C52 85 55 82 54 77z'),
    patch(
      'red',
      'M34 50C22 56 18 68 20 83C25 76 31 72 39 71zM66 50C78 56 82 68 80 83C75 76 69 72 61 71z',
    ),
    patch('grey', 'M41 70H59L61 77H39z'),
    patch('white', 'M50 3C68 18 72 46 63 71H37C28 46 32 18 50 3z'),
    patch('red', 'M50 3C56 8 60 14 63 22C55 25 45 25 37 22C40 14 44 8 50 3z'),
    patch('grey', oval(50, 41, 10)),
    detail('blue', oval(50, 41, 6)),
    line('M50 59V71'),
    detail('yellow', star(14, 26, 8) + star(86, 38, 6)),
  ],
  door: [
    patch(
      'yellow',
      'M5 66C1 57 18 43 45 35C72 27 93 29 96 38L85 42C82 38 66 38 48 43C30 48 15 57 16 62z',
    ),
    patch('violet', oval(50, 51, 29)),
    blush(oval(35, 48, 4, 3) + oval(65, 45, 4, 3)),
    ...eyes(50, 40, 9),
    fineLine('M45 47C48 51 53 51 56 46'),
    patch(
      'yellow',
      'M5 66C8 75 29 77 56 69C83 61 99 47 96 38C95 36 86 38 85 42C86 47 71 56 53 61C35 66 19 66 16 62C14 60 4 63 5 66z',
    ),
    detail('yellow', star(15, 20, 9) + star(85, 84, 8)),
  ],
};
