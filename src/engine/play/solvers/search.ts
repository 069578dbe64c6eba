import { BLOCKED, type SearchSpace } from './search-space.ts';

/** The cells of a route from the start to a door, or why there are none. */
export type Outcome = number[] | 'no_route' | 'went_round';

/** Is told what a search does, and can't change it. */
export interface SearchWatcher {
  find(cell: number, from: number): void;
  visit(cell: number): void;
}

const NOT_FOUND = -1;

/**
 * A search under way: all that a solver may see and do. It finds a cell when it learns of it, and
 * visits it when it goes there. The cells that are found and not yet visited are its frontier.
 */
export class Search {
  readonly space: SearchSpace;
  /** Each cell counts once. */
  visited = 0;
  private readonly watcher?: SearchWatcher;
  private readonly doors: Set<number>;
  private readonly foundFrom: Int32Array;
  private readonly visits: Uint8Array;

  constructor(space: SearchSpace, watcher?: SearchWatcher) {
    this.space = space;
    this.watcher = watcher;
    this.doors = new Set(space.doors);
    this.foundFrom = new Int32Array(space.count).fill(NOT_FOUND);
    this.visits = new Uint8Array(space.count);
  }

  isDoor(cell: number): boolean {
    return this.doors.has(cell);
  }

  isFound(cell: number): boolean {
    return this.foundFrom[cell] !== NOT_FOUND;
  }

  isVisited(cell: number): boolean {
    return this.visits[cell] === 1;
  }

  /** The cells that are one step away. */
  neighboursOf(cell: number): number[] {
    return this.space.sidesOf(cell).filter((next) => next !== BLOCKED);
  }

  /** A cell where a search begins is found from itself. */
  find(cell: number, from = cell): number {
    this.foundFrom[cell] = from;
    this.watcher?.find(cell, from);
    return cell;
  }

  visit(cell: number): void {
    if (!this.isVisited(cell)) this.visited++;
    this.visits[cell] = 1;
    this.watcher?.visit(cell);
  }

  /** The way by which a cell was found, from where its search began. */
  routeTo(end: number): number[] {
    const route = [end];
    for (let cell = end; this.foundFrom[cell] !== cell; cell = this.foundFrom[cell]) {
      route.push(this.foundFrom[cell]);
    }
    return route.reverse();
  }
}
