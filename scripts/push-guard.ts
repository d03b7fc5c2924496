import { defineHook } from '../src/core/hook.ts';
import {
  hostUpdate,
  mergeByMcp,
  protectedBranch,
  protectedHistory,
  unknownDestination,
} from '../src/hooks/push-guard/rules.ts';

export default defineHook({
  name: 'push-guard',
  summary: 'Stops pushes that would update or delete a protected branch, and asks before a merge on the server.',
  settings: {
    branches: {
      description: 'Protected branches, as names or globs. A `*` also matches `/`.',
      type: 'array',
      items: { type: 'string' },
      default: ['main', 'master'],
      loosens: 'when-shorter',
    },
    defaultBranch: {
      description: "Also protects the remote's default branch.",
      type: 'boolean',
      default: true,
      loosens: 'when-set',
    },
  },
  rules: [protectedBranch, protectedHistory, unknownDestination, hostUpdate, mergeByMcp],
});
