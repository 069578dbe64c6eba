export const ROOM_STATES = ['lobby', 'countdown', 'playing', 'finished'] as const;
export type RoomState = (typeof ROOM_STATES)[number];

export function isUnderWay(state: RoomState): boolean {
  return state === 'countdown' || state === 'playing';
}
