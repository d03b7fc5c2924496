import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { journalFile } from '../../../../src/core/state/journal.ts';
import { Bookmark } from '../../../../src/hooks/audit/bookmark.ts';
import { scratch } from '../../../support/sandbox.ts';

function marked() {
  const journal = scratch();
  const bookmark = new Bookmark(join(journal, 'mark'), journal);
  bookmark.ensure();
  return { bookmark, append: (text, day) => appendFileSync(journalFile(journal, day), text) };
}

test('takes whole lines only, and waits for one that is half written', () => {
  const { bookmark, append } = marked();
  append('één\ntwo\nthr');
  expect([bookmark.take(8), bookmark.take(8), bookmark.take(8)]).toEqual(['één\n', 'two\n', undefined]);
  append('ee\n');
  expect(bookmark.take(8)).toBe('three\n');
});

test('finishes a day before it goes on to the next', () => {
  const { bookmark, append } = marked();
  append('today\n');
  append('later\n', '2999-01-01');
  expect([bookmark.take(99), bookmark.take(99), bookmark.take(99)]).toEqual(['today\n', 'later\n', undefined]);
});
