import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import type { Effect } from '../../core/effect.ts';
import type { Match, Rule } from '../../core/rule.ts';
import { environmentValues } from '../../lib/secrets/env-values.ts';
import { mayOutrunHooks } from '../run-length.ts';
import { credentialScope } from './scopes.ts';

function showsEnvironment(effect: Effect): boolean {
  if (effect.kind === 'credential') return !!effect.amongOthers && (effect.to ?? 'shown') === 'shown';
  return (
    effect.kind === 'run' && /^(?:print)?env$/.test(effect.program) && effect.args.length === 0 && !!effect.isShown
  );
}

/** Printing the whole environment passes only because its secrets are redacted. */
function matchOfEnvironment(call: ToolCall, { host, place }: Context): Match | undefined {
  if (!mayOutrunHooks(call, host) || environmentValues(place.env).every(({ matchScope }) => matchScope() === 'nowhere'))
    return;
  return {
    what: 'This would print the environment, which holds a credential',
    instead: 'Print it in a command of its own, so that Belay can hide the secrets in its output.',
  };
}

export const printCredential: Rule = {
  id: 'print-credential',
  action: 'ask',
  scope: credentialScope,
  repeatable: true,
  reason: 'A command that prints a credential puts it in the conversation.',
  instead:
    'Use it without showing it, as in TOKEN=$(...) command, or check whether a variable is set with echo "${NAME:+set}".',
  examples: {
    stops: ['gcloud auth print-access-token', 'kubectl config view --raw', 'echo $OPENAI_API_KEY'],
    passes: ['TOKEN=$(gcloud auth print-access-token) npm run deploy', 'echo "${OPENAI_API_KEY:+set}"'],
  },
  match(effect, context, call) {
    if (showsEnvironment(effect)) return matchOfEnvironment(call, context);
    if (effect.kind !== 'credential' || (effect.to ?? 'shown') !== 'shown') return;
    return `This would print a credential (${effect.command})`;
  },
};

export const postCredential: Rule = {
  id: 'post-credential',
  action: 'ask',
  reason:
    'The shell expands backticks and variables inside double quotes, which can put a credential into a comment or a commit message.',
  instead: "Put the text in single quotes, or in a heredoc that starts with <<'EOF'.",
  examples: {
    stops: ['gh pr comment 7 --body "Log in with `gh auth token` first"', 'git commit -am "Read $GITHUB_TOKEN"'],
    passes: ["gh pr comment 7 --body 'Log in with `gh auth token` first'"],
  },
  match(effect) {
    if (effect.kind !== 'credential' || !effect.posted) return;
    return `The shell would replace ${effect.command} with its value, and put a credential into text that others read`;
  },
};
