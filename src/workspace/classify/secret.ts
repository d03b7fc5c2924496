import { basename, dirname } from 'node:path';
import type { Context } from '../../core/context.ts';
import { isInside, statOf, textIfReadable } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { lazy } from '../../lib/memoize.ts';
import { isFolder, isInProject, realEntry, realFolders, realPath } from '../../lib/paths/paths.ts';
import { unique } from '../../lib/values.ts';
import { holdsOnlyDefaults } from './secret-defaults.ts';
import { type NameKind, nameKindOf } from './secret-names.ts';

export type SecretContext = Pick<Context, 'place' | 'secrets'>;

export interface Secret {
  /** `protected`: nothing but `env-guard.protectedPaths` says so. */
  kind: NameKind | 'protected';
  /** The path itself, or the file that it leads to. */
  path: string;
  /**
   * False where the name suggests a secret, but the content does not bear that out, or `env-guard.allowedPaths` covers
   * the file. Reading this may read the file and ask git.
   */
  readonly certain: boolean;
}

function isTracked(path: string, { place }: SecretContext): boolean {
  const folder = { cwd: dirname(path), env: place.env };
  return !!checkoutOf(folder.cwd) && !!askGit(folder, ['ls-files', '--', `:(literal)${basename(path)}`]);
}

/** Whether a file can be read, and the scanner finds nothing in it. */
export function isClean(path: string, { secrets }: SecretContext): boolean {
  const text = textIfReadable(path);
  return text !== undefined && secrets().scan(text, path).length === 0;
}

/** A file that is there but cannot be read, for its size or its permissions, may hold anything. */
export function mayHold(path: string, pattern: RegExp | undefined): boolean {
  const text = textIfReadable(path, 64 * MEGABYTE);
  return text === undefined ? !!statOf(path) : (pattern?.test(text) ?? true);
}

function holdsSecrets(path: string, kind: NameKind, context: SecretContext): boolean {
  if (kind === 'folder') return !isInProject(path, context.place) && isInside(path, realFolders(context.place).home);
  if (isFolder(path)) return false;
  if (kind === 'env') return !(isClean(path, context) && isTracked(path, context) && holdsOnlyDefaults(path, context));
  if (kind === 'credentials' || kind === 'key') return true;
  if (kind === 'maybe-token') return mayHold(path, /(?:_auth|_password|AuthToken)\w* *[=:] *["']?[^\s"'$]/i);
  if (!statOf(path)) return kind === 'likely-key';
  if (kind === 'maybe-credentials')
    return mayHold(path, /PRIVATE KEY/) || (!isClean(path, context) && !isTracked(path, context));
  return /(?:master|secret|private)[^/]*\.key$/i.test(basename(path)) || mayHold(path, /PRIVATE KEY/);
}

/** A quick test for a search of many files. It goes by the path as it is spelt, and reads nothing. */
export function mayBeSecret(path: string, { secrets }: SecretContext): boolean {
  return nameKindOf(path) !== undefined || secrets().paths.isProtected(path);
}

function secretNamed(path: string, context: SecretContext): Secret | undefined {
  const { paths } = context.secrets();
  const kind = nameKindOf(path);
  const isProtected = paths.isProtected(path);
  if (!kind && !isProtected) return undefined;
  const isConfirmed = lazy(() => !kind || isProtected || holdsSecrets(path, kind, context));
  // Many ordinary files are named like a key, such as `keybindings.json`.
  if (kind === 'maybe-key' && statOf(path) && !isConfirmed()) return undefined;
  return {
    kind: kind ?? 'protected',
    path,
    get certain() {
      return !paths.isAllowed(path) && isConfirmed();
    },
  };
}

/** Whether a path is a secret file, by its own name or that of the file it leads to. */
export function secretAt(path: string, context: SecretContext, isEntry = false): Secret | undefined {
  const real = (isEntry ? realEntry : realPath)(path, context.place);
  const [first, second] = unique([real, path]).flatMap((each) => secretNamed(each, context) ?? []);
  return second && !first?.certain && !context.secrets().paths.isAllowed(real) ? second : first;
}
