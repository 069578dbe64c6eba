/** What the page says of each algorithm. */
import type { Solver } from '#engine/play/solvers/index.ts';
import type { GeneratorName } from './settings.ts';

export interface Lesson {
  readonly title: string;
  /** The rules, in their order. */
  readonly rules: readonly string[];
  /** What comes of them. */
  readonly upshot: string;
}

interface GeneratorLesson extends Lesson {
  /** What is said of a step that changes a wall, and of one that does not. */
  readonly change: string;
  readonly look?: string;
  /** What its frontier is, if it has one. */
  readonly frontier?: string;
  /** It grows many pieces at once, which then get colours. */
  readonly showsPieces?: boolean;
}

export const GENERATOR_LESSONS: Record<GeneratorName, GeneratorLesson> = {
  backtracker: {
    title: 'Backtracker',
    rules: [
      'Begin in any cell.',
      'Break through to a random neighbour that is still rock, and go there.',
      'If there is none, back up along your trail until there is.',
    ],
    upshot: 'It makes long, winding corridors with few junctions. Its trail is a stack.',
    change: 'Breaks through to a new cell.',
    look: 'Was stuck, so it backs up a cell.',
    frontier: 'Trail to back up along',
  },
  prim: {
    title: 'Prim',
    rules: [
      'Begin in any cell. The rock that touches the maze is its frontier.',
      'Pick any cell of the frontier at random, and join it to the maze.',
      'Add its neighbours to the frontier, and pick again.',
    ],
    upshot: 'It grows outwards like a crystal, and leaves many short dead ends.',
    change: 'Joins a cell of the frontier to the maze.',

    frontier: 'Frontier',
  },
  kruskal: {
    title: 'Kruskal',
    rules: [
      'Every cell begins as a piece of its own.',
      'Take the walls one by one, in a random order.',
      'If a wall parts two pieces, knock it down. If not, leave it: a gap would make a loop.',
    ],
    upshot: 'Pieces merge until one is left. It makes short, even branches.',
    change: 'This wall parted two pieces, so it goes.',
    look: 'Both cells are in one piece, so the wall stays.',
    frontier: 'Beside the wall',
    showsPieces: true,
  },
  wilson: {
    title: 'Wilson',
    rules: [
      'Make one cell the maze.',
      'From a cell of rock, wander at random. If you cross your own path, rub out the loop.',
      'When you meet the maze, carve your path. Then set out from the next cell of rock.',
    ],
    upshot: 'Every possible maze is equally likely. It starts slowly and ends fast.',
    change: 'Has met the maze, and carves its path.',
    look: 'Wanders in search of the maze.',
    frontier: 'Path with no loops',
  },
  'hunt-and-kill': {
    title: 'Hunt and kill',
    rules: [
      'Begin in any cell, and carve at random through the rock.',
      'When you are stuck, hunt through the maze, oldest cell first, for one that touches rock.',
      'Carve on from there.',
    ],
    upshot: 'It makes long corridors and few dead ends, and keeps no trail to back up along.',
    change: 'Breaks through to a new cell.',
    look: 'Hunts for a cell that touches rock.',
  },
  'growing-tree': {
    title: 'Growing tree',
    rules: [
      'Keep a list of growing cells, which begins with any one.',
      'Three times in four pick the last on the list, and otherwise any.',
      'Carve from it into rock, and list the new cell. If it touches no rock, cross it off.',
    ],
    upshot:
      'Always picking the newest cell gives the backtracker. Always picking any is much like Prim.',
    change: 'Grows a new cell.',
    look: 'This cell touches no rock, so it is crossed off.',
    frontier: 'Growing cells',
  },
  'aldous-broder': {
    title: 'Aldous–Broder',
    rules: [
      'Wander at random, straight through the walls.',
      'When you enter a cell for the first time, knock down the wall that you came through.',
      'Stop when you have been everywhere.',
    ],
    upshot:
      'Every possible maze is equally likely. It starts fast, and takes ages to find the last cells.',
    change: 'Enters a new cell, and opens the way in.',
    look: 'Wanders through the maze.',
  },
  eller: {
    title: 'Eller',
    rules: [
      'Work on one row at a time. Join neighbours at random, unless they are in one piece already.',
      'Open some cells downwards: at least one of each piece.',
      'In the last row, join all the pieces that are still apart.',
    ],
    upshot: 'It remembers only one row, so it could make a maze of any length.',
    change: 'Opens a cell sideways or downwards.',
    showsPieces: true,
  },
  division: {
    title: 'Division',
    rules: [
      'Begin with one empty room.',
      'Build a wall that cuts its longer side in two, and leave one gap.',
      'Do the same to each part, until only corridors are left.',
    ],
    upshot:
      'It builds where the others dig, and leaves long straight walls. It is recursion made visible.',
    change: 'Builds a wall with one gap.',
    look: 'Takes the next room.',
    frontier: 'Room to divide',
  },
  sidewinder: {
    title: 'Sidewinder',
    rules: [
      'Make the top row one corridor.',
      'Go along each further row, and toss a coin at each cell. Heads: carve on to the right.',
      'Tails: end this run of cells, and open one of them upwards.',
    ],
    upshot: 'From the bottom you can always reach the top without once going down.',
    change: 'Carves to the right, or opens a run upwards.',
  },
  'binary-tree': {
    title: 'Binary tree',
    rules: [
      'Go through the cells one by one.',
      'Toss a coin, and open the cell upwards or to the left.',
      'At an edge, take the only one of those ways that there is.',
    ],
    upshot: 'It needs no memory at all, but the maze has a slant and two plain corridors.',
    change: 'Opens a cell upwards or to the left.',
  },
};

