import { basename, dirname, join } from 'node:path';
import type { Remove } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { isInside, shownFrom } from '../../lib/files.ts';
import { isInProject, isSamePath, isTemporary, realEntry, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isSystemFolder } from '../../lib/paths/system.ts';
import { isToolMade } from './disposable.ts';

const CACHES = [
  '.cache',
  'Library/Caches',
  'Library/Developer/Xcode/DerivedData',
  'AppData/Local/npm-cache',
  'AppData/Local/pip/Cache',
  'AppData/Local/Temp',
  '.npm',
  '.gradle/caches',
  '.m2/repository',
  '.cargo/registry',
];

/** What a folder is, if nobody could want it gone. */
function vitalPart(path: string, place: Place): string | undefined {
  const { home, roots } = realFolders(place);
  if (isSamePath(path, home)) return 'the home folder';
  if (isSystemFolder(path)) return `the system folder ${path}`;
  if (isInside(home, path)) return `${path}, which holds the home folder`;
  if (roots.some((root) => isInside(root, path))) return 'the whole project';
  const isHistory = basename(path).toLowerCase() === '.git' && roots.some((root) => isSamePath(root, dirname(path)));
  return isHistory ? "the project's .git folder, with all of its history" : undefined;
}

function vitalPartOf({ path, partial, empties, recursive }: Remove, place: Place): string | undefined {
  if (!recursive) return undefined;
  const whole = partial ? undefined : vitalPart(realEntry(path, place), place);
  const emptied = empties && realPath(empties, place);
  // The temp folder is there to be emptied.
  const isTemp = emptied && realFolders(place).temp.includes(emptied);
  return (emptied && !isTemp ? vitalPart(emptied, place) : undefined) ?? whole;
}

function vitalPartOnHost({ path, empties, recursive, partial, where }: Remove): string | undefined {
  const emptied = where === 'host' && recursive && (empties ?? (partial ? undefined : path));
  return emptied && isSystemFolder(emptied) && empties !== '/tmp' ? `${emptied} on another machine` : undefined;
}

export const removeVital: Rule = {
  id: 'remove-vital',
  action: 'deny',
  reason: 'Removing the root, a system folder, the home folder, the project or its .git cannot be undone.',
  instead: 'Name the particular folders that should go.',
  examples: {
    stops: ['rm -rf ~', 'OUT=; rm -rf "$OUT"/*', 'rm -rf .git', 'sudo rm -r /etc'],
    passes: ['rm -rf dist/*', "echo 'never run rm -rf /'"],
  },
  remoteFiles: true,
  match(effect, { place }) {
    if (effect.kind !== 'remove') return;
    const moved = effect.movedTo && !effect.where && vitalPart(realEntry(effect.path, place), place);
    if (moved) return { what: `This would move ${moved}`, action: 'ask', instead: 'Leave it where it is.' };
    const part = effect.where ? vitalPartOnHost(effect) : vitalPartOf(effect, place);
    return part && `This would remove ${part}`;
  },
};

function isDisposable(path: string, place: Place): boolean {
  const isCache = CACHES.some((cache) => isInside(path, join(realFolders(place).home, cache)));
  return isCache || isTemporary(path, place) || basename(path) === '__pycache__';
}

const isRemoteScratch = (path: string): boolean =>
  /^\/(?:var\/)?tmp\/|\/(?:dist|build)(?:\/|$)/.test(path) || isToolMade(path);

export const removeOutside: Rule = {
  id: 'remove-outside',
  action: 'ask',
  reason: "Outside the project and the temp folder, nothing says that a folder is the agent's to remove.",
  instead: 'Keep to the project and the temp folder, or let the user remove it.',
  examples: {
    stops: ['rm -rf ../other', 'rm -rf ~/Documents'],
    passes: ['rm -rf /tmp/shop-scratch', 'rm -rf ~/.cache/pip'],
  },
  remoteFiles: true,
  match(effect, { place }) {
    if (effect.kind !== 'remove' || !(effect.recursive || effect.recursiveFlag) || effect.where === 'container') return;
    if (effect.where)
      return isRemoteScratch(effect.path) ? undefined : `This would remove ${effect.path} on another machine`;
    const path = effect.partial ? realPath(effect.path, place) : realEntry(effect.path, place);
    if (isInProject(path, place) || isDisposable(path, place)) return;
    return `This would remove ${effect.partial ? 'files in ' : ''}${shownFrom(place.project, path)}, outside the project`;
  },
};

export const removeUnknown: Rule = {
  id: 'remove-unknown',
  action: 'ask',
  reason: 'A recursive removal whose target cannot be worked out could hit anything, most of all when it is empty.',
  instead: 'Print the path first, then remove it by its name.',
  examples: {
    stops: ['rm -rf "$BUILD_ROOT"/*', 'shopctl stale-dirs | xargs rm -rf'],
    passes: ['tmp=$(mktemp -d); rm -rf "$tmp"', 'rm -rf "/tmp/run-$ID"'],
  },
  match(effect) {
    if (effect.kind !== 'hazard' || effect.hazard !== 'unknown-removal' || effect.where) return;
    return `This would remove ${effect.detail} and all that is in it, and Belay cannot tell what that is`;
  },
};
