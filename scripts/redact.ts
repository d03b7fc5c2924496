import { defineHook } from '../src/core/hook.ts';
import { markerRule } from '../src/hooks/redact/marker-rule.ts';
import { forgetExplanations } from '../src/hooks/redact/memory.ts';
import { redactOutput, screenPrompt } from '../src/hooks/redact/texts.ts';

export default defineHook({
  name: 'redact',
  summary: "Keeps credentials and the values of the project's env files from the model, and keeps them intact on disk.",
  stage: 'fix',
  rules: [markerRule],
  failClosed: ['output', 'prompt'],
  on: {
    output: redactOutput,
    prompt: screenPrompt,
    start: (_, context) => forgetExplanations(context),
  },
});
