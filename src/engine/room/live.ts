/** What both ends of a room's WebSocket agree on. */

/** Cloudflare answers this itself, so a page can test its connection without waking the room. */
export const HEARTBEAT = { ask: 'ping', answer: 'pong' };
/** The socket's close code when the room is deleted. */
export const ROOM_DELETED = 4404;
/** A moving player sends progress no more often. */
export const PROGRESS_EVERY_MS = 1000;
