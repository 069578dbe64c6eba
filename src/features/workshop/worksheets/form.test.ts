import { beforeEach, expect, test, vi } from 'vitest';
import { stubStorage } from '#tests/support/storage.ts';
import { changeClassList, changeForm, classListOf, loadForm, optionsOf } from './form.ts';

beforeEach(() => {
  stubStorage();
  vi.stubGlobal('location', { origin: 'https://mazes.example' });
  vi.stubGlobal('navigator', { language: 'en-GB' });
});

test('a book that was stored with a binding margin is still that book, and names are not', () => {
  const value = {
    paper: '8x10',
    gutter: '7',
    black: true,
    nameLine: false,
    qr: false,
    classList: 'Ana',
  };
  localStorage.setItem(
    'labyrinth-arcade/workshop/worksheets',
    JSON.stringify({ version: 1, value }),
  );
  expect(optionsOf(loadForm(''), 'abc')).toMatchObject({
    book: true,
    paper: '8x10',
    gutter: 7,
    black: true,
    nameLine: false,
  });
  changeForm({ source: 'names' });
  const sheets = optionsOf(loadForm(''), 'abc');
  expect(sheets).toMatchObject({ paper: 'a4', nameLine: true, cells: { names: ['Ana'] } });
  expect([sheets.book, sheets.gutter]).toEqual([undefined, undefined]);
});

test('a chosen column outlasts a correction, but not a new list', () => {
  changeForm({ classList: 'Roe,Ana\nFox,Ben\nLee,Cy', nameColumn: 2 });
  changeClassList(loadForm(''), 'Roe,Ana\nFox,Ben\nLee,Cyril');
  expect(classListOf(loadForm('')).names).toEqual(['Ana', 'Ben', 'Cyril']);
  changeClassList(loadForm(''), 'First name,Surname\nDi,Ng');
  expect(classListOf(loadForm('')).names).toEqual(['Di']);
});
