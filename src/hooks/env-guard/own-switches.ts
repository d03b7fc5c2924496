import { basename, dirname, join } from 'node:path';
import type { Effect, Remove, Write } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { switchFileIn } from '../../core/settings/switch.ts';
import { loosensSettings } from '../../hosts/claude-code/switches.ts';
import { shownFrom, statOf } from '../../lib/files.ts';
import { oncePer } from '../../lib/once-per.ts';
import { isFolder, isInProject, isSamePath, isWithin, realEntry, realPath } from '../../lib/paths/paths.ts';
import { claudeFolders, type Place } from '../../lib/paths/place.ts';
import { normalised } from './secret-names.ts';

const OWN_NAME =
  /\/\.claude\/(?:belay(?:\.local)?\.json|hooks\/disabled|hooks\/(?:belay|secrets-scan|redact|\w+-guard)\.cjs)$/;
const SETTINGS_NAME = /\/(?:\.claude\/settings(?:\.local)?|managed-settings)\.json$/;

/** Belay's own files and folders, and Claude Code's settings files, with links followed. */
const guardedPaths = oncePer((place: Place) => {
  const folders = claudeFolders(place);
  const inEach = (...names: string[]): string[] => folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const plugin = place.env.CLAUDE_PLUGIN_ROOT;
  // Somebody who works on Belay itself runs it from their project, of which only the built part is in force.
  const parts = plugin && isInProject(realPath(plugin, place), place) ? ['dist', 'hooks'] : [''];
  const own = [
    ...folders.map(switchFileIn),
    ...inEach('belay.json', 'belay.local.json'),
    ...['cache/belay', 'marketplaces/belay', 'installed_plugins.json'].map((name) =>
      join(place.configDir, 'plugins', name),
    ),
    ...(plugin ? parts.map((part) => join(plugin, part)) : []),
    place.stateDir,
  ];
  const settings = inEach('settings.json', 'settings.local.json');
  return { own: own.map((path) => realPath(path, place)), settings: settings.map((path) => realPath(path, place)) };
});

/** The files that a change to a whole folder reaches: those that go with it, or that a copied folder brings. */
function reachedIn(folder: string, change: Write | Remove, files: string[]): string[] {
  const source = change.kind === 'write' ? change.from : folder;
  if (!source || !isFolder(source)) return [];
  return files.filter((file) => isWithin(file, folder) && statOf(join(source, file.slice(folder.length))));
}

function switchChanged(change: Write | Remove, effects: readonly Effect[], place: Place): string | undefined {
  const path = change.kind === 'write' ? realPath(change.path, place) : realEntry(change.path, place);
  const { own, settings } = guardedPaths(place);
  // By name too, for the project's other worktrees and for a link that is itself replaced.
  const isNamed = (pattern: RegExp): boolean =>
    pattern.test(normalised(change.path)) &&
    (isInProject(dirname(path), place) ||
      isWithin(change.path, place.configDir) ||
      basename(path).startsWith('managed'));
  if (isNamed(OWN_NAME) || own.some((each) => isWithin(path, each))) return path;
  const isSettings = isNamed(SETTINGS_NAME) || settings.some((each) => isSamePath(each, path));
  const candidates = isSettings ? [path] : reachedIn(path, change, settings);
  return reachedIn(path, change, own)[0] ?? candidates.find((file) => loosensSettings(change, file, effects));
}

export const ownSwitches: Rule = {
  id: 'own-switches',
  action: 'ask',
  reason: "Whether the guards run, and what they let through, is the user's decision and not the agent's.",
  instead: 'Tell the user what is in your way, and let them decide.',
  examples: {
    stops: [
      'touch .claude/hooks/disabled',
      'belay off push-guard',
      'claude plugin disable belay',
      { tool: 'Write', input: { file_path: '.claude/settings.json', content: '{ "disableAllHooks": true }' } },
    ],
    passes: [
      'belay doctor',
      { tool: 'Write', input: { file_path: '.claude/settings.json', content: '{ "model": "opus" }' } },
    ],
  },
  match(effect, { place }, { origin, effects }) {
    if (origin?.kind === 'skill' && origin.byUser && origin.name.startsWith('belay:')) return;
    if (effect.kind === 'hazard' && effect.hazard === 'loosen-guards')
      return `This would loosen the guards (${effect.detail})`;
    const file = (effect.kind === 'write' || effect.kind === 'remove') && switchChanged(effect, effects(), place);
    if (file) return `This would change ${shownFrom(place.project, file)}, which controls the guards`;
  },
};
