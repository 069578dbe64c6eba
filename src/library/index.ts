export { generateLevel } from '#engine/tiles/generate/level.ts';
export { LEVEL_COUNT, LEVELS, SEC_PER_LEVEL, type LevelRules } from '#engine/tiles/levels.ts';
export { checkRoute, type Move, type RouteFault } from '#engine/tiles/moves.ts';
export { bestRoute, type Route } from '#engine/tiles/route.ts';
export type { Grid, Position, Schema } from '#engine/tiles/schema.ts';
export { formatCsv, formatSchema, toSchemaObject } from '#engine/tiles/schema-object.ts';
export type { SchemaDetails, SchemaObject } from '#engine/tiles/schema-object.ts';
export { scoreLevel, type LevelScore, type Performance } from '#engine/play/score.ts';
export { DOOR, FLOOR, START, TILES, WALL, type TileKind } from '#engine/tiles/tiles.ts';

export { pawnFall, type Direction, type Drop, type Fall } from '#engine/pawnfall/fall.ts';

export { calculateTheDifference, warnThePlayer } from '#engine/guess/rules.ts';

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
} from '#engine/ball/bounces.ts';
export {
  DEFAULT_DIAGRAM,
  drawDiagramStep,
  drawHorizontalDiagram,
  drawVerticalDiagram,
  finishDiagram,
  readDiagramHeight,
  readFeetHeight,
  type Diagram,
} from '#engine/ball/diagrams.ts';
export { formatBounceTable, report, REPORT_FILE_NAME } from '#engine/ball/report.ts';
export { distanceMap, schemaFigures, UNREACHABLE } from '#engine/tiles/figures.ts';
export type { DistanceMap, SchemaFigures } from '#engine/tiles/figures.ts';
export { ALGORITHMS, type Algorithm } from '#engine/tiles/generate/algorithms/index.ts';
export { generateSchema } from '#engine/tiles/generate/custom.ts';
export { OptionError, type OptionErrorCode } from '#engine/option-error.ts';
export { algorithmsFor, checkOptions, DEFAULT_OPTIONS } from '#engine/tiles/generate/options.ts';
export { OPTION_LIMITS, type SchemaOptions } from '#engine/tiles/generate/options.ts';
export { optionsFromQuery, optionsToQuery } from '#engine/tiles/generate/query.ts';
export { SHAPES, type Shape } from '#engine/tiles/generate/shapes.ts';
export { checkMoves, countCells, type MovesCheck } from '#formats/read/check-moves.ts';
export {
  SchemaError,
  type Excerpt,
  type Place,
  type SchemaErrorCode,
} from '#formats/read/error.ts';
export type { Family } from '#formats/read/families/index.ts';
export type { Suggestion } from '#formats/read/advice.ts';
export type { PictureGrid, Warning } from '#formats/read/family.ts';
export type { MazeFile } from '#formats/read/find-family.ts';
export type { Legend, Role, Symbols } from '#formats/read/legend.ts';
export type { Pixels } from '#formats/pictures/pixels.ts';
export { formatTiledMap } from '#formats/write/tiled.ts';
export { READ_LIMITS, type ReadLimits } from '#formats/read/limits.ts';
export type { GivenMarks } from '#formats/read/family.ts';
export {
  parseSchema,
  readGrid,
  type GridReading,
  type Reading,
  type ReadOptions,
  type SchemaReading,
} from '#formats/read/read.ts';
export { toSolvedObject, type SolvedObject } from '#formats/read/solve.ts';
export { formatSvg } from '#formats/write/formats.ts';
export type { DiagramOptions } from '#engine/ball/diagrams.ts';
export type { Colour } from '#engine/tiles/tiles.ts';
export type { Point } from '#engine/pawnfall/squares.ts';

export type { Terrain } from '#engine/play/effort.ts';
export { schemaEffort } from '#engine/tiles/effort.ts';
export { pictureMask } from '#formats/masks/picture.ts';
export { formatMazeSvg } from '#formats/write/maze-formats.ts';
export { MAZE_ALGORITHMS, type MazeAlgorithm } from '#engine/cells/algorithms/index.ts';
export { mazeFigures, type MazeFigures } from '#engine/cells/figures.ts';
export { generateMaze, type MazeLimit } from '#engine/cells/generate.ts';
export type { Cells, Graph } from '#engine/play/graph.ts';
export { levelOfEffort, MAZE_LEVELS, type MazeLevel } from '#engine/cells/levels.ts';
export { decodeMask, encodeMask, MASK_LIMITS, type Bitmap } from '#engine/cells/masks/bitmap.ts';
export { toMazeObject, type MazeObject } from '#engine/cells/maze-object.ts';
export { centreOf, passagesOf } from '#engine/play/graph.ts';
export { solveMaze, type Gap, type Maze } from '#engine/cells/maze.ts';
export { checkMazeOptions, DEFAULT_MAZE_OPTIONS, MAZE_LIMITS } from '#engine/cells/options.ts';
export type { Ends, GivenMazeOptions, MazeOptions } from '#engine/cells/options.ts';
export { mazeOptionsFromQuery, mazeOptionsToQuery } from '#engine/cells/query.ts';
export type { Query } from '#engine/options-query.ts';
export { risingMazes } from '#engine/cells/rising.ts';
export type { Outline, OutlinePoint } from '#engine/cells/shapes/outline.ts';
export { MAZE_SHAPES, type MazeShape } from '#engine/cells/shapes/table.ts';
export { TILINGS, type Tiling } from '#engine/cells/tilings/index.ts';
export type { MazeSize } from '#engine/cells/tilings/lattice.ts';
export { mazeToSchema } from '#engine/cells/to-schema.ts';
export { UnreachableOptions as UnmetWish } from '#engine/cells/unreachable-options.ts';

export { SOLVERS, type Solver } from '#engine/play/solvers/index.ts';
export { solveMazeWith, solveSchemaWith } from '#engine/play/solvers/solve.ts';
export type { MazeAttempt, SchemaAttempt, Solved, Unsolved } from '#engine/play/solvers/solve.ts';

export { generateLearningMaze, type LearningMaze } from '#engine/learning/generate.ts';
export { LEARNING_TOPICS, type TopicEntry } from '#engine/learning/list.ts';
export { learningOptionsFromQuery, learningOptionsToQuery } from '#engine/learning/options.ts';
export type { GivenLearningOptions, LearningOptions } from '#engine/learning/options.ts';
export {
  formatLearningSvg,
  toLearningObject,
  type LearningObject,
} from '#engine/learning/write.ts';
export type { GridSize } from '#engine/learning/size.ts';
export type { Answer } from '#engine/learning/quiz.ts';
export type { Setting } from '#engine/learning/settings.ts';
export type { LearningKind } from '#engine/learning/topics/index.ts';
export { recipeIn } from '#formats/file-recipe.ts';
export type { Doubt, Pins } from '#formats/pictures/trace/trace.ts';
export { traceMaze, type TracedObject } from '#formats/pictures/trace/traced-object.ts';
export type { TraceOptions, TraceWarning } from '#formats/pictures/trace/traced-object.ts';
