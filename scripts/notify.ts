import type { Context } from '../src/core/context.ts';
import { defineHook } from '../src/core/hook.ts';
import { isSentBack } from '../src/core/sent-back.ts';
import { ignoringStateErrors } from '../src/core/state/records.ts';
import { isSentBackElsewhere } from '../src/core/state/turn-progress.ts';
import { takeUnfinished } from '../src/core/state/unfinished.ts';
import { raiseAlert } from '../src/hooks/notify/send.ts';
import { NOTIFY_SETTINGS } from '../src/hooks/notify/settings.ts';

interface Turn {
  startedAt?: number;
  /** The end of the turn was dealt with, so Claude Code's reminder a minute later has nothing to add. */
  isSettled?: true;
}

const turnOf = (context: Context): Turn => context.recall<Turn>() ?? {};
const settle = (context: Context): void =>
  ignoringStateErrors(() => context.remember({ ...turnOf(context), isSettled: true } satisfies Turn));

/** The turn is a part of the key, so that the next turn's alert is never taken for a repeat. */
const isRepeat = (text: string, context: Context): boolean => context.isRepeat(`${turnOf(context).startedAt} ${text}`);

export default defineHook({
  name: 'notify',
  summary: 'Tells you when the agent is done, needs you or has failed: on the desktop, in the terminal or by webhook.',
  stage: 'report',
  settings: NOTIFY_SETTINGS,
  on: {
    prompt: (_, context) => void context.remember({ startedAt: Date.now() } satisfies Turn),
    async stop({ lastMessage, busy }, context) {
      const { events, minSeconds } = context.settings;
      if ((await isSentBackElsewhere(context)) || isSentBack(context.verdicts)) return;
      const failed = takeUnfinished(context).join(' ');
      if (failed && (events.includes('done') || events.includes('error'))) {
        settle(context);
        return raiseAlert('unfinished', failed, context);
      }
      if (busy || events.includes('done')) settle(context);
      const isShort = Math.abs(Date.now() - (turnOf(context).startedAt ?? 0)) < minSeconds * 1000;
      if (busy || isShort || !events.includes('done') || isRepeat(lastMessage, context)) return;
      return raiseAlert('done', lastMessage, context);
    },
    attention({ reason, message }, context) {
      const event = reason === 'idle' ? 'input' : reason;
      if (!context.settings.events.includes(event) || (reason === 'idle' && turnOf(context).isSettled)) return;
      if (reason === 'idle' || reason === 'error') settle(context);
      // Two questions can have the same words, and each holds the agent up until it is answered.
      const isQuestion = event === 'permission' || event === 'input';
      return isQuestion || !isRepeat(message, context) ? raiseAlert(event, message, context) : undefined;
    },
  },
});
