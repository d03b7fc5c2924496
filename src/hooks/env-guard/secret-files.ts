import { basename, dirname } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { type Effect, REMOTE, type Write } from '../../core/effect.ts';
import { isInside, shownFrom, statOf, textIfReadable } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { matchesGlobs } from '../../lib/paths/globs.ts';
import { isFolder, isInProject, isTemporary, realEntry, realFolders, realPath } from '../../lib/paths/paths.ts';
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
  'maybe-credentials': 'a credential file',
  folder: 'a folder of credentials',
  key: 'a private key',
  'likely-key': 'a private key',
  'maybe-key': 'a private key',
};

function isTracked(path: string, { place }: EnvContext): boolean {
  const folder = { cwd: dirname(path), env: place.env };
  return !!checkoutOf(folder.cwd) && !!askGit(folder, ['ls-files', '--', `:(literal)${basename(path)}`]);
}

/** Whether a file can be read, and the scanner finds nothing in it. */
function isClean(path: string, { secrets }: EnvContext): boolean {
  const text = textIfReadable(path);
  return text !== undefined && secrets().scan(text, path).length === 0;
}

/** Shared defaults, such as a committed `.env.test`, are no secret. */
function isSharedEnvFile(path: string, context: EnvContext): boolean {
  const isVariant = /^\.env(?:\.|rc$)/i.test(basename(path));
  return isVariant && !!statOf(path) && isTracked(path, context) && isClean(path, context);
}

/** An env file in the temp folder that holds no secret, and into which no program of this call puts one. */
function isScratchEnvFile(path: string, kind: FileEffect, context: EnvContext, call: ToolCall): boolean {
  const { place, settings } = context;
  if (!isTemporary(path, place) || isInProject(path, place) || matchesGlobs(path, settings.protectedPaths, place))
    return false;
  if (statOf(path) && !isClean(path, context)) return false;
  if (kind === 'write' || kind === 'remove') return true;
  const writes = call
    .effects()
    .flatMap((each) => (each.kind === 'write' && realPath(each.path, place) === path ? each : []));
  // What is copied there is judged where it comes from.
  return (writes.length > 0 || !!statOf(path)) && writes.every(({ how, from }) => how === 'text' || from);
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
  if (nameKind === 'maybe-credentials')
    return mayHold(path, /PRIVATE KEY/) || (!isClean(path, context) && !isTracked(path, context));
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
export function secretIn(effect: Effect, kind: FileEffect, context: EnvContext, call: ToolCall): Secret | undefined {
  if (effect.kind !== kind) return undefined;
  const { path, where } = effect;
  const saved = !where && (kind === 'read' || kind === 'send') && savedCopiesAt(path, context.place);
  if (saved) return { label: saved };
  if (!where) {
    const secret = secretAt(path, context, kind === 'remove' ? realEntry : realPath);
    const isScratch = secret?.envFile && isScratchEnvFile(realPath(path, context.place), kind, context, call);
    return isScratch ? undefined : secret;
  }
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
