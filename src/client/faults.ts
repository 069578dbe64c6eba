export const NOT_LOADED = 'A part of this page could not be loaded. Check your connection.';

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // Each browser has its own words for a script that did not come, and none is for a player.
  return /imported module|module script/.test(message) ? NOT_LOADED : message;
}
