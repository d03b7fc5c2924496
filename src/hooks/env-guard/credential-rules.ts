import type { Rule } from '../../core/rule.ts';

export const printCredential: Rule = {
  id: 'print-credential',
  action: 'ask',
  repeatable: true,
  reason: 'A command that prints a credential puts it in the conversation.',
  instead:
    'Use it without showing it, as in TOKEN=$(...) command, or check whether a variable is set with echo "${NAME:+set}".',
  examples: {
    stops: ['gcloud auth print-access-token', 'kubectl config view --raw', 'echo $OPENAI_API_KEY'],
    passes: ['TOKEN=$(gcloud auth print-access-token) npm run deploy', 'echo "${OPENAI_API_KEY:+set}"'],
  },
  match(effect) {
    if (effect.kind !== 'credential' || effect.amongOthers || (effect.to ?? 'shown') !== 'shown') return;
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
