import type { Context } from '../../core/context.ts';
import type { Handlers, Tracker } from '../../core/hook.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import { recordPrompt } from '../turns/prompts.ts';
import { addedFoldersOf, addedFoldersSoFar } from './added-folders.ts';
import { afterCall } from './after-call.ts';
import { beforeCall } from './before-call.ts';
import { betweenTurns } from './between-turns.ts';
import { discardsOf } from './discards.ts';

const everywhere = (context: Context): Context[] => [context, ...addedFoldersSoFar(context)];

const on: Handlers<unknown> = {
  prompt({ text, isNotice }, context) {
    if (!isNotice) ignoringStateErrors(() => recordPrompt(text, context));
    return everywhere(context).flatMap((each) => betweenTurns('prompt', each) ?? []);
  },
  call: (call, context) => [
    ...beforeCall(call, context, discardsOf(call, context)),
    ...addedFoldersOf(call, context).flatMap((each) => beforeCall(call, each)),
  ],
  ended: ({ call }, context) =>
    (call.command ? everywhere(context) : [context]).flatMap((each) => afterCall(call, each) ?? []),
  stop: (_, context) => everywhere(context).flatMap((each) => betweenTurns('stop', each) ?? []),
};

/** Works out what each call changed, for `changes.ts` to tell. */
export const tracker: Tracker = { keepsCopies: false, on };

export const trackerWithCopies: Tracker = { keepsCopies: true, on };
