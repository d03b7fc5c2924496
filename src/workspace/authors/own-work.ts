import { accessSync, constants } from 'node:fs';
import { dirname, sep } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import type { Judgement, Match } from '../../core/rule.ts';
import { now } from '../../lib/clock.ts';
import { statOf } from '../../lib/files.ts';
import { filesUnder } from '../../lib/folders.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { memoize } from '../../lib/memoize.ts';
import { entryAt } from '../../lib/paths/links.ts';
import { realEntry, realPath } from '../../lib/paths/paths.ts';
import { orUndefined } from '../../lib/values.ts';
import type { Drop } from '../drops/drop.ts';
import { MOST_IN_FOLDER } from '../snapshots/listing.ts';
import { packOf } from '../store/dropped.ts';
import { COPY_SECONDS } from '../store/saved-files.ts';
import { bytesPerCall, projectOf, Store } from '../store/store.ts';
import { gitCallsOfTurn } from './git-calls.ts';
import { TurnAuthors } from './turn-authors.ts';

/** For a rule that is about to ask. Each answer is true only of the agent's own work, if undo can save it. */
export interface OwnWork {
  /** Whether undo has followed this turn, so that anything can count as the agent's. */
  isKnown(): boolean;
  /** What a file holds that no commit does. */
  hasFile(path: string): boolean;
  /** A whole file, or a folder and all that is in it. */
  hasMade(path: string): boolean;
  hasCommits(drop: Drop): boolean;
}

function rootsFor(call: ToolCall, { place, root }: Store): string[] {
  const folders = call.effects().flatMap((effect) => {
    if (effect.kind === 'drop-checkout') return effect.paths() ?? [];
    return 'site' in effect ? effect.site.repo.root : effect.kind === 'remove' ? dirname(effect.path) : [];
  });
  const others = [...new Set(folders)].flatMap((folder) => checkoutOf(realPath(folder, place))?.root ?? []);
  return [root, projectOf({ ...place, cwd: place.project }).root, ...others];
}

/** A soft reset or a pop: what the files hold afterwards is no longer what the history says. */
function uncommits(effect: Effect): boolean {
  if (effect.kind === 'unstash') return effect.applies;
  return effect.kind === 'set-ref' && effect.ref === 'HEAD' && effect.to !== 'HEAD' && !effect.abandons;
}

function lookUp(call: ToolCall, context: Context) {
  const turn = context.turns.current();
  if (!context.isOn('undo') || turn.time === 0 || call.effects().some(uncommits)) return undefined;
  const store = Store.of(context);
  for (const folder of [store.folder, store.objects.folder].filter(statOf)) accessSync(folder + sep, constants.W_OK);
  const authors = new TurnAuthors(
    { ...turn, gitCalls: gitCallsOfTurn(context) },
    context.session,
    store,
    rootsFor(call, store),
  );
  // What the same line moves may land in the very files and commits that it discards.
  const moved = call.effects().flatMap((effect) => (effect.kind === 'remove' && effect.movedTo ? effect.path : []));
  const isOwn = (path: string): boolean => authors.isOwnFile(path, store.inspect(path));
  if (!moved.every((path) => isOwn(realEntry(path, context.place)))) return undefined;
  const stopAt = now() + COPY_SECONDS * 1000;
  let room = bytesPerCall(store.settings);
  return {
    isNew: (path: string): boolean => authors.isNew(path),
    isOwnFile: memoize((path: string): boolean => {
      if (now() > stopAt || !authors.hasChanged(path)) return false;
      const version = store.inspect(path);
      room -= version.kind === 'file' ? version.size : 0;
      return room >= 0 && authors.isOwnFile(path, version);
    }),
    areOwnCommits: ({ commonDir, range }: Drop): boolean =>
      now() <= stopAt && authors.areOwnCommits(commonDir, range) && !!packOf(commonDir, range, store),
  };
}

/** All of a call's rules share one look at the turn's history. */
const histories = new WeakMap<ToolCall, ReturnType<typeof lookUp>>();

/**
 * Runs a rule's judgement, which leaves out the agent's own work. If it then finds nothing, the result names the work
 * that was left out, for the runtime to have saved. In doubt, the work is the user's.
 */
export function exceptOwnWork(
  call: ToolCall,
  context: Context,
  judge: (own: OwnWork) => string | Match | undefined,
): Judgement {
  const history = (): ReturnType<typeof lookUp> => {
    if (!histories.has(call))
      histories.set(
        call,
        orUndefined(() => lookUp(call, context)),
      );
    return histories.get(call);
  };
  const [files, commits] = [new Set<string>(), new Set<string>()];
  const hasFile = (named: string): boolean => {
    const path = realEntry(named, context.place);
    if (orUndefined(() => history()?.isOwnFile(path))) files.add(path);
    return files.has(path);
  };
  const isMade = (path: string): boolean => {
    if (!history()?.isNew(path)) return false;
    const inside = entryAt(path)?.isDirectory() ? filesUnder(path, () => false, MOST_IN_FOLDER) : [path];
    return inside.length > 0 && inside.every((file) => history()?.isNew(file) && hasFile(file));
  };
  const found = judge({
    isKnown: () => !!history(),
    hasFile,
    hasMade: (path) => !!orUndefined(() => isMade(realEntry(path, context.place))),
    hasCommits(drop) {
      if (orUndefined(() => history()?.areOwnCommits(drop))) commits.add(drop.commit);
      return commits.has(drop.commit);
    },
  });
  return (
    found ?? (files.size + commits.size > 0 ? { discards: { files: [...files], commits: [...commits] } } : undefined)
  );
}
