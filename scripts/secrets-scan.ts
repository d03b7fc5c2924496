import type { Context } from '../src/core/context.ts';
import { defineHook } from '../src/core/hook.ts';
import type { Verdict } from '../src/core/verdict.ts';
import { saveShownLeaks, scanRules } from '../src/hooks/secrets-scan/scan-rules.ts';

const FINGERPRINT = '^[0-9a-f]{16}$';

function reportInvalidPatterns(_: unknown, { secrets, isRepeat }: Context): Verdict[] {
  const unheard = secrets().patterns.problems.filter((message) => !isRepeat(`pattern ${message}`));
  return unheard.map((message) => ({ toUser: `Belay: ${message}`, failure: { message } }));
}

export default defineHook({
  name: 'secrets-scan',
  summary: 'Keeps credentials out of files, commands, commits, pushes and gists.',
  settings: {
    patterns: {
      description:
        'Regular expressions for more credentials. The secret is the group named `secret`, or the whole match.',
      type: 'array',
      items: { type: 'string', minLength: 1 },
      default: [],
      joins: true,
    },
    allowPaths: {
      description: 'Globs for files that are neither scanned nor redacted, such as test keys.',
      type: 'array',
      items: { type: 'string', minLength: 1 },
      default: [],
      joins: true,
      loosens: 'when-set',
    },
    allow: {
      description:
        'Values that are neither stopped nor redacted. `belay allow` adds each as a `fingerprint`, with an optional `kind` and `file`.',
      type: 'array',
      items: {
        type: ['string', 'object'],
        pattern: FINGERPRINT,
        properties: {
          fingerprint: { type: 'string', pattern: FINGERPRINT },
          kind: { type: 'string' },
          file: { type: 'string' },
        },
        required: ['fingerprint'],
        additionalProperties: false,
      },
      default: [],
      joins: true,
      loosens: 'when-set',
    },
  },
  rules: scanRules,
  on: {
    start: reportInvalidPatterns,
    call(call, context) {
      saveShownLeaks(call, context);
      return reportInvalidPatterns(call, context);
    },
  },
});
