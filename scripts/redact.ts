import { defineHook } from '../src/core/hook.ts';
import { noteWritten } from '../src/hooks/redact/likely.ts';
import { markerRule } from '../src/hooks/redact/marker-rule.ts';
import { forgetExplanations } from '../src/hooks/redact/memory.ts';
import { noteSecretFiles } from '../src/hooks/redact/secret-files.ts';
import { waitForOutput } from '../src/hooks/redact/slow-output.ts';
import { redactOutput, screenPrompt } from '../src/hooks/redact/texts.ts';

export default defineHook({
  name: 'redact',
  summary: 'Hides secrets from the model, and leaves them intact on disk.',
  stage: 'fix',
  rules: [markerRule],
  failClosed: ['output', 'prompt'],
  on: {
    call(call, context) {
      noteSecretFiles(call, context);
      noteWritten(call.input, context);
      return waitForOutput(call, context);
    },
    output: redactOutput,
    prompt: screenPrompt,
    start: (_, context) => forgetExplanations(context),
  },
});
