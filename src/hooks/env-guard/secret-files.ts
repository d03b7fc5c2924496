import { basename, dirname } from 'node:path';
import type { Context } from '../../core/context.ts';
import { type Effect, REMOTE, type Write } from '../../core/effect.ts';
import { isInside, shownFrom, statOf, textIfReadable } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { matchesGlobs } from '../../lib/paths/globs.ts';
import { isFolder, isInProject, realEntry, realFolders, realPath } from '../../lib/paths/paths.ts';
import { parseEnvFile } from '../../lib/secrets/env-file.ts';
import { firstFew } from '../../lib/text.ts';
import { savedCopiesAt } from './saved-copies.ts';
import { type NameKind, nameKindOf } from './secret-names.ts';

export type EnvSettings = Record<'protectedPaths' | 'allowedPaths', readonly string[]>;
export type EnvContext = Context<EnvSettings>;
type FileEffect = 'read' | 'write' | 'remove' | 'send';

export interface Secret {
  /** The file and what it is, for a message: `.env, an env file`. */
  label: string;
  /** Set for an env file that is here to be read. */
  envFile?: string;
}

const NOUNS: Record<NameKind, string> = {
  env: 'an env file',
  credentials: 'a credential file',
  'maybe-token': 'a credential file',
  folder: 'a folder of credentials',
  key: 'a private key',
  'likely-key': 'a private key',
  'maybe-key': 'a private key',
};

/** Shared defaults, such as a committed `.env.test`, are no secret. */
function isSharedEnvFile(path: string, { place, secrets }: EnvContext): boolean {
  const text = /^\.env(?:\.|rc$)/i.test(basename(path)) ? textIfReadable(path) : undefined;
  if (text === undefined || !checkoutOf(dirname(path))) return false;
  const tracked = askGit({ cwd: dirname(path), env: place.env }, ['ls-files', '--', `:(literal)${basename(path)}`]);
  return !!tracked && secrets().scan(text, path).length === 0;
}

/** A file that is there but cannot be read, for its size or its permissions, may hold anything. */
export function mayHold(path: string, pattern: RegExp | undefined): boolean {
  const text = textIfReadable(path, 64 * MEGABYTE);
  return text === undefined ? !!statOf(path) : (pattern?.test(text) ?? true);
}

function holdsSecrets(path: string, nameKind: NameKind, context: EnvContext): boolean {
  if (nameKind === 'folder')
    return !isInProject(path, context.place) && isInside(path, realFolders(context.place).home);
  if (isFolder(path)) return false;
  if (nameKind === 'env') return !isSharedEnvFile(path, context);
  if (nameKind === 'credentials' || nameKind === 'key') return true;
  if (nameKind === 'maybe-token') return mayHold(path, /(?:_auth|_password|AuthToken)\w* *[=:] *["']?[^\s"'$]/i);
  if (!statOf(path)) return nameKind === 'likely-key';
  return /(?:master|secret|private)[^/]*\.key$/i.test(basename(path)) || mayHold(path, /PRIVATE KEY/);
}

/** Whether a path is a secret file, by its own name or that of the file it leads to. */
export function secretAt(path: string, context: EnvContext, follow = realPath): Secret | undefined {
  const { place, settings } = context;
  const real = follow(path, place);
  for (const candidate of real === path ? [path] : [real, path]) {
    const nameKind = nameKindOf(candidate);
    const isProtected = matchesGlobs(candidate, settings.protectedPaths, place);
    if (!isProtected && !(nameKind && holdsSecrets(candidate, nameKind, context))) continue;
    if (matchesGlobs(candidate, settings.allowedPaths, place)) return undefined;
    const label = `${shownFrom(place.project, candidate)}, ${nameKind ? NOUNS[nameKind] : 'a protected file'}`;
    return { label, envFile: nameKind === 'env' ? candidate : undefined };
  }
  return undefined;
}

/** The secret file that an effect is about, on this machine or another. */
export function secretIn(effect: Effect, kind: FileEffect, context: EnvContext): Secret | undefined {
  if (effect.kind !== kind) return undefined;
  const { path, where } = effect;
  const saved = !where && (kind === 'read' || kind === 'send') && savedCopiesAt(path, context.place);
  if (saved) return { label: saved };
  if (!where) return secretAt(path, context, kind === 'remove' ? realEntry : realPath);
  const nameKind = nameKindOf(path);
  if (!nameKind || nameKind.startsWith('maybe') || matchesGlobs(path, context.settings.allowedPaths, context.place))
    return undefined;
  return { label: `${basename(path)}, ${NOUNS[nameKind]} ${REMOTE[where]}` };
}

/** Most files are git's to replace, so a checkout counts as a write only for the files that a rule picks. */
export function writeByGit(effect: Effect, picks: (path: string) => boolean): Write | undefined {
  return effect.kind === 'checkout' && picks(effect.path) ? { ...effect, kind: 'write', how: 'other' } : undefined;
}

/** The names in an env file are usually all that the agent was after. */
export function keyNamesOf({ envFile }: Secret): string {
  const text = envFile && textIfReadable(envFile);
  // A line of a badly quoted value can pass for a name, so only what looks like one is listed.
  const names = [...parseEnvFile(text ?? '').keys()].filter(
    (name) => /^(?:[A-Z_][A-Z\d_]*|[a-z_][a-z\d_.]*)$/.test(name) && name.length <= 60,
  );
  return names.length > 0 ? `. It sets ${firstFew(names, 50)}` : '';
}
