import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { knownEffects } from '../../core/known-effects.ts';
import { isUnattended } from '../../core/state/unattended.ts';
import { strictestOf, type Verdict } from '../../core/verdict.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import type { DroppedFiles } from '../drops/files.ts';
import { type Drop, dropsOf } from '../drops/index.ts';
import type { Dropped } from '../history/step.ts';
import { packOf } from '../store/dropped.ts';
import type { Store } from '../store/store.ts';
import { finalLoss, type LeftOut } from './left-out.ts';
import type { OpenCall } from './open-calls.ts';

/** What a call discards besides the files that it names. */
export interface Discarded {
  /** The agent's own files and commits, which a rule has let pass because they will be saved. */
  files: string[];
  commits: string[];
  /** All commits and stashes that it drops. The user's are saved too, in case they say yes or no guard asks. */
  drops: Drop[];
}

export const NOTHING_DISCARDED: Discarded = { files: [], commits: [], drops: [] };

export function discardsOf(call: ToolCall, context: Context): Discarded {
  const { discards, verdicts, isOn } = context;
  if (!isOn('undo') || strictestOf(verdicts)?.action === 'deny') return NOTHING_DISCARDED;
  const effects = knownEffects(call, context) ?? [];
  const drops = effects.flatMap((effect) => orUndefined(() => dropsOf(effect, effects)) ?? []);
  return {
    files: unique(discards.flatMap(({ files }) => files)),
    commits: discards.flatMap(({ commits }) => commits),
    drops: [...new Map(drops.map((drop) => [drop.commit, drop])).values()],
  };
}

export const hasOwnWork = ({ files, commits }: Discarded): boolean => files.length + commits.length > 0;

export function saveDrops({ drops }: Discarded, store: Store): Dropped[] {
  return drops.flatMap(({ range, ...drop }) => {
    const pack = orUndefined(() => packOf(drop.commonDir, range, store, 'keep'));
    return pack ? { ...drop, pack } : [];
  });
}

function isSaved({ files, commits }: Discarded, open: OpenCall): boolean {
  const packed = new Set(open.dropped?.map(({ commit }) => commit));
  return (
    files.every((path) => (open.files[path]?.version.kind ?? 'unsaved') !== 'unsaved') &&
    commits.every((commit) => packed.has(commit))
  );
}

/** The guards let the call pass because it can be undone. This says how, or stops it if the saving has failed after all. */
export function verdictOnOwnWork(
  discards: Discarded,
  open: OpenCall | undefined,
  context: Context,
): Verdict | undefined {
  if (!hasOwnWork(discards) || /ask|deny/.test(strictestOf(context.verdicts)?.action ?? '')) return undefined;
  if (!open || !isSaved(discards, open))
    return {
      action: 'deny',
      toAgent:
        'This would discard your own work, and Belay could not save a copy of it. Keep the work, and tell the user. (Belay: undo)',
    };
  const undo = context.host.shellCommand('undo');
  return {
    toAgent: `This call discards your own work, and Belay has saved a copy. To restore it, run "${undo}" as your next call. Later, "${undo} --to ${open.step.id}" undoes this call and all calls after it.`,
  };
}

const RULE = 'undo/too-large';

/**
 * The rule has let the call pass because its files would fit. This asks after all if the saving has failed or run out of
 * time. `unsaved` is undefined where the store has failed, and then only removals ask.
 */
export function verdictOnLoss(
  dropped: DroppedFiles,
  unsaved: LeftOut | undefined,
  call: ToolCall,
  { verdicts, isOn, host, place, session }: Context,
): Verdict | undefined {
  const isSettled = verdicts.some(({ action, rule, approved }) => action === 'ask' || (rule ?? approved) === RULE);
  if (isSettled || !isOn(RULE)) return undefined;
  const lost = [...dropped.verbs].flatMap(([path, verb]) => {
    const cause = unsaved ? unsaved[path] : verb === 'remove' && 'the saving has failed';
    return cause ? [[path, cause]] : [];
  });
  const what = finalLoss(Object.fromEntries(lost), dropped, place);
  if (!what) return undefined;
  const canAsk = host.can.ask && !call.unattended && !isUnattended(place, session);
  return {
    action: canAsk ? 'ask' : 'deny',
    rule: RULE,
    question: `${what}. (Belay: ${RULE})`,
    toAgent: `${what}. Do it in smaller steps, or ask the user to do it. (Belay: ${RULE})`,
  };
}
