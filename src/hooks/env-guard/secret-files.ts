import { basename } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { type Effect, REMOTE, type Write } from '../../core/effect.ts';
import { shownFrom, statOf } from '../../lib/files.ts';
import { matchesGlobs } from '../../lib/paths/globs.ts';
import { isInProject, isTemporary, realPath } from '../../lib/paths/paths.ts';
import { isClean } from '../../workspace/classify/secret.ts';
import { nameKindOf } from '../../workspace/classify/secret-names.ts';
import { classify, type Secret as SecretFile } from '../../workspace/classify.ts';
import { savedCopiesAt } from './saved-copies.ts';

export type EnvSettings = Record<'protectedPaths' | 'allowedPaths', readonly string[]>;
export type EnvContext = Context<EnvSettings>;
type FileEffect = 'read' | 'write' | 'remove' | 'send';

export interface Secret {
  /** The file and what it is, for a message: `.env, an env file`. */
  label: string;
  /** Set for an env file that is here to be read. */
  envFile?: string;
  /** It is in `protectedPaths`, so none of its settings counts as plain. */
  isProtected?: boolean;
}

const NOUNS: Record<SecretFile['kind'], string> = {
  protected: 'a protected file',
  env: 'an env file',
  credentials: 'a credential file',
  'maybe-token': 'a credential file',
  'maybe-credentials': 'a credential file',
  folder: 'a folder of credentials',
  key: 'a private key',
  'likely-key': 'a private key',
  'maybe-key': 'a private key',
};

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

/** The secret file that a path is or leads to. A guess is not enough to stop a call. */
export function secretAt(path: string, context: EnvContext, isEntry = false): Secret | undefined {
  const { secret } = classify(path, context, { isEntry });
  if (!secret?.certain) return undefined;
  const label = `${shownFrom(context.place.project, secret.path)}, ${NOUNS[secret.kind]}`;
  const isProtected = [path, secret.path].some(context.secrets().paths.isProtected);
  return { label, envFile: secret.kind === 'env' ? secret.path : undefined, isProtected };
}

/** The secret file that an effect is about, on this machine or another. */
export function secretIn(effect: Effect, kind: FileEffect, context: EnvContext, call: ToolCall): Secret | undefined {
  if (effect.kind !== kind) return undefined;
  const { path, where } = effect;
  const saved = !where && (kind === 'read' || kind === 'send') && savedCopiesAt(path, context.place);
  if (saved) return { label: saved };
  if (!where) {
    const secret = secretAt(path, context, kind === 'remove');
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
