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
  summary: 'Stops a credential on its way into a file, a command, a commit, a push or a gist.',
  settings: {
    patterns: {
      description:
        'Regular expressions for credentials of your own. The secret is the group named `secret`, or else the whole match.',
      type: 'array',
      items: { type: 'string', minLength: 1 },
      default: [],
      joins: true,
    },
    allowPaths: {
      description:
        'Globs for files that may hold credentials, such as test keys. What they hold is not redacted either.',
      type: 'array',
      items: { type: 'string', minLength: 1 },
      default: [],
      joins: true,
      loosens: 'when-set',
    },
    allow: {
      description:
        'Values that are no secret, as `belay allow` adds them: a fingerprint, alone or with the `kind` and `file` that it was found as. They are not redacted either.',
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
