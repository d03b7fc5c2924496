import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { cacheUntilChanged, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { type Checkout, checkoutOf } from '../../lib/git/checkout.ts';
import { Config } from '../../lib/git/config.ts';
import { askGit, itemsOf } from '../../lib/git/query.ts';
import { addedRoots, isInProject, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { digest, plural } from '../../lib/text.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { type Code, type CodeFile, codeFile } from './code.ts';

/** Code that came with a repository, and that nothing shows the user to have chosen. */
export interface ForeignCode extends CodeFile {
  reason: 'tracked' | 'nested';
}

/** With the links in its folder followed. The file may be a link itself, or not be there yet. */
export function located(path: string): string {
  const folder = dirname(path);
  if (folder === path) return path;
  return join(statOf(folder) ? realpathSync(folder) : located(folder), basename(path));
}

const answersFor = cacheUntilChanged(() => new Map<string, string[]>());

/** The index's entries at or under a path. Undefined where git cannot say. */
function indexEntries(path: string, { root, gitDir }: Checkout, { env }: Place): string[] | undefined {
  const answers = answersFor(join(gitDir, 'index'));
  // A disk that ignores letter case finds `node_modules` under any spelling.
  const args = ['ls-files', '--stage', '-z', '--', `:(literal,icase)${relative(root, path).replaceAll(sep, '/')}`];
  // This listing starts no filter, so git's config need not be read first.
  const where = { cwd: root, env, config: () => Config.parse('') };
  const entries = answers.get(path) ?? orUndefined(() => itemsOf(askGit(where, args)));
  if (entries) answers.set(path, entries);
  return entries;
}

/** Whether a checkout is that of the project or of an added folder, or one of their worktrees. */
function isOwn({ commonDir }: Checkout, place: Place): boolean {
  const roots = [...realFolders(place).roots, ...addedRoots(place)];
  return roots.flatMap((root) => checkoutOf(root) ?? []).some((own) => realPath(own.commonDir) === realPath(commonDir));
}

/** Repositories elsewhere, such as Homebrew's or a version manager's, hold the user's own programs. */
function reasonFor(path: string, place: Place): ForeignCode['reason'] | undefined {
  const checkout = checkoutOf(path);
  if (!checkout) return undefined;
  if (isOwn(checkout, place)) return indexEntries(path, checkout, place)?.length === 0 ? undefined : 'tracked';
  return [...upwardFrom(checkout.root)].some((folder) => isInProject(folder, place)) ? 'nested' : undefined;
}

/** A package's approval lasts until git's copy of it changes. */
function packageFile(path: string, place: Place): CodeFile {
  const checkout = checkoutOf(path);
  const entries = (checkout && indexEntries(path, checkout, place)) ?? [];
  if (entries.length === 0) return codeFile(path);
  return { path, content: `A package of ${plural(entries.length, 'file')}, with the digest ${digest(entries.join())}` };
}

/**
 * The parts of a formatter's code that need approval for where they come from: a program that git tracks, anything in a
 * nested repository, and a tracked config unless the user has installed the formatter in the project.
 */
export function foreignCode(code: Code, place: Place): ForeignCode[] {
  const { program, programFiles, files, loaders, packages } = code;
  if (!program) return [];
  const isSetUp = isInProject(located(program), place) && !reasonFor(located(program), place);
  const paths = unique([...files, ...loaders].map(({ path }) => path).concat(packages));
  return paths.flatMap((path) => {
    const real = located(path);
    const checkout = checkoutOf(real);
    if (isSetUp && !programFiles.includes(path) && checkout && isOwn(checkout, place)) return [];
    const reason = reasonFor(real, place);
    if (!reason) return [];
    const file = [...files, ...loaders].find((each) => each.path === path) ?? packageFile(real, place);
    return { ...file, reason };
  });
}
