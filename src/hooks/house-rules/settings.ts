import type { SettingsOf } from '../../core/setting.ts';
import { GLOB } from '../../core/settings/common.ts';

const TEXT = { type: 'string', pattern: '\\S' } as const;

const COMMON = {
  id: {
    description: 'Names the rule, in lower-case letters, digits and hyphens.',
    type: 'string',
    pattern: '^[a-z0-9][a-z0-9_-]*$',
  },
  message: { description: 'Tells the agent what to do instead.', type: 'string' },
  action: {
    description: 'What happens to a call that breaks the rule. The default is `deny`.',
    enum: ['deny', 'ask', 'warn'],
  },
} as const;

export const SETTINGS = {
  forbid: {
    description: 'What the agent must not do. Each entry has exactly one of `change`, `add` and `run`.',
    type: 'array',
    items: {
      type: 'object',
      required: ['id'],
      additionalProperties: false,
      properties: {
        ...COMMON,
        change: { ...GLOB, description: 'Globs for the files that must not be created, changed or removed.' },
        add: { ...TEXT, description: 'A regular expression that no added line may match.' },
        in: { ...GLOB, description: 'Globs for the files that `add` applies to. The default is the whole project.' },
        tracked: { description: 'Limits `change` or `add` to files that are committed.', type: 'boolean' },
        run: { ...TEXT, description: 'A command that must not run, with the arguments that it starts with.' },
      },
    },
    default: [],
    joins: true,
  },
  require: {
    description: 'Commands that must have passed since the last change to the files.',
    type: 'array',
    items: {
      type: 'object',
      required: ['id', 'run', 'before'],
      additionalProperties: false,
      properties: {
        ...COMMON,
        run: { ...TEXT, description: 'The command, with the arguments that it starts with.' },
        before: { description: 'What has to wait for it.', enum: ['commit', 'push'] },
      },
    },
    default: [],
    joins: true,
  },
} as const;

export type HouseSettings = SettingsOf<typeof SETTINGS>;
export type Prohibition = HouseSettings['forbid'][number];
export type Requirement = HouseSettings['require'][number];
