import type { SettingsOf, SettingTable } from '../../core/setting.ts';

export const UNDO_SETTINGS = {
  maxFileMegabytes: {
    description: 'A larger file is not saved. Removing or replacing one by name asks first.',
    type: 'number',
    exclusiveMinimum: 0,
    maximum: 2000,
    default: 200,
    from: 'user',
  },
  maxStoreMegabytes: {
    description: 'The most that saved files may take up, for all projects together. Large old copies go first.',
    type: 'number',
    exclusiveMinimum: 0,
    default: 2000,
    from: 'user',
  },
  keepDays: {
    description: 'How many days a step can be undone.',
    type: 'integer',
    minimum: 1,
    default: 14,
    from: 'user',
  },
} as const satisfies SettingTable;

export type UndoSettings = SettingsOf<typeof UNDO_SETTINGS>;
