import type { Context } from '../../core/context.ts';
import type { Handlers, Tracker } from '../../core/hook.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import type { Verdict } from '../../core/verdict.ts';
import { preparationOf, prepareIfLate, refresh, startPreparing } from '../snapshots/prepare.ts';
import { Store } from '../store/store.ts';
import { recordPrompt } from '../turns/prompts.ts';
import { addedFoldersOf, addedFoldersSoFar } from './added-folders.ts';
import { afterCall } from './after-call.ts';
import { beforeCall, beforeCallNearby } from './before-call.ts';
import { betweenCalls, betweenTurns } from './between-turns.ts';
import { discardsOf } from './discards.ts';

const everywhere = (context: Context): Context[] => [context, ...addedFoldersSoFar(context)];

const on: Handlers<unknown> = {
  prompt({ text, isNotice }, context) {
    ignoringStateErrors(() => Store.of(context).followRename());
    if (!isNotice) ignoringStateErrors(() => recordPrompt(text, context));
    const verdicts = everywhere(context).flatMap((each) => betweenTurns('prompt', each) ?? []);
    if (context.staysRunning) ignoringStateErrors(() => startPreparing(Store.of(context)));
    return verdicts;
  },
  call(call, context) {
    const save = (): Verdict[] => [
      ...beforeCall(call, context, discardsOf(call, context)),
      ...addedFoldersOf(call, context).flatMap((each) =>
        (each.isNearby ? beforeCallNearby : beforeCall)(call, each.context),
      ),
    ];
    const needsSnapshot = context.turns.recordOf(call)?.scope === 'anywhere';
    return (needsSnapshot && preparationOf(Store.of(context))?.then(save)) || save();
  },
  ended({ call }, context) {
    if (context.turns.recordOf(call)?.scope === 'anywhere') context.whenIdle(() => refresh(Store.of(context)));
    const verdicts = (call.command ? everywhere(context) : [context]).flatMap((each) => afterCall(call, each) ?? []);
    if (call.command) betweenCalls(context);
    if (context.staysRunning) ignoringStateErrors(() => prepareIfLate(Store.of(context)));
    return verdicts;
  },
  stop: (_, context) => everywhere(context).flatMap((each) => betweenTurns('stop', each) ?? []),
};

/** Works out what each call changed, for `changes.ts` to tell. */
export const tracker: Tracker = { keepsCopies: false, on };

export const trackerWithCopies: Tracker = { keepsCopies: true, on };
