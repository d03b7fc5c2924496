import type * as Published from 'belay';
import type { Hook } from '../../core/hook.ts';
import type { Match, Rule } from '../../core/rule.ts';
import { isFields, messageOf } from '../../lib/values.ts';
import { ruleContext } from './context.ts';
import { publishedEffect, toolEffectOf } from './effects.ts';

const HANDLERS = ['start', 'prompt', 'call', 'ended', 'output', 'edits', 'stop', 'attention'];

/** Mistakes that would otherwise leave a rule silently doing nothing. */
function faultOfRule(rule: unknown, index: number): string | undefined {
  if (!isFields(rule) || typeof rule.id !== 'string' || !rule.id)
    return `rule ${index + 1} needs an id, such as id: 'no-npm'`;
  if (![undefined, 'deny', 'ask', 'warn'].includes(rule.action as string))
    return `the action of the rule ${rule.id} must be 'deny' or 'ask', not '${rule.action}'`;
  const matchers = [rule.match, rule.matchCall].filter(Boolean);
  if (matchers.length === 0 || matchers.some((matcher) => typeof matcher !== 'function'))
    return `the rule ${rule.id} needs a function named match or matchCall`;
}

function faultOf(hook: unknown): string | undefined {
  if (!isFields(hook) || !(hook.rules ? Array.isArray(hook.rules) : hook.on))
    return 'it must have "export default { ... }" with a list of "rules", or with "on"';
  const stray = Object.keys(hook.on ?? {}).find((name) => !HANDLERS.includes(name));
  if (stray)
    return `"on" has no event named ${stray}. Use start, prompt, output, edits or stop, and "rules" for tool calls`;
  return Array.isArray(hook.rules) ? hook.rules.map(faultOfRule).find(Boolean) : undefined;
}

/** Runs a user's matcher. A failure names the rule, the line and what was judged. */
function answerOf(id: string, subject: string, matcher: () => unknown): string | Match | undefined {
  try {
    const answer = matcher();
    if (!answer) return undefined;
    if (typeof answer === 'string') return answer.replace(/\.$/, '');
    if (isFields(answer) && typeof answer.what === 'string') return { ...answer, what: answer.what };
    if (!(answer instanceof Promise))
      throw new Error("it must return a sentence, such as 'This would run npm', or nothing");
    answer.catch(() => {});
    throw new Error('it must not be async');
  } catch (error) {
    // Belay's own errors keep their class, which decides the advice that the agent gets.
    const failure = error instanceof Error ? error : new Error(messageOf(error));
    const line = /[^/\\]+\.mjs:\d+/.exec(`${failure.stack}`)?.[0];
    failure.message = `the rule ${id} failed${line ? ` at ${line}` : ''} on ${subject}: ${failure.message}`;
    throw failure;
  }
}

function ownRule(rule: Published.Rule): Rule {
  const { id, action = 'deny', reason = '', instead = 'If that is needed, tell the user.', examples } = rule;
  const match = (effect: Published.Effect, context: Published.RuleContext): string | Match | undefined =>
    answerOf(id, `an effect of kind ${effect.kind}`, () => rule.match?.(effect, context));
  return {
    id,
    action,
    reason,
    instead,
    remoteFiles: rule.remoteFiles,
    examples: { stops: examples?.stops ?? [], passes: examples?.passes ?? [] },
    match: (effect, context, call) => match(publishedEffect(effect), ruleContext(context, call, effect)),
    matchCall(effects, context, call) {
      const [tool, given] = [toolEffectOf(call), ruleContext(context, call)];
      const matchCall = (): unknown => rule.matchCall?.([...effects.map(publishedEffect), tool], given);
      return match(tool, given) ?? answerOf(id, 'this call', matchCall);
    },
  };
}

/** Turns a hook as belay.d.ts describes it into one that the runtime takes. Throws when it is malformed. */
export function ownHook(name: string, declared: Published.Hook): Hook {
  const fault = faultOf(declared);
  if (fault) throw new Error(fault);
  return { summary: '', ...(declared as Partial<Hook>), name, rules: declared.rules?.map(ownRule) };
}
