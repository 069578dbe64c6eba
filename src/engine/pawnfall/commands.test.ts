import { expect, test } from 'vitest';
import { readCommand } from './commands.ts';

test.for([
  ['layout 11', { name: 'layout', size: 11 }],
  ['  LAYOUT\t64 ', { name: 'layout', size: 64 }],
  [' Undo ', { name: 'undo' }],
  ['redo', { name: 'redo' }],
  ['HINT', { name: 'hint' }],
  ['help', { name: 'help' }],
  ['Take 1', { name: 'take', pawn: 1 }],
  ['throw 0,5 n', { name: 'throw', wind: { speed: 0.5, direction: 'north' } }],
  ['THROW .1 West', { name: 'throw', wind: { speed: 0.1, direction: 'west' } }],
  ['throw 1.0 S', { name: 'throw', wind: { speed: 1, direction: 'south' } }],
])('%s is understood', ([text, command]) => {
  expect(readCommand(text)).toEqual(command);
});

test.for([
  ['layout 10', 'from 11 to 64, not "10"'],
  ['layout 65', 'from 11 to 64'],
  ['layout', 'from 11 to 64.'],
  ['take 65', 'from 1 to 64, not "65"'],
  ['take 1 2', 'from 1 to 64, not "1 2"'],
  ['take 2.5', 'whole number'],
  ['throw 2 north', '0.1, 0.5 or 1, not "2"'],
  ['throw', '0.1, 0.5 or 1.'],
  ['throw 1', 'north, east, south or west.'],
  ['throw 1 north east', 'north, east, south or west, not "north east"'],
  [
    'jump',
    'layout 11 to 64, take 1 to 64, throw SPEED DIRECTION, undo, redo, hint and help, not "jump"',
  ],
  ['undo 3', 'undo alone, not "undo 3"'],
  ['', 'The commands are'],
])('"%s" is told what is allowed', ([text, allowed]) => {
  expect(() => readCommand(text)).toThrow(allowed);
});
