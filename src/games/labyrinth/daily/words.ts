import { BANDS, MOST_OVER_PAR, percentBeaten } from '#engine/daily/score.ts';
import { twistOf, type Twist } from '#engine/daily/twists.ts';
import { dailyNumber } from '#formats/calendar.ts';
import { formatClock, formatCount, formatNumber } from '#formats/words.ts';
import type { DailyResult } from './log.ts';

export const WEEKDAYS = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

interface TwistWords {
  name: string;
  rule: string;
  /** The rule in a few words, for under the maze. */
  hint: string;
  note?: string;
  /** For the text to share. */
  emoji: string;
  /** SVG path data, to be stroked in a box of 24. */
  icon: string;
}

export const TWIST_WORDS: Record<Twist, TwistWords> = {
  hexagons: {
    name: 'Hexagons',
    rule: 'Every cell has six sides. The way that heads for the door is not the shortest.',
    hint: 'Reach the door in few steps.',
    emoji: '🐝',
    icon: 'M12 3l8 4.5v9L12 21l-8-4.5v-9z',
  },
  rings: {
    name: 'Rings',
    rule: 'Find the shortest way to the centre. It may lead outwards first.',
    hint: 'Reach the centre in few steps.',
    emoji: '🎯',
    icon: 'M15 3.5a9 9 0 1 1-6 0M10 16.600a5 5 0 1 1 4 0M12 12h.01',
  },
  bridges: {
    name: 'Bridges',
    rule: "Paths go over and under each other, and you can't turn on a bridge.",
    hint: 'Go over and under to the door.',
    emoji: '🌉',
    icon: 'M8 3v18M16 3v18M3 8h2M3 16h2M19 8h2M19 16h2',
  },
  mud: {
    name: 'Mud',
    rule: 'A step into mud counts as three. Sometimes it is worth it.',
    hint: 'A step into mud counts three.',
    emoji: '🥾',
    icon: 'M3 8q3-3 6 0t6 0 6 0M3 13q3-3 6 0t6 0 6 0M3 18q3-3 6 0t6 0 6 0',
  },
  keys: {
    name: 'Keys and gates',
    rule: 'Each key opens the gates of its shape. Plan the whole trip before you set off.',
    hint: 'A key opens gates of its shape.',
    emoji: '🗝️',
    icon: 'M11 12a4 4 0 1 0-8 0 4 4 0 0 0 8 0h10v4M17 12v3',
  },
  doors: {
    name: 'Four doors',
    rule: 'Any door will do, but the one that looks nearest is a long walk.',
    hint: 'Any door will do.',
    emoji: '🚪',
    icon: 'M6 21V10a6 6 0 0 1 12 0v11M3 21h18M14.5 13v2',
  },
  darkness: {
    name: 'Darkness',
    rule: 'You see only what your lantern lights. Find the key, mind the mud, and reach the door.',
    hint: 'Find the key, then the door.',
    note: "The server can't see your screen, so the darkness is on trust.",
    emoji: '🏮',
    icon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z',
  },
};

export const twistOn = (date: string): TwistWords => TWIST_WORDS[twistOf(dailyNumber(date))];

export const titleOf = (date: string): string => `Daily ${formatNumber(dailyNumber(date))}`;

/** "Par" or "+4". */
export const markOf = (overPar: number): string => (overPar === 0 ? 'Par' : `+${overPar}`);

export const timeOf = (elapsedMs: number): string => formatClock(Math.floor(elapsedMs / 1000));

/** "Par in 1:05" or "4 over par in 1:05". */
export function resultWords({ overPar, elapsedMs }: Omit<DailyResult, 'isRanked'>): string {
  return overPar === 0
    ? `Par in ${timeOf(elapsedMs)}`
    : `${formatNumber(overPar)} over par in ${timeOf(elapsedMs)}`;
}

export const BAND_NAMES = BANDS.map((least, band) => {
  const most = (BANDS.at(band + 1) ?? MOST_OVER_PAR + 1) - 1;
  if (least === 0) return 'Par';
  return most === MOST_OVER_PAR ? `+${least} or more` : `+${least} to ${most}`;
});

/** Where a result stands among those that others have saved. */
export function standingWords(beaten: number, others: number): string {
  const percent = percentBeaten(beaten, others);
  if (others === 0) return 'Nobody else has saved a result.';
  if (percent !== undefined) return `Better than ${percent}% of ${formatCount(others, 'player')}.`;
  if (others === 1) {
    return beaten === 1
      ? 'Only one other player has saved a result, and you beat it.'
      : 'Only one other player has saved a result, and you did not beat it.';
  }
  return `Only ${others} other players have saved a result. You beat ${beaten} of them.`;
}

/** For a chat. It holds neither the par nor a move, so it spoils nothing. */
export function shareText(date: string, result: DailyResult, streak: number, link: string): string {
  const { emoji, name } = twistOn(date);
  return [
    `Labyrinth ${titleOf(date)} ${emoji} ${name}`,
    result.isRanked ? resultWords(result) : `${resultWords(result)} (unranked)`,
    ...(streak > 0 ? [`🔥 ${streak}-day streak`] : []),
    link,
  ].join('\n');
}
