import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import type { Verdict } from '../../core/verdict.ts';
import { kindsOf } from '../secrets-scan/wording.ts';
import { explanationOnce } from './memory.ts';

const ON_PURPOSE = 'To send it on purpose, send the prompt again with the word belay:allow in it.';

export function screenPrompt({ text, canRewrite }: Events['prompt'], context: Context): Verdict | undefined {
  // Only the word itself counts: a pasted file may carry some other scanner's comment, or this hook's own advice.
  if (/(?<!\/|the word )belay:allow/.test(text)) return undefined;
  const { redact, patterns } = context.secrets();
  const { text: replacement, findings } = redact(text);
  if (patterns.overrun) throw patterns.overrun;
  if (findings.length === 0) return undefined;
  const held = `a credential (${kindsOf(findings)})`;
  if (!canRewrite) return { action: 'deny', toUser: `Belay held back your prompt, which holds ${held}. ${ON_PURPOSE}` };
  return {
    replacement,
    toAgent: explanationOnce(context),
    toUser: `Belay took ${held} out of your prompt. ${ON_PURPOSE}`,
  };
}
