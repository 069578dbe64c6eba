export const LABYRINTH_PATH = '/labyrinth/';
export const WORKSHOP_PATH = '/labyrinth/workshop/';
export const ALGORITHMS_PATH = '/labyrinth/algorithms/';
export const DAILY_PATH = '/daily/';
export const SOLVE_PATH = '/solve/';
export const ROOMS_PATH = '/rooms/';

/** The schema is in the fragment, which no server sees and no server limits in length. */
const FRAGMENT = '#schema=';

/** The most tiles a side that a page, and so a link, takes. */
export const MAX_PAGE_SIDE = 1001;

export const MAZE_PATH = `${LABYRINTH_PATH}maze/`;
export const EXPEDITION_PATH = `${LABYRINTH_PATH}expedition/`;
export const SPRINT_PATH = `${LABYRINTH_PATH}sprint/`;

export const dailyLink = (date: string): string => `${DAILY_PATH}?date=${date}`;
export const customLink = (query: string): string => `${LABYRINTH_PATH}?custom&${query}`;
export const mazeLink = (query: string): string => `${MAZE_PATH}?${query}`;
export const playLink = (code: string): string => LABYRINTH_PATH + FRAGMENT + code;
export const editLink = (code: string): string => WORKSHOP_PATH + FRAGMENT + code;

export function codeIn(hash: string): string | undefined {
  return hash.startsWith(FRAGMENT) ? hash.slice(FRAGMENT.length) : undefined;
}

/** Makes a room for one maze. A drawing is too long for a query. */
export const raceInRoomLink = (recipe: string): string =>
  `${ROOMS_PATH}#maze=${encodeURIComponent(recipe)}`;
export const roomLink = (code: string): string => `${ROOMS_PATH}?code=${code}`;
export const screenLink = (code: string, token: string): string =>
  `${ROOMS_PATH}screen/?code=${code}#${new URLSearchParams({ screen: token }).toString()}`;

/** The token is in the fragment, so that no server or proxy logs it. */
export const hostLink = (code: string, token: string): string =>
  `${roomLink(code)}#${new URLSearchParams({ host: token }).toString()}`;
export const inFragment = (name: 'host' | 'screen' | 'maze' | 'scoring'): string | undefined =>
  new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;

/** Whether the page came by a reload or by Back, and not by a link. */
export function isReturnVisit(): boolean {
  const visit = performance.getEntriesByType('navigation').at(0);
  return visit instanceof PerformanceNavigationTiming && visit.type !== 'navigate';
}