interface SolverLesson extends Lesson {
  readonly isShortest: boolean;
}

export const SOLVER_LESSONS: Record<Solver, SolverLesson> = {
  bfs: {
    title: 'Breadth-first',
    rules: [
      'Put the start on the frontier.',
      'Visit the cell that has waited there longest, and add its new neighbours.',
      'Stop at a door, and trace the way back.',
    ],
    upshot:
      'It spreads like water, so the first route that it finds is a shortest one. Its frontier is a queue.',
    isShortest: true,
  },
  dfs: {
    title: 'Depth-first',
    rules: [
      'Put the start on the frontier.',
      'Visit the cell that was added last, and add its neighbours that you have not visited.',
      'Stop at a door, and trace the way back.',
    ],
    upshot:
      'It follows one way to its end before it tries another. With loops its route can be far too long. Its frontier is a stack.',
    isShortest: false,
  },
  astar: {
    title: 'A*',
    rules: [
      'Score each cell of the frontier: the steps to get there, plus the steps to a door if there were no walls.',
      'Visit the cell with the lowest score, and add its neighbours.',
      'Stop at a door, and trace the way back.',
    ],
    upshot:
      'Its guess is never too high, so its route is a shortest one. The more open the maze, the more work it saves.',
    isShortest: true,
  },
  greedy: {
    title: 'Greedy',
    rules: [
      'Score each cell of the frontier only by how near a door it looks.',
      'Visit the nearest, and add its new neighbours.',
      'Stop at a door, and trace the way back.',
    ],
    upshot:
      'It is often quick, but it ignores how far it has come, so it can be lured the long way round.',
    isShortest: false,
  },
  bidirectional: {
    title: 'Bidirectional',
    rules: [
      'Begin one breadth-first search at the start, and another at the door.',
      'Let each spread one step further in its turn.',
      'Stop where they touch, and join the two halves.',
    ],
    upshot:
      'Two small searches often cover less than one large one, and the route is a shortest one.',
    isShortest: true,
  },
  'wall-follower': {
    title: 'Wall follower',
    rules: [
      'Put your right hand on a wall.',
      'Walk on and never let go, into each dead end and out again.',
      'Stop at a door. Give up if you come round to your first step.',
    ],
    upshot:
      'It needs no map, so you can do it in a real maze. With loops, it can end up circling an island of wall.',
    isShortest: false,
  },
  'dead-end-filling': {
    title: 'Dead-end filling',
    rules: [
      'Look at the whole maze from above, and find every dead end.',
      'Fill each one. If that makes a new dead end, fill it too.',
      'Only the route and any loops are left. Search them breadth-first.',
    ],
    upshot: 'It never takes a wrong turn in a maze with no loops, but it has to see the whole map.',
    isShortest: true,
  },
};
