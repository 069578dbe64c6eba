/** The Worker without Astro's handler, which the tests can't load. */
export { default } from '../api.ts';
export { Overflow } from '../overflow.ts';
export { RoomRegister } from '../rooms/register.ts';
export { Room } from '../rooms/room.ts';
