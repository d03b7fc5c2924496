import { defineHook } from '../src/core/hook.ts';
import { NOTIFY_SETTINGS } from '../src/hooks/notify/settings.ts';
import { atAttention, atCall, atPrompt, atQuestion, atStop } from '../src/hooks/notify/turn.ts';

export default defineHook({
  name: 'notify',
  summary: 'Tells you when the agent is done, needs you or has failed: on the desktop, in the terminal or by webhook.',
  stage: 'alert',
  settings: NOTIFY_SETTINGS,
  on: {
    prompt: atPrompt,
    call: (_, context) => atCall(context),
    question: atQuestion,
    stop: (event, context) => atStop(event, context),
    attention: (event, context) => atAttention(event, context),
  },
});
