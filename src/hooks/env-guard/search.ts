import { basename, join, relative, sep } from 'node:path';
import { braceExpand } from 'minimatch';
import { LIMITS } from '../../analysis/limits.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Effect, Search } from '../../core/effect.ts';
import type { Match, Rule } from '../../core/rule.ts';
import { namesInArchive } from '../../lib/archives.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { isFolder, isInProject, realFolders, realPath } from '../../lib/paths/paths.ts';
import { isPlaceholder } from '../../lib/paths/placeholders.ts';
import { isThirdPartyName } from '../../lib/paths/tool-names.ts';
import { wildcard } from '../../lib/patterns.ts';
import { printable } from '../../lib/text.ts';
import { mayBeSecret, mayHold } from '../../workspace/classify/secret.ts';
import { aimsAtSecrets, CREDENTIAL_FILES, nameKindOf } from '../../workspace/classify/secret-names.ts';
import { secretFilesUnder } from '../../workspace/classify/secret-search.ts';
import { mayOutrunHooks } from '../run-length.ts';
import { isCovered } from './redaction-coverage.ts';
import { isInStore, STORE_LABEL, storeIn } from './saved-copies.ts';
import { type EnvContext, type EnvSettings, type Secret, secretAt } from './secret-files.ts';

const alternativesOf = (globs: string[]): string[] =>
  globs.flatMap((glob) => (glob.includes('{') ? braceExpand(glob) : glob));

function matcherOf(globs: string[]): (name: string) => boolean {
  const patterns = alternativesOf(globs).map((glob) => wildcard(basename(glob.replace(/\/\*+$/, ''))));
  return (name) => patterns.some((pattern) => pattern.test(name));
}

/** The files in a folder, less those of packages and of git, which hold none of the user's secrets. */
function filesSearched(root: string, skips: (name: string) => boolean): string[] {
  return filesUnder(root, ({ name }) => skips(name) || isThirdPartyName(name), LIMITS.entries);
}

/** A placeholder is not downloaded to see whether it matches, so its name decides. */
function secretMatching(file: string, { pattern }: Search, context: EnvContext): Secret | undefined {
  if (!isPlaceholder(file)) {
    const secret = secretAt(file, context);
    return secret && mayHold(file, pattern) ? secret : undefined;
  }
  if (nameKindOf(file) === 'maybe-key' || context.secrets().paths.isAllowed(file)) return undefined;
  return { label: `${shownFrom(context.place.project, file)}, which is named as a secret file and not downloaded` };
}

/** The first secret file from which the search would print. */
function secretPrinted(
  search: Search,
  context: EnvContext,
  counts = (_file: string): boolean => true,
  filesIn = filesSearched,
): Secret | undefined {
  const root = realPath(search.path);
  const { home } = realFolders(context.place);
  const [isIncluded, isExcluded] = [matcherOf(search.include), matcherOf(search.exclude)];
  const skips = (name: string): boolean => isExcluded(name) || (!search.hidden && name.startsWith('.'));
  // A whole home folder is too large to go through, and its credentials have their fixed places.
  const inHome = (): string[] => [
    ...CREDENTIAL_FILES.filter((file) => !file.split('/').some(skips)).map((file) => join(home, file)),
    ...(skips('.ssh') ? [] : filesSearched(join(home, '.ssh'), skips)),
  ];
  const files = isInside(home, root) ? inHome() : isFolder(root) ? filesIn(root, skips) : [root];
  for (const file of files) {
    const isSearched = search.include.length === 0 || isIncluded(basename(file));
    const secret = isSearched && mayBeSecret(file, context) && counts(file) && secretMatching(file, search, context);
    if (secret) return secret;
  }
  return undefined;
}

/** Whether a search of a folder above the store would go down into it. Its files have no names that a glob would pick. */
function reachesStore({ path, include, exclude, hidden }: Search, { place }: EnvContext): boolean {
  const names = storeIn(path, place)?.split(sep);
  if (!names || (include.length > 0 && !matcherOf(include)('0a'))) return false;
  return !names.some((name) => matcherOf(exclude)(name) || (!hidden && name.startsWith('.')));
}

