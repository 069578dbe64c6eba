import { expect, test, vi } from 'vitest';
import STORED from '#tests/fixtures/browser-1.json' with { type: 'json' };
import { deleteDraft, keepDraft, renameDraft, savedDrafts } from './saved-drafts.ts';

const KEY = 'labyrinth-arcade/workshop/draft';
const { code, origin } = STORED[KEY].value;

function store(envelope) {
  const items = new Map([[KEY, JSON.stringify(envelope)]]);
  vi.stubGlobal('localStorage', {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  });
}

test("the first release's drawing, and the one that it replaced, open as a list", () => {
  store({ version: 1, value: { ...STORED[KEY].value, earlier: '1.abc' } });
  expect(savedDrafts()).toMatchObject([
    { name: 'Drawing 1', code, origin },
    { name: 'Earlier drawing', code: '1.abc' },
  ]);
});

test('a drawing keeps its name as it changes, and leaves the others alone', () => {
  store(STORED[KEY]);
  keepDraft({ id: 'a', code: '1.a' });
  keepDraft({ id: 'b', code: '1.b' });
  renameDraft('a', 'Castle');
  keepDraft({ id: 'a', code: '1.aa' });
  expect(savedDrafts().map((draft) => [draft.name, draft.code])).toEqual([
    ['Castle', '1.aa'],
    ['Drawing 3', '1.b'],
    ['Drawing 1', code],
  ]);
  deleteDraft('b');
  expect(savedDrafts().map(({ name }) => name)).toEqual(['Castle', 'Drawing 1']);
});
