/** A printed sheet's link to a game with no time limit also hides the stopwatch. */
export function asksForNoClock(search: string): boolean {
  return new URLSearchParams(search).get('clock') === 'off';
}

/** Before any fragment, which holds a drawn schema. */
export function withNoClock(link: string): string {
  return link.replace(/^[^#]*/, (path) => `${path}${path.includes('?') ? '&' : '?'}clock=off`);
}
