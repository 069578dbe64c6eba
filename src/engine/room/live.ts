/** What both ends of a room's WebSocket agree on. */

/** Cloudflare answers this itself, so a page can test its connection without waking the room. */
export const HEARTBEAT = { ask: 'ping', answer: 'pong', afterSilenceMs: 20_000 };
/** The socket's close code when the room is deleted. */
export const ROOM_DELETED = 4404;
/** A browser can't give a socket a header, so it offers this protocol and then its token. */
export const TOKEN_PROTOCOL = 'bearer';

/** Every message is billed, so a room's players share about four a second between them. */
const PROGRESS_MS = { perPlayer: 250, least: 1000, most: 10_000 };

/** How long a moving player waits between two reports of progress. */
export function progressEveryMs(players: number): number {
  const { perPlayer, least, most } = PROGRESS_MS;
  return Math.min(most, Math.max(least, players * perPlayer));
}
