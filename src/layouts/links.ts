/** The site's pages, in the order of its navigation. A game's `id` is also its part of the help page. */
export const GAMES = [
  { id: 'labyrinth', href: '/labyrinth/', text: 'Labyrinth' },
  { id: 'pawnfall', href: '/pawnfall/', text: 'Pawnfall' },
  { id: 'guess', href: '/guess/', text: 'Guess the number' },
  { id: 'ball', href: '/ball/', text: 'Bouncing ball' },
];

export const OTHER_PAGES = [
  { href: '/records/', text: 'Records' },
  { href: '/player/', text: 'Player' },
  { href: '/labyrinth/workshop/', text: 'Workshop' },
  { href: '/developers/', text: 'Developers' },
  { href: '/help/', text: 'Help' },
  { href: '/about/', text: 'About' },
];
