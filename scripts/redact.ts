import { markerRule } from '../src/guards/secrets/marker-rule.ts';
import { forgetExplanations } from '../src/guards/secrets/memory.ts';
import { redactOutput } from '../src/guards/secrets/output.ts';
import { screenPrompt } from '../src/guards/secrets/prompt.ts';
import { defineHook } from '../src/hooks/hook.ts';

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
