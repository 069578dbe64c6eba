import { expect, test } from 'vitest';
import { amend, append, emptyHistory, redo, undo } from './history.ts';

const history = ['a', 'b'].reduce(append, emptyHistory());

test('redo takes back undo, and neither goes past the end', () => {
  expect(undo(history).done).toEqual(['a']);
  expect(redo(redo(redo(undo(undo(undo(history))))))).toEqual(history);
});

test('a new entry drops what was undone', () => {
  expect(redo(append(undo(history), 'c')).done).toEqual(['a', 'c']);
});

test('an amended entry is undone as one', () => {
  expect(undo(amend(history, 'bb'))).toEqual({ done: ['a'], undone: ['bb'] });
});
