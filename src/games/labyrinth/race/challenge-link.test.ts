import { expect, test } from 'vitest';
import { challengerInReply, nameIn } from './challenge-link.ts';

test('in a reply, a challenger with no name is not taken for the friend who sent it', () => {
  const challengerIn = (link) => challengerInReply(nameIn(new URLSearchParams(link), 'by'));
  expect(['from=Bo', 'by=Ada&from=Bo'].map(challengerIn)).toEqual(['The challenger', 'Ada']);
});
