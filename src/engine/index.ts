export { generateLevel } from './labyrinth/generate/level.ts';
export { LEVEL_COUNT, LEVELS, SEC_PER_LEVEL, type LevelRules } from './labyrinth/levels.ts';
export { checkRoute, type Move, type RouteFault } from './labyrinth/moves.ts';
export { bestRoute, type Route } from './labyrinth/route.ts';
export type { Grid, Position, Schema } from './labyrinth/schema.ts';
export { formatSchema, toSchemaObject, type SchemaObject } from './labyrinth/schema-object.ts';
export { scoreLevel, type LevelScore, type Performance } from './labyrinth/score.ts';
export { DOOR, FLOOR, START, TILES, WALL, type TileKind } from './labyrinth/tiles.ts';

export { pawnFall, type Direction, type Drop, type Fall } from './pawnfall/fall.ts';

export { calculateTheDifference, warnThePlayer } from './guess/rules.ts';

export {
  bounceTable,
  calculateTheNewHeight,
  calculateTheVerticalDistance,
  countTheNumber,
  randomBall,
  readBallHeight,
  readBallRatio,
  type Ball,
  type BounceRow,
} from './ball/bounces.ts';
export {
  DEFAULT_DIAGRAM,
  drawDiagramStep,
  drawHorizontalDiagram,
  drawVerticalDiagram,
  finishDiagram,
  readDiagramHeight,
  readFeetHeight,
  type Diagram,
} from './ball/diagrams.ts';
export { formatBounceTable, report, REPORT_FILE_NAME } from './ball/report.ts';
