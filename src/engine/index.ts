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
export { distanceMap, schemaFigures, UNREACHABLE } from './labyrinth/figures.ts';
export type { DistanceMap, SchemaFigures } from './labyrinth/figures.ts';
export { ALGORITHMS, type Algorithm } from './labyrinth/generate/algorithms/index.ts';
export { generateSchema } from './labyrinth/generate/custom.ts';
export { OptionError, type OptionErrorCode } from './labyrinth/generate/option-error.ts';
export { algorithmsFor, checkOptions, DEFAULT_OPTIONS } from './labyrinth/generate/options.ts';
export { OPTION_LIMITS, type SchemaOptions } from './labyrinth/generate/options.ts';
export { optionsFromQuery, optionsToQuery } from './labyrinth/generate/query.ts';
export { SHAPES, type Shape } from './labyrinth/generate/shapes.ts';
export { formatCsv } from './labyrinth/schema-object.ts';
export { checkMoves, countCells, type MovesCheck } from './labyrinth/read/check-moves.ts';
export {
  SchemaError,
  type Excerpt,
  type Place,
  type SchemaErrorCode,
} from './labyrinth/read/error.ts';
export type { Family, Warning } from './labyrinth/read/family.ts';
export { READ_LIMITS, type ReadLimits } from './labyrinth/read/limits.ts';
export type { GivenMarks } from './labyrinth/read/marks.ts';
export {
  parseSchema,
  readGrid,
  type GridReading,
  type Reading,
  type ReadOptions,
  type SchemaReading,
} from './labyrinth/read/read.ts';
export { toSolvedObject, type SolvedObject } from './labyrinth/read/solve.ts';
export { formatSvg } from './labyrinth/draw/svg.ts';
export type { DiagramOptions } from './ball/diagrams.ts';
export type { SchemaDetails } from './labyrinth/schema-object.ts';
export type { Colour } from './labyrinth/tiles.ts';
export type { Point } from './pawnfall/squares.ts';
