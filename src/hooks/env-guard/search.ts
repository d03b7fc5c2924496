import { basename, join, sep } from 'node:path';
import { braceExpand } from 'minimatch';
import { LIMITS } from '../../analysis/limits.ts';
import type { Search } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { isInside } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { isFolder, isInProject, realFolders, realPath } from '../../lib/paths/paths.ts';
import { wildcard } from '../../lib/patterns.ts';
import { isInStore, STORE_LABEL, storeIn } from './saved-copies.ts';
import { type EnvContext, type EnvSettings, mayHold, type Secret, secretAt } from './secret-files.ts';
import { aimsAtSecrets, CREDENTIAL_FILES, nameKindOf } from './secret-names.ts';

const alternativesOf = (globs: string[]): string[] =>
  globs.flatMap((glob) => (glob.includes('{') ? braceExpand(glob) : glob));

function matcherOf(globs: string[]): (name: string) => boolean {
  const patterns = alternativesOf(globs).map((glob) => wildcard(basename(glob.replace(/\/\*+$/, ''))));
  return (name) => patterns.some((pattern) => pattern.test(name));
}

/** The files in a folder, less those of packages and of git, which hold none of the user's secrets. */
function filesSearched(root: string, skips: (name: string) => boolean): string[] {
  return filesUnder(root, ({ name }) => skips(name) || name === 'node_modules' || name === '.git', LIMITS.entries);
}

/** The first secret file from which the search would print. */
function secretPrinted(search: Search, context: EnvContext): Secret | undefined {
  const root = realPath(search.path);
  const { home } = realFolders(context.place);
  const [isIncluded, isExcluded] = [matcherOf(search.include), matcherOf(search.exclude)];
  const skips = (name: string): boolean => isExcluded(name) || (!search.hidden && name.startsWith('.'));
  // A whole home folder is too large to go through, and its credentials have their fixed places.
  const inHome = (): string[] => [
    ...CREDENTIAL_FILES.filter((file) => !file.split('/').some(skips)).map((file) => join(home, file)),
    ...(skips('.ssh') ? [] : filesSearched(join(home, '.ssh'), skips)),
  ];
  const files = isInside(home, root) ? inHome() : isFolder(root) ? filesSearched(root, skips) : [root];
  for (const file of files) {
    const isCandidate = nameKindOf(file) !== undefined || context.settings.protectedPaths.length > 0;
    const secret =
      isCandidate && (search.include.length === 0 || isIncluded(basename(file))) && secretAt(file, context);
    if (secret && mayHold(file, search.pattern)) return secret;
  }
  return undefined;
}

/** Whether a search of a folder above the store would go down into it. Its files have no names that a glob would pick. */
function reachesStore({ path, include, exclude, hidden }: Search, { place }: EnvContext): boolean {
  const names = storeIn(path, place)?.split(sep);
  if (!names || (include.length > 0 && !matcherOf(include)('0a'))) return false;
  return !names.some((name) => matcherOf(exclude)(name) || (!hidden && name.startsWith('.')));
}

const isRedacted = ({ isOn, host }: EnvContext): boolean => isOn('redact') && host.can.rewriteOutput;

export const searchSecrets: Rule<EnvSettings> = {
  id: 'search-secrets',
  action: 'deny',
  reason:
    'A search that is aimed at secret files shows their lines. A wider one asks where it would print from one and its output is not redacted.',
  instead: 'Exclude the secret files, or list only the names of the files that match.',
  examples: {
    stops: [
      "grep -r PASSWORD --include='.env*' .",
      'grep -r . ~/.aws',
      { command: 'grep -r DB_PASSWORD .', settings: { redact: false }, when: 'with redact off' },
    ],
    passes: ['grep -rn DB_PASSWORD src', "grep -rl PASSWORD --include='.env*' ."],
  },
  match(effect, context) {
    if (effect.kind !== 'search' || effect.to === 'used' || effect.to === 'unknown') return;
    const aim =
      alternativesOf(effect.include).find(aimsAtSecrets) ??
      (isFolder(effect.path) && secretAt(effect.path, context)?.label);
    if (isInStore(effect.path, context.place)) return `This would search ${STORE_LABEL}`;
    if (aim) return `This search is aimed at secret files (${aim})`;
    if (reachesStore(effect, context)) return { what: `This search would reach ${STORE_LABEL}`, action: 'ask' };
    const isOwn = isInProject(realPath(effect.path), context.place);
    // Redaction knows the values in the project's env files, but not what a team protects for reasons of its own.
    if (isOwn && effect.to === 'shown' && isRedacted(context) && context.settings.protectedPaths.length === 0) return;
    const secret = secretPrinted(effect, context);
    if (!secret || (isOwn && effect.to === 'shown' && secret.envFile && isRedacted(context))) return;
    return {
      what: `This would ${effect.to === 'sent' ? 'upload' : 'print from'} ${secret.label}`,
      action: !isOwn && !isFolder(effect.path) ? 'deny' : 'ask',
    };
  },
};
