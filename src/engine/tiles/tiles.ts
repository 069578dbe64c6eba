export const FLOOR = 0;
export const WALL = 1;
export const START = 2;
export const DOOR = 3;

/** A colour on paper and on a dark screen. */
export interface Colour {
  readonly light: string;
  readonly dark: string;
}

export interface TileKind {
  readonly name: 'floor' | 'wall' | 'start' | 'door';
  readonly character: string;
  /** What entering the tile adds to a route's steps. */
  readonly weight: number;
  readonly enterable: boolean;
  readonly colour: Colour;
  readonly visitedColour: Colour;
}

const PAPER: Colour = { light: '#fffdf7', dark: '#211e1a' };
const INK: Colour = { light: '#26211b', dark: '#e9e0cf' };
const PENCIL: Colour = { light: '#776c5c', dark: '#a39884' };
const RED: Colour = { light: '#c93a17', dark: '#ff8660' };
const GREEN: Colour = { light: '#17714f', dark: '#5fd0a0' };

/** Every kind of tile, at the index that stands for it in a grid. */
export const TILES: readonly TileKind[] = [
  { name: 'floor', character: '.', weight: 1, enterable: true, colour: PAPER, visitedColour: RED },
  { name: 'wall', character: '#', weight: 0, enterable: false, colour: INK, visitedColour: INK },
  { name: 'start', character: 'S', weight: 1, enterable: true, colour: PENCIL, visitedColour: RED },
  { name: 'door', character: 'D', weight: 1, enterable: true, colour: GREEN, visitedColour: RED },
];
