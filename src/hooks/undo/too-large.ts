import type { ToolCall } from '../../core/call.ts';
import type { Effect } from '../../core/effect.ts';
import type { Rule } from '../../core/rule.ts';
import { absolutePath, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { type DroppedFiles, filesDroppedBy } from '../../workspace/drops/files.ts';
import { withoutRoom } from '../../workspace/store/saved-files.ts';
import type { UndoSettings } from '../../workspace/store/settings.ts';
import { Store } from '../../workspace/store/store.ts';
import { causeOf, finalLoss, type LeftOut, TOO_MANY } from '../../workspace/tracker/left-out.ts';

/** The files that a file tool writes, and those that an editor such as `sed -i` is given. */
function editedBy(effects: readonly Effect[], call: ToolCall, place: Place): string[] {
  const given = effects.flatMap((effect) => {
    const cwd = effect.kind === 'run' && effect.cwd;
    return cwd ? effect.args.map(({ text }) => absolutePath(text, cwd)) : [];
  });
  return effects.flatMap((effect) => {
    const isEdit = effect.kind === 'write' && effect.how === 'text' && (!call.command || given.includes(effect.path));
    return isEdit ? realPath(effect.path, place) : [];
  });
}

/** While the store is unusable the agent must still be able to work, so its edits pass. */
function lostWithoutStore({ verbs }: DroppedFiles, edited: string[]): LeftOut {
  const lost = [...verbs].filter(([path, verb]) => verb === 'remove' || !edited.includes(path));
  return Object.fromEntries(lost.map(([path]) => [path, "undo's store cannot be written"]));
}

function lostForRoom({ verbs, unlinked }: DroppedFiles, store: Store): LeftOut {
  const causes = withoutRoom(store, verbs.keys(), { purpose: 'removal', unlinked });
  return Object.fromEntries([...causes].map(([path, why]) => [path, causeOf(why, store) ?? '']));
}

const LARGE = { setup: 'truncate -s 201M data.sqlite3 dist/app.wasm', when: 'the file is over 200 MB' };
const OUTPUT = { setup: 'mkdir output && truncate -s 201M output/model.pt', when: 'it holds a file of over 200 MB' };

export const tooLarge: Rule<UndoSettings> = {
  id: 'too-large',
  action: 'ask',
  reason:
    'What undo cannot save is gone for good once it is removed or replaced: a file that is too large or only in the cloud, or any file when space is short.',
  instead: 'Rename it instead, or ask the user whether it can be deleted.',
  examples: {
    stops: [
      { ...LARGE, command: 'rm data.sqlite3' },
      { ...LARGE, command: 'cp README.md data.sqlite3' },
      { ...OUTPUT, command: 'rm -rf output' },
    ],
    passes: [
      { ...LARGE, command: 'mv data.sqlite3 old.sqlite3' },
      { ...LARGE, command: 'echo done >> data.sqlite3' },
      { ...LARGE, command: 'rm -rf dist' },
    ],
  },
  matchCall(effects, { place, settings, verdicts }, call) {
    if (verdicts.some(({ action }) => action === 'deny')) return;
    const dropped = filesDroppedBy(effects, call, place);
    if (dropped.verbs.size + dropped.crowded.length === 0) return;
    const store = new Store(place, settings);
    const lost = store.isWritable()
      ? lostForRoom(dropped, store)
      : lostWithoutStore(dropped, editedBy(effects, call, place));
    return finalLoss(
      { ...Object.fromEntries(dropped.crowded.map((folder) => [folder, TOO_MANY])), ...lost },
      dropped,
      place,
    );
  },
};
