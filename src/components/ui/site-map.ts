/** The one map of the site, by what a visitor came for. Every page's menu shows it. */
export interface SiteLink {
  href: string;
  text: string;
}

export const PLAY: SiteLink = { href: '/labyrinth/', text: 'Play' };
export const RACE: SiteLink = { href: '/rooms/', text: 'Race a class' };
export const MAKE: SiteLink = { href: '/labyrinth/workshop/', text: 'Make and print' };
export const SOLVE: SiteLink = { href: '/solve/', text: 'Solve' };
export const RECORDS: SiteLink = { href: '/records/', text: 'Records' };

export const SITE_MAP: { title: string; links: SiteLink[] }[] = [
  {
    title: PLAY.text,
    links: [
      { href: '/daily/', text: 'The Daily' },
      { href: PLAY.href, text: 'Labyrinth' },
      { href: '/labyrinth/?daily', text: "Today's ten" },
      { href: '/labyrinth/expedition/', text: 'Expedition' },
      { href: '/labyrinth/sprint/', text: 'Sprint' },
    ],
  },
  {
    title: 'More games',
    links: [
      { href: '/pawnfall/', text: 'Pawnfall' },
      { href: '/guess/', text: 'Guess the number' },
      { href: '/ball/', text: 'Bouncing ball' },
    ],
  },
  { title: RACE.text, links: [{ href: RACE.href, text: 'Host or join a room' }] },
  {
    title: MAKE.text,
    links: [
      { href: MAKE.href, text: 'Workshop' },
      { href: `${MAKE.href}?worksheets`, text: 'Worksheets' },
      { href: '/learn/', text: 'Learning mazes' },
      { href: `${MAKE.href}?edit`, text: 'Draw your own' },
    ],
  },
  {
    title: SOLVE.text,
    links: [
      { href: SOLVE.href, text: 'A photo or a file' },
      { href: '/labyrinth/algorithms/', text: 'Algorithms' },
    ],
  },
];

export const COMMON_PAGES: SiteLink[] = [
  RECORDS,
  { href: '/player/', text: 'Player' },
  { href: '/help/', text: 'Help' },
  { href: '/about/', text: 'About' },
];
