/** The Worker without Astro's handler, which the tests can't load. */
export { default } from '../api.ts';
export { Room } from '../rooms/room.ts';
