import { writeScopeOf } from '../../analysis/write-scope.ts';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import { isInside } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { absolutePath, addedRootOf, isInProject, isSamePath, realFolders, realPath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { noteAdded } from '../history/added-steps.ts';
import { Store } from '../store/store.ts';
import { idleWorktrees, noteInUse } from '../store/worktrees.ts';
import { memoryOf, remember } from './session.ts';

// Each of the project's other worktrees has a history of its own, and so has a folder that was added to the session.
// It is watched from the first call that may write in it, and until then costs nothing.

/** The working tree around a path, unless it is `own` or lies outside the project. */
function treeAround(path: string, own: string, place: Place): string | undefined {
  const real = realPath(path, place);
  const checkout = checkoutOf(real);
  const isWorktree = !!checkout && checkout.gitDir !== checkout.commonDir;
  if (!isWorktree && isInside(real, own)) return undefined;
  if (isWorktree) return isSamePath(checkout.root, own) || !isInProject(real, place) ? undefined : checkout.root;
  const around = realFolders(place).roots.find((root) => isInside(real, root)) ?? addedRootOf(real, place);
  return around && (checkout?.root ?? around);
}

/** Each costs a look at the disk. */
const MOST_ARGUMENTS = 20;

/** Where an effect may change files that it does not name. A program may well work on a path that it is given. */
function placesOf(effect: Effect): string[] {
  if (effect.where) return [];
  if (effect.kind === 'drop-checkout') return effect.paths() ?? [];
  if (effect.kind === 'restore' || effect.kind === 'clean' || effect.kind === 'stash') return [effect.site.repo.root];
  if (effect.kind !== 'run' || !effect.cwd || writeScopeOf([effect]) !== 'anywhere') return [];
  const { cwd, args } = effect;
  const paths = args.filter(({ known, text }) => known && /^\.\.$|[\\/]/.test(text) && !text.includes('\n'));
  return [cwd, ...paths.slice(0, MOST_ARGUMENTS).map(({ text }) => absolutePath(text.replace(/^-[\w-]+=/, ''), cwd))];
}

/** Git changes another worktree only where its arguments say so. */
const runsUnknownProgram = (effect: Effect): boolean =>
  effect.kind === 'run' && effect.program !== 'git' && writeScopeOf([effect]) === 'anywhere';

function movedTo(root: string, context: Context): Context {
  return { ...context, place: { ...context.place, cwd: root, project: root } };
}

/** Another working tree in which a call may write anywhere. */
interface OtherTree {
  context: Context;
  /** Nothing in the call points to it. It is only an idle worktree of the same repository. */
  isNearby: boolean;
}

export function addedFoldersOf(call: ToolCall, context: Context): OtherTree[] {
  if (context.verdicts.some(({ action, failure }) => action === 'deny' || failure)) return [];
  const effects = orUndefined(call.effects) ?? [];
  const places = unique(effects.flatMap(placesOf));
  if (places.length === 0 && !effects.some(({ kind }) => kind === 'write' || kind === 'remove')) return [];
  const store = Store.of(context);
  if (store.keepsCopies) ignoringStateErrors(() => noteInUse(store));
  const reached = places.flatMap((path) => treeAround(path, store.root, context.place) ?? []);
  const idle = store.keepsCopies && effects.some(runsUnknownProgram) ? orUndefined(() => idleWorktrees(store)) : [];
  const roots = unique([...reached, ...(idle ?? [])]);
  if (roots.length === 0) return [];
  remember({ added: unique([...(memoryOf(context).added ?? []), ...roots]) }, context);
  orUndefined(() => noteAdded(roots, context.session, store));
  return roots.map((root) => ({ context: movedTo(root, context), isNearby: !reached.includes(root) }));
}

/** A context for each other working tree in which the session has run such a call. */
export function addedFoldersSoFar(context: Context): Context[] {
  return (memoryOf(context).added ?? []).map((root) => movedTo(root, context));
}
