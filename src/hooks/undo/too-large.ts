import { dirname } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { shownFrom } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { statusIn } from '../../lib/git/status.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { isInProject, isTemporary, realEntry, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { orUndefined } from '../../lib/values.ts';
import { isDataFile } from '../../workspace/classify/data-files.ts';
import { classify } from '../../workspace/classify.ts';
import type { UndoSettings } from '../../workspace/store/settings.ts';
import { bytesPerFile } from '../../workspace/store/store.ts';
import { megabytesOf } from '../../workspace/tracker/left-out.ts';

/** The file whose whole content an effect does away with. */
function destroyedBy(effect: Effect, call: ToolCall, place: Place): string | undefined {
  if (effect.kind === 'remove') return effect.movedTo ? undefined : realEntry(effect.path, place);
  if (effect.kind !== 'write' || effect.appends || effect.isPatched) return undefined;
  const isEdit = call.operations().some(({ kind }) => kind === 'patch' || kind === 'insert');
  return isEdit ? undefined : realPath(effect.path, place);
}

function isReplaceable(path: string, place: Place): boolean {
  if (!isInProject(path, place) && isTemporary(path, place)) return true;
  const root = checkoutOf(dirname(path))?.root;
  const name = shownFrom(root ?? place.project, path).replaceAll('\\', '/');
  if (!isDataFile(name) && classify(path, { place }, { top: root ?? place.project }).disposable) return true;
  if (!root) return false;
  const git = { cwd: root, env: place.env };
  const isTracked = (): boolean => !!askGit(git, ['ls-files', '-v', '--', `:(literal)${name}`])?.startsWith('H');
  return !!orUndefined(() => isTracked() && statusIn(root, git, 'tracked', [name])?.entries.length === 0);
}

const LARGE = { setup: 'truncate -s 201M data.sqlite3 debug.log', when: 'the file is over 200 MB' };

export const tooLarge: Rule<UndoSettings> = {
  id: 'too-large',
  action: 'ask',
  reason: 'A file that is too large to save cannot be restored after it is removed or replaced.',
  instead: 'Rename it instead, or ask the user whether it can be deleted.',
  examples: {
    stops: [
      { ...LARGE, command: 'rm data.sqlite3' },
      { ...LARGE, command: 'cp README.md data.sqlite3' },
    ],
    passes: [
      { ...LARGE, command: 'mv data.sqlite3 old.sqlite3' },
      { ...LARGE, command: 'echo done >> data.sqlite3' },
      { ...LARGE, command: 'rm debug.log' },
    ],
  },
  match(effect, { place, settings }, call) {
    const path = destroyedBy(effect, call, place);
    const stats = path ? entryAt(path) : undefined;
    if (!path || !stats?.isFile() || stats.size <= bytesPerFile(settings) || isReplaceable(path, place)) return;
    const verb = effect.kind === 'remove' ? 'remove' : 'replace';
    return `This would ${verb} ${shownFrom(place.project, path)}, which at ${megabytesOf(stats.size)} is too large for undo to save`;
  },
};
