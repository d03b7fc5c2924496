import { join, posix } from 'node:path';
import type { CheckEntry } from '../../hooks/check/plan.ts';
import { entriesOf } from '../../lib/folders.ts';
import { messageOf } from '../../lib/values.ts';
import { javascript } from './javascript.ts';
import { go, make, python, rust } from './languages.ts';
import { has, type Package, type Proposal } from './proposal.ts';

/** `folder` is the package's, from the project's, with forward slashes. */
export type Placed = Proposal & { folder: string };

const DEPTH = 3;
/** Names that are safe in a command line and in a glob. A hidden folder is no package. */
const PLAIN_NAME = /^[\p{L}\d_@][\p{L}\d_@. -]*$/u;
const NOT_PACKAGES =
  /^(node_modules|vendor|third[_-]party|venv|env|target|dist|build|out|examples?|samples?|templates?|(__)?fixtures(__)?|testdata|tests?|.*\be2e\b.*)$/i;

function* packagesIn(ancestors: string[], folder = '.'): Generator<Package & { folder: string }> {
  const [path = ''] = ancestors;
  yield { path, ancestors, folder };
  if (ancestors.length > DEPTH) return;
  for (const entry of entriesOf(path)) {
    const inner = join(path, entry.name);
    if (entry.isDirectory() && PLAIN_NAME.test(entry.name) && !NOT_PACKAGES.test(entry.name) && !has(inner, '.git'))
      yield* packagesIn([inner, ...ancestors], posix.join(folder, entry.name));
  }
}

function proposalsOf(read: (found: Package) => Proposal[], found: Package & { folder: string }): Placed[] {
  const { folder } = found;
  try {
    return read(found).map((proposal) => ({ ...proposal, folder }));
  } catch (error) {
    if (folder === '.') throw error;
    return [{ folder, command: 'its scripts', unfit: messageOf(error).replace(/\.$/, '') }];
  }
}

const covers = (outer: Placed, inner: Placed): boolean =>
  Boolean(outer.coversMembers) &&
  !outer.unfit &&
  outer.glob === inner.glob &&
  outer.folder !== inner.folder &&
  (outer.folder === '.' || inner.folder.startsWith(`${outer.folder}/`));

const isTest = ({ glob, unfit }: Proposal): boolean => !glob && !unfit;

/** The checks and the tests that each of a project's packages already has, with those that are unfit for a hook. */
export function proposalsFor(project: string): Placed[] {
  const packages = [...packagesIn([project])];
  const byLanguage = [javascript, python, go, rust].flatMap((read) => {
    const all = packages.flatMap((found) => proposalsOf(read, found));
    return all.filter((inner) => !all.some((outer) => covers(outer, inner)));
  });
  // A Makefile's `test` usually runs the same tests again.
  const byMake = byLanguage.some(isTest) ? [] : packages.slice(0, 1).flatMap((top) => proposalsOf(make, top));
  return [...byLanguage, ...byMake];
}

export function checksOf(proposals: Placed[]): CheckEntry[] {
  return proposals.flatMap(({ glob, command, folder, unfit }) => {
    if (!glob || unfit) return [];
    return folder === '.' ? { glob, command } : { glob: `${folder}/**/${glob}`, command, cwd: folder };
  });
}

/** The stop gate's settings: the tests at the top of the project, and each package's own. */
export function stopGateOf(proposals: Placed[]): { command?: string; packages?: Record<string, string> } {
  const tests = proposals.filter(isTest);
  const lineFor = (folder: string): string =>
    tests.flatMap((test) => (test.folder === folder ? test.command : [])).join(' && ');
  const { '.': command, ...packages } = Object.fromEntries(tests.map(({ folder }) => [folder, lineFor(folder)]));
  return { ...(command && { command }), ...(Object.keys(packages).length > 0 && { packages }) };
}
