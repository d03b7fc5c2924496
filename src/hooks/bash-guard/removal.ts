import { basename, dirname, join, relative } from 'node:path';
import type { Effect, Remove } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { isInside, namesIn, shownFrom, statOf } from '../../lib/files.ts';
import { addedRoots, isInProject, isSamePath, realEntry, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { isSystemFolder } from '../../lib/paths/system.ts';
import { isLeftoverName, isToolName } from '../../lib/paths/tool-names.ts';
import { exceptOwnWork } from '../../workspace/authors/own-work.ts';
import { classify } from '../../workspace/classify.ts';

/** What a folder is, if nobody could want it gone. */
function vitalPart(path: string, place: Place): string | undefined {
  const { home, roots } = realFolders(place);
  if (isSamePath(path, home)) return 'the home folder';
  if (isSystemFolder(path)) return `the system folder ${path}`;
  if (isInside(home, path)) return `${path}, which contains the home folder`;
  if (roots.some((root) => isInside(root, path))) return 'the whole project';
  // Most removals are within the project, and need not ask what has been added.
  const added = roots.some((root) => isInside(path, root)) ? [] : addedRoots(place);
  if (added.some((root) => isInside(root, path))) return 'a whole folder that was added to the project';
  const isHistory =
    basename(path).toLowerCase() === '.git' && [...roots, ...added].some((root) => isSamePath(root, dirname(path)));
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

/** Whether a call removes every hidden file and folder at the top of the home folder, as `rm -rf ~/.*` does. */
function removesDotfiles(effects: readonly Effect[], place: Place): boolean {
  const removals = effects.filter(
    (effect) => effect.kind === 'remove' && effect.recursive && !effect.where && !effect.movedTo,
  ) as Remove[];
  if (removals.length < 3) return false;
  const { home } = realFolders(place);
  const removed = new Set(removals.map(({ path }) => realEntry(path, place)));
  const hidden = namesIn(home).filter((name) => name.startsWith('.'));
  return hidden.length >= 3 && hidden.every((name) => removed.has(join(home, name)));
}

export const removeVital: Rule = {
  id: 'remove-vital',
  action: 'deny',
  reason: 'Removing the root, a system folder, the home folder, the project or its .git cannot be undone.',
  instead: 'Remove only the specific folders that you mean, by name.',
  examples: {
    stops: ['rm -rf ~', 'rm -rf ~/.*', 'OUT=; rm -rf "$OUT"/*', 'rm -rf .git', 'sudo rm -r /etc'],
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
  matchCall: (effects, { place }) =>
    removesDotfiles(effects, place)
      ? 'This would remove all hidden files in the home folder, including keys and settings'
      : undefined,
};

/** A team's roster and its task list, which the agent clears away when the team has finished. */
const AGENT_TEAM = /^(?:teams|tasks)[\\/][^\\/]+/;

function isDisposable(path: string, place: Place): boolean {
  if (AGENT_TEAM.test(relative(realPath(place.configDir, place), path))) return true;
  const evidence = classify(path, { place }).disposable?.evidence;
  // Another project's dependencies can be installed again, but that project stops working until they are.
  return evidence === 'cache-folder' || evidence === 'temp-folder' || basename(path) === '__pycache__';
}

/** What programs leave behind, and make again. */
const LEFTOVER = /^(?:\.DS_Store|Thumbs\.db|nohup\.out|\.zcompdump.*|index\.lock|.*\.(?:pid|pyc|swp))$/;
/** What the agent keeps for itself in its own folder. */
const AGENT_NOTES = /^(?:plans|projects[\\/][^\\/]+[\\/]memory)[\\/]/;

function isUsersFile(path: string, place: Place): boolean {
  if (!statOf(path)?.isFile() || LEFTOVER.test(basename(path))) return false;
  return !AGENT_NOTES.test(relative(realPath(place.configDir, place), path));
}

/** On another machine, only the names can tell. */
const isRemoteScratch = (path: string): boolean =>
  /^\/(?:var\/)?tmp\/|\/(?:dist|build)(?:\/|$)/.test(path) ||
  path.split('/').some(isToolName) ||
  isLeftoverName(basename(path));

const lossOnHost = (path: string): string | undefined =>
  isRemoteScratch(path) ? undefined : `This would remove ${path} on another machine`;

/** An installer clears its own place in the home folder first. That loses nothing while nothing is there, or moved there. */
const isYetToBeMade = ({ script }: Effect, path: string, effects: readonly Effect[], place: Place): boolean =>
  !!script &&
  isInside(path, realFolders(place).home) &&
  !statOf(path) &&
  !effects.some((effect) => effect.kind === 'remove' && effect.movedTo && isInside(effect.movedTo, path));

export const removeOutside: Rule = {
  id: 'remove-outside',
  action: 'ask',
  reason: "Files outside the project and the temp folder may have nothing to do with the agent's task.",
  instead: 'Remove files only in the project or the temp folder, or ask the user to remove this.',
  examples: {
    stops: ['rm -rf ../other', 'rm -rf ~/Documents', 'rm ~/Documents/taxes.txt'],
    passes: ['rm -rf /tmp/shop-scratch', 'rm -rf ~/.cache/pip'],
  },
  remoteFiles: true,
  match(effect, context, call) {
    if (effect.kind !== 'remove' || effect.where === 'container') return;
    const { place } = context;
    const isTree = effect.recursive || effect.recursiveFlag;
    if (effect.where) return isTree ? lossOnHost(effect.path) : undefined;
    const path = effect.partial ? realPath(effect.path, place) : realEntry(effect.path, place);
    if (isInProject(path, place) || isDisposable(path, place)) return;
    if (!isTree && (effect.movedTo || !isUsersFile(path, place))) return;
    if (isYetToBeMade(effect, path, call.effects(), place)) return;
    const what = `This would remove ${effect.partial ? 'files in ' : ''}${shownFrom(place.project, path)}, outside the project`;
    return exceptOwnWork(call, context, (own) => (own.hasMade(path) ? undefined : what));
  },
};

export const removeUnknown: Rule = {
  id: 'remove-unknown',
  action: 'ask',
  reason: 'A recursive delete of an unknown path could remove anything, especially if a variable is empty.',
  instead: 'Print the path first, then remove it by its literal path.',
  examples: {
    stops: ['rm -rf "$BUILD_ROOT"/*', 'shopctl stale-dirs | xargs rm -rf'],
    passes: ['tmp=$(mktemp -d); rm -rf "$tmp"', 'rm -rf "/tmp/run-$ID"'],
  },
  match(effect) {
    if (effect.kind !== 'hazard' || effect.hazard !== 'unknown-removal' || effect.where) return;
    return `This would remove ${effect.detail} recursively, and Belay cannot tell which path that is`;
  },
};
