import { basename } from 'node:path';
import type { Effect, Remove, Write } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { readText, shownFrom, statOf } from '../../lib/files.ts';
import { matchesGlobs } from '../../lib/paths/globs.ts';
import { isInProject, isTemporary, realEntry, realPath } from '../../lib/paths/paths.ts';
import { isLeftoverName, isToolName } from '../../lib/paths/tool-names.ts';
import { normalised } from '../../workspace/classify/secret-names.ts';
import type { EnvContext, EnvSettings } from './secret-files.ts';

const LOCK_FILE =
  /\/(?:(?:yarn|bun|deno|cargo|poetry|uv|pdm|pipfile|pixi|gemfile|composer|mix|pubspec|podfile|flake|chart|renv)\.lock|package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|bun\.lockb|go\.sum|packages\.lock\.json|package\.resolved|gradle\.lockfile|\.terraform\.lock\.hcl)$/;

/** The real path of a changed file whose name fits, unless it is allowed or a scratch copy. */
function guardedPath(effect: Write | Remove, pattern: RegExp, { place, settings }: EnvContext): string | undefined {
  const path = effect.kind === 'write' ? realPath(effect.path, place) : realEntry(effect.path, place);
  if (!pattern.test(normalised(path)) || matchesGlobs(path, settings.allowedPaths, place)) return undefined;
  return isTemporary(path, place) && !isInProject(path, place) ? undefined : path;
}

export const lockFile: Rule<EnvSettings> = {
  id: 'lock-file',
  action: 'deny',
  reason: 'A lock file that is edited by hand no longer matches what the package manager resolved.',
  instead: 'Change the manifest, and let the package manager update the lock file.',
  examples: {
    stops: ["sed -i 's/1.3.0/1.3.1/' package-lock.json"],
    passes: [
      'rm package-lock.json && npm install',
      {
        command: "sed -i '/^<<<<<<< /d' package-lock.json",
        setup: "printf '<<<<<<< HEAD\\n{}\\n' >package-lock.json",
        when: 'with a merge conflict in it',
      },
    ],
  },
  match(effect, context) {
    if (effect.kind !== 'write' || effect.isRestored) return;
    const path = guardedPath(effect, LOCK_FILE, context);
    if (!path || (effect.from && basename(effect.from) === basename(path) && !statOf(path))) return;
    if (/^(?:<{7}|>{7}) /m.test(readText(path) ?? '')) return;
    return `This would edit the lock file ${shownFrom(context.place.project, path)} by hand`;
  },
};

const isChange = (effect: Effect): effect is Write | Remove => effect.kind === 'write' || effect.kind === 'remove';

export const gitFolder: Rule<EnvSettings> = {
  id: 'git-folder',
  action: 'deny',
  reason: 'A direct change inside .git can corrupt the repository, or install a hook that runs later.',
  instead: 'Use the git command that does this, such as git config, or ask the user.',
  examples: {
    stops: ["echo 'exit 0' > .git/hooks/pre-commit", 'rm .git/index'],
    passes: ['cat .git/config', "echo 'scratch/' >> .git/info/exclude", 'rm -f .git/index.lock'],
  },
  match(effect, context) {
    const path = isChange(effect) && guardedPath(effect, /\/\.git\/(?!info\/exclude$)/, context);
    if (
      !path ||
      (effect.kind === 'remove' &&
        (path.endsWith('.lock') || [isToolName, isLeftoverName].some((test) => test(basename(path)))))
    )
      return;
    return `This would change ${shownFrom(context.place.project, path)}, which is internal to git`;
  },
};
