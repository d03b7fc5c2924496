import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import type { ToolCall } from '../../../core/call.ts';
import type { Context } from '../../../core/context.ts';
import type { Effect } from '../../../core/effect.ts';
import { now } from '../../../lib/clock.ts';
import { filesUnder } from '../../../lib/folders.ts';
import { checkoutOf } from '../../../lib/git/checkout.ts';
import { lazy } from '../../../lib/memoize.ts';
import { entryAt } from '../../../lib/paths/links.ts';
import { realEntry, realPath } from '../../../lib/paths/paths.ts';
import { orUndefined } from '../../../lib/values.ts';
import { savePack } from '../dropped.ts';
import { MOST_IN_FOLDER } from '../listing.ts';
import { COPY_SECONDS, saveFiles } from '../saved-files.ts';
import type { Dropped } from '../step.ts';
import { bytesPerCall, projectOf, Store } from '../store.ts';
import { Authorship } from './authorship.ts';
import { readTurn } from './turn.ts';

/** Commits that a call would leave without a ref. `range` selects them, as the input of `rev-list --stdin`. */
export type Drop = Omit<Dropped, 'pack'> & { range: string };

/** What the rules found that a call discards, for undo to save. */
export interface Discards {
  /** The agent's own. */
  files: Set<string>;
  /** By commit. `isOwn`: no rule asks about it. */
  drops: Map<string, Drop & { isOwn: boolean }>;
}

/** For a rule that is about to ask. Each answer is true only of the agent's own work, once undo holds a copy of it. */
export interface OwnWork {
  /** Whether undo has followed this turn, so that anything can count as the agent's. */
  isKnown(): boolean;
  /** What a file holds that no commit does. */
  hasFile(path: string): boolean;
  /** A whole file, or a folder and all that is in it. */
  hasMade(path: string): boolean;
  hasCommits(drop: Drop): boolean;
}

const NONE: OwnWork = { isKnown: () => false, hasFile: () => false, hasMade: () => false, hasCommits: () => false };

const known = new WeakMap<ToolCall, OwnWork & Discards>();

export const noDiscards = (): Discards => ({ files: new Set(), drops: new Map() });

export const discardsOf = (call: ToolCall): Discards | undefined => known.get(call);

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
  const turn = readTurn(context);
  if (!turn || call.effects().some(uncommits)) return undefined;
  const store = new Store(context.place, turn.settings);
  accessSync(store.folder, constants.W_OK);
  const authorship = new Authorship(turn, context.session, store, rootsFor(call, store));
  // What the same line moves may land in the very files and commits that it discards.
  const moved = call.effects().flatMap((effect) => (effect.kind === 'remove' && effect.movedTo ? effect.path : []));
  const isOwn = (path: string): boolean => authorship.isOwnFile(path, store.capture(path));
  if (!moved.every((path) => isOwn(realEntry(path, context.place)))) return undefined;
  return { store, authorship, room: bytesPerCall(turn.settings), stopAt: now() + COPY_SECONDS * 1000 };
}

function ownWorkFor(call: ToolCall, context: Context): OwnWork & Discards {
  const history = lazy(() => orUndefined(() => lookUp(call, context)));
  const discards = noDiscards();
  const isOwnFile = (path: string): boolean => {
    const found = history();
    if (!found || now() > found.stopAt || !found.authorship.hasChanged(path)) return false;
    const version = saveFiles(found.store, [path])[path]?.version;
    found.room -= version?.kind === 'file' ? version.size : 0;
    return !!version && found.room >= 0 && found.authorship.isOwnFile(path, version);
  };
  const areOwnCommits = ({ commonDir, range }: Drop): boolean => {
    const found = history();
    if (!found || now() > found.stopAt || !found.authorship.areOwnCommits(commonDir, range)) return false;
    return !!savePack(commonDir, range, found.store);
  };
  const hasFile = (named: string): boolean => {
    const path = realEntry(named, context.place);
    if (!discards.files.has(path) && orUndefined(() => isOwnFile(path))) discards.files.add(path);
    return discards.files.has(path);
  };
  const isMade = (path: string): boolean => {
    const isNew = (each: string): boolean => !!history()?.authorship.isNew(each);
    if (!isNew(path)) return false;
    const files = entryAt(path)?.isDirectory() ? filesUnder(path, () => false, MOST_IN_FOLDER) : [path];
    return files.length > 0 && files.every((file) => isNew(file) && hasFile(file));
  };
  return {
    ...discards,
    isKnown: () => !!history(),
    hasFile,
    hasMade: (path) => !!orUndefined(() => isMade(realEntry(path, context.place))),
    hasCommits(drop) {
      const isOwn = !!orUndefined(() => areOwnCommits(drop));
      discards.drops.set(drop.commit, { ...drop, isOwn });
      return isOwn;
    },
  };
}

/** Reads nothing until it is asked. In doubt, the work is the user's. */
export function ownWorkOf(call: ToolCall, context: Context): OwnWork {
  if (!context.isOn('undo')) return NONE;
  const own = known.get(call) ?? ownWorkFor(call, context);
  known.set(call, own);
  return own;
}
