import ts from 'typescript';
import { expect, test } from 'vitest';
import * as library from './index.ts';

const names = (text) => text.trim().split(/\s+/);

// Programs import these, so none may go.
const VALUES = names(`
  ALGORITHMS DEFAULT_DIAGRAM DEFAULT_OPTIONS DOOR FLOOR LEVELS LEVEL_COUNT OPTION_LIMITS
  OptionError READ_LIMITS REPORT_FILE_NAME SEC_PER_LEVEL SHAPES START SchemaError TILES
  UNREACHABLE WALL algorithmsFor bestRoute bounceTable calculateTheDifference
  calculateTheNewHeight calculateTheVerticalDistance checkMoves checkOptions checkRoute countCells
  countTheNumber distanceMap drawDiagramStep drawHorizontalDiagram drawVerticalDiagram
  finishDiagram formatBounceTable formatCsv formatSchema formatSvg generateLevel generateSchema
  optionsFromQuery optionsToQuery parseSchema pawnFall randomBall readBallHeight readBallRatio
  readDiagramHeight readFeetHeight readGrid report schemaFigures scoreLevel toSchemaObject
  toSolvedObject warnThePlayer
`);
const TYPES = names(`
  Algorithm Ball BounceRow Colour Diagram DiagramOptions Direction DistanceMap Drop Excerpt Fall
  Family GivenMarks Grid GridReading LevelRules LevelScore Move MovesCheck OptionErrorCode
  Performance Place Point Position ReadLimits ReadOptions Reading Route RouteFault Schema
  SchemaDetails SchemaErrorCode SchemaFigures SchemaObject SchemaOptions SchemaReading Shape
  SolvedObject TileKind Warning
`);

test('every released value is exported', () => {
  expect(VALUES.filter((name) => library[name] === undefined)).toEqual([]);
});

test('every released type is exported', () => {
  const entry = `${import.meta.dirname}/index.ts`;
  const program = ts.createProgram([entry], { noResolve: true, noLib: true, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(entry));
  const exported = checker.getExportsOfModule(module).map(({ name }) => name);
  expect(TYPES.filter((name) => !exported.includes(name))).toEqual([]);
});
