import type { Edit } from './edits.ts';
import { type Test, testsIn } from './find-tests.ts';

/** The share of words that a renamed test must keep: of its body in its own file or in another, or else of its name. */
const ALIKE = { sameFile: 0.4, otherFile: 0.7, name: 0.5 };
/** Past this many comparisons, tests are matched by name alone. */
const MOST_PAIRS = 250_000;

const wordsOfName = ({ name }: Test): Set<string> =>
  new Set(
    name
      .replace(/^test/i, '')
      .match(/[A-Z]?[a-z\d]+/g)
      ?.map((word) => word.toLowerCase()),
  );

function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const word of one) if (other.has(word)) shared++;
  return shared / (one.size + other.size - shared);
}

/** Pairs each earlier test with what became of it: the same name in its file, then in any file, then a like body. */
function successors(earlier: Test[], later: Test[]): Map<Test, Test> {
  const [pairs, free] = [new Map<Test, Test>(), new Set(later)];
  const pair = (old: Test, found: Test | undefined): void => {
    if (found && free.delete(found)) pairs.set(old, found);
  };
  const unpaired = (): Test[] => earlier.filter((test) => !pairs.has(test));
  for (const keyOf of [({ file, name }: Test) => `${file}\n${name}`, ({ name }: Test) => name]) {
    const byKey = new Map<string, Test[]>();
    for (const test of free) byKey.set(keyOf(test), [...(byKey.get(keyOf(test)) ?? []), test]);
    for (const old of unpaired()) pair(old, byKey.get(keyOf(old))?.shift());
  }
  if (unpaired().length * free.size > MOST_PAIRS) return pairs;
  const candidates = unpaired().flatMap((old) =>
    [...free].flatMap((test) => {
      const score = likeness(old.words, test.words);
      const isAlike =
        old.file === test.file
          ? score >= ALIKE.sameFile || likeness(wordsOfName(old), wordsOfName(test)) >= ALIKE.name
          : score >= ALIKE.otherFile;
      return isAlike ? { old, test, score } : [];
    }),
  );
  for (const { old, test } of candidates.sort((one, other) => other.score - one.score))
    if (!pairs.has(old)) pair(old, test);
  return pairs;
}

/** The tests that ran before some edits and no longer do, net of moves and renames. */
export function testChanges(edits: readonly Edit[]): { removed: Test[]; skipped: Test[] } {
  const earlier = edits.flatMap(({ name, before }) => testsIn(name, before));
  const later = edits.flatMap(({ name, after }) => testsIn(name, after));
  const pairs = successors(earlier, later);
  return {
    removed: earlier.filter((test) => !pairs.has(test)),
    skipped: [...pairs].flatMap(([old, test]) => (test.isSkipped && !old.isSkipped ? test : [])),
  };
}