/** The secret files at which a search is aimed, if it looks at no others. */
function aimOf({ include, path }: Search, context: EnvContext): string | undefined {
  const globs = alternativesOf(include);
  if (globs.length > 0 && globs.every(aimsAtSecrets)) return globs[0];
  return isFolder(path) ? secretAt(path, context)?.label : undefined;
}

/** Redaction hides a secret file's values, but a file that a team protects may be secret in any of its words. */
function secretNotCovered(search: Search, context: EnvContext, call: ToolCall): Secret | undefined {
  const escapes = (file: string): boolean => !nameKindOf(realPath(file)) || !isCovered(file, search, call, context);
  const secretFilesIn = (root: string, skips: (name: string) => boolean): string[] =>
    secretFilesUnder([root], context).filter((file) => !relative(root, file).split(sep).some(skips));
  const hasOwnPaths = context.settings.protectedPaths.length > 0;
  return secretPrinted(search, context, escapes, hasOwnPaths ? filesSearched : secretFilesIn);
}

const PACK_WITHOUT = 'Exclude the secret files from the archive, or make it with git archive.';

const RUN_ALONE = 'Run the search as a command of its own, so that Belay can hide the secrets in its output.';

/** An archive from an earlier call is judged by the names in it, as if they were files of the project. */
function matchOfUpload(
  { path, where }: Effect & { kind: 'send' },
  context: EnvContext,
  call: ToolCall,
): Match | undefined {
  if (where || call.effects().some((each) => each.kind === 'write' && each.path === path)) return undefined;
  const { env, cwd, project } = context.place;
  const isSecret = (name: string): boolean =>
    !!nameKindOf(`/${name}`) &&
    !name.endsWith('/') &&
    !name.split('/').some(isThirdPartyName) &&
    [cwd, project].every((folder) => secretAt(join(folder, name), context));
  const name = namesInArchive(path, env).find(isSecret);
  if (!name) return undefined;
  return {
    what: `This would upload an archive that contains ${printable(name)}`,
    action: 'ask',
    instead: PACK_WITHOUT,
  };
}

function matchOfWideSearch(search: Search, context: EnvContext, call: ToolCall): Match | undefined {
  const isOwn = isInProject(realPath(search.path), context.place);
  const isRedactable =
    isOwn && search.to === 'shown' && !search.packed && context.isOn('redact') && context.host.can.rewriteOutput;
  const isTooSlow = isRedactable && mayOutrunHooks(call, context.host);
  const isRedacted = isRedactable && !isTooSlow;
  const secret = isRedacted ? secretNotCovered(search, context, call) : secretPrinted(search, context);
  if (!secret) return undefined;
  return {
    what: `This would ${search.to === 'sent' ? 'upload' : 'print lines from'} ${secret.label}`,
    ...(search.packed && { instead: PACK_WITHOUT }),
    ...(isTooSlow && { instead: RUN_ALONE }),
    action: !isOwn && !isFolder(search.path) ? 'deny' : 'ask',
  };
}

export const searchSecrets: Rule<EnvSettings> = {
  id: 'search-secrets',
  action: 'deny',
  reason:
    'A search of secret files prints their contents. A wider search, or the upload of a folder or archive, asks if it would expose secrets.',
  instead: 'Exclude the secret files, or list only the names of the files that match.',
  examples: {
    stops: [
      "grep -r PASSWORD --include='.env*' .",
      'grep -r . ~/.aws',
      { command: 'grep -r DB_PASSWORD .', settings: { redact: false }, when: 'with redact off' },
    ],
    passes: ['grep -rn DB_PASSWORD src', "grep -rl PASSWORD --include='.env*' ."],
  },
  match(effect, context, call) {
    if (effect.kind === 'send') return matchOfUpload(effect, context, call);
    if (effect.kind !== 'search' || effect.to === 'used' || effect.to === 'unknown') return;
    // An archive that stays on this machine is a backup.
    if (effect.packed && effect.to === 'copied') return;
    const aim = aimOf(effect, context);
    if (isInStore(effect.path, context.place)) return `This would search ${STORE_LABEL}`;
    if (aim) return `This would search secret files (${aim})`;
    if (reachesStore(effect, context)) return { what: `This search would include ${STORE_LABEL}`, action: 'ask' };
    return matchOfWideSearch(effect, context, call);
  },
};
