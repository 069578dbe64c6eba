import { detail, fineLine, line, oval, patch, type PicturePair } from './brush.ts';

export const boat: PicturePair = {
  title: 'Boat and island',
  instruction: 'Sail the boat to the island.',
  start: [
    patch('red', 'M48 4L66 9L48 15z'),
    line('M48 4V70'),
    patch('white', 'M53 19C70 28 82 44 85 62H53z'),
    patch('yellow', 'M43 25C31 35 21 48 17 62H43z'),
    patch('red', 'M8 68H92C89 79 82 87 74 90H26C18 87 11 79 8 68z'),
    detail('white', oval(34, 76, 3) + oval(50, 76, 3) + oval(66, 76, 3)),
    patch(
      'blue',
      'M4 86C12 91 20 91 27 85C35 91 43 91 50 85C58 91 66 91 73 85C81 91 89 91 96 86C94 94 88 97 80 97H20C12 97 6 94 4 86z',
    ),
  ],
  door: [
    patch('yellow', 'M10 90C20 66 80 66 90 90z'),
    patch('brown', 'M42 77C46 62 48 46 47 30H54C57 46 57 62 55 77C51 80 46 80 42 77z'),
    fineLine('M46 64L55 66M48 52L55 54'),
    patch(
      'green',
      'M50 28C40 11 26 7 17 15C28 18 36 26 50 28zM50 28C56 9 72 3 83 11C72 16 64 26 50 28z',
    ),
    patch(
      'green',
      'M50 28C34 19 16 28 13 46C24 38 38 38 50 28zM50 28C66 18 85 26 88 44C77 37 62 38 50 28z',
    ),
    detail('tan', oval(45, 35, 5) + oval(56, 35, 5)),
    patch(
      'blue',
      'M4 86C12 91 20 91 27 85C35 91 43 91 50 85C58 91 66 91 73 85C81 91 89 91 96 86C94 94 88 97 80 97H20C12 97 6 94 4 86z',
    ),
  ],
};
