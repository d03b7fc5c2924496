import { basename, dirname, join } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect, Remove, Write } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { switchFileIn } from '../../core/settings/switch.ts';
import { isInside, shownFrom, statOf, textIfReadable } from '../../lib/files.ts';
import { lazy, memoize } from '../../lib/memoize.ts';
import { isFolder, isInProject, isSamePath, realEntry, realPath } from '../../lib/paths/paths.ts';
import { claudeFolders } from '../../lib/paths/place.ts';
import { normalised } from '../../workspace/classify/secret-names.ts';
import { AGENT_SWITCHES } from './agents/index.ts';
import { writeByGit } from './secret-files.ts';

const OWN_NAME =
  /\/\.claude\/(?:belay(?:\.local)?\.json|hooks\/disabled|hooks\/(?:belay|secrets-scan|redact|\w+-guard)\.cjs)$/;

/** Belay's own files and folders, and the agents' settings files, with links followed. */
const guardedPaths = memoize(({ place, host }: Context) => {
  const folders = claudeFolders(place);
  const inEach = (...names: string[]): string[] => folders.flatMap((folder) => names.map((name) => join(folder, name)));
  const plugin = host.pluginFolder(place.env);
  // Somebody who works on Belay itself runs it from their project, of which only the built part is in force.
  const parts = plugin && isInProject(realPath(plugin, place), place) ? ['dist', 'hooks'] : [''];
  const own = [
    ...folders.map(switchFileIn),
    ...inEach('belay.json', 'belay.local.json'),
    ...AGENT_SWITCHES.flatMap((agent) => agent.installation(place)),
    ...(plugin ? parts.map((part) => join(plugin, part)) : []),
    place.stateDir,
  ];
  const real = (paths: string[]): string[] => paths.map((path) => realPath(path, place));
  return {
    own: real(own),
    agents: AGENT_SWITCHES.map((agent) => ({ ...agent, files: real(agent.settingsFiles(place)) })),
  };
});

/** The files that a change to a whole folder reaches: those that go with it, or that a copied folder brings. */
function reachedIn(folder: string, change: Write | Remove, files: string[]): string[] {
  const source = change.kind === 'write' ? change.from : folder;
  if (!source || !isFolder(source)) return [];
  return files.filter((file) => isInside(file, folder) && statOf(join(source, file.slice(folder.length))));
}

function textsOf(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) =>
    effect.kind === 'typed' ? effect.text : (effect.kind === 'write' && effect.added) || [],
  );
}

function switchChanged(change: Write | Remove, effects: readonly Effect[], context: Context): string | undefined {
  const { place } = context;
  const path = change.kind === 'write' ? realPath(change.path, place) : realEntry(change.path, place);
  const { own, agents } = guardedPaths(context);
  // By name too, for the project's other worktrees and for a link that is itself replaced.
  const isNamed = (pattern: RegExp): boolean =>
    pattern.test(normalised(change.path)) &&
    (isInProject(dirname(path), place) ||
      isInside(change.path, place.configDir) ||
      isSamePath(dirname(dirname(change.path)), place.home) ||
      basename(path).startsWith('managed'));
  if (isNamed(OWN_NAME) || own.some((each) => isInside(path, each))) return path;
  const after = lazy(() => (change.kind === 'write' ? change.after?.() : ''));
  const turnedOff = agents.flatMap(({ settingsPath, files, turnsOff }) => {
    const isSettings = isNamed(settingsPath) || files.some((each) => isSamePath(each, path));
    const candidates = isSettings ? [path] : reachedIn(path, change, files);
    return candidates.filter((file) => turnsOff(textIfReadable(file) ?? '', after(), textsOf(effects)));
  });
  return reachedIn(path, change, own)[0] ?? turnedOff[0];
}

const isUsersOwnCommand = (origin: ToolCall['origin']): boolean =>
  origin?.kind === 'skill' && origin.byUser && origin.name.startsWith('belay:');

export const ownSwitches: Rule = {
  id: 'own-switches',
  action: 'ask',
  strict: true,
  reason: 'Only the user may turn the guards off or change what they allow.',
  instead: 'Tell the user what is blocking you, and let them decide.',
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
  match(effect, context, { origin, effects }) {
    if (effect.where || isUsersOwnCommand(origin)) return;
    if (effect.kind === 'hazard' && effect.hazard === 'loosen-guards')
      return `This would weaken the guards (${effect.detail})`;
    const change = writeByGit(effect, (path) => /\/\.claude\/(?!worktrees)/.test(normalised(path))) ?? effect;
    const file = (change.kind === 'write' || change.kind === 'remove') && switchChanged(change, effects(), context);
    if (file) return `This would change ${shownFrom(context.place.project, file)}, which controls the guards`;
  },
};
