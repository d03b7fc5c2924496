import type { SettingsOf, SettingTable } from '../../core/setting.ts';

export const UNDO_SETTINGS = {
  maxFileMegabytes: {
    description: 'Larger files are not saved, so Belay asks before one is removed or replaced by name.',
    type: 'number',
    exclusiveMinimum: 0,
    maximum: 2000,
    default: 200,
    from: 'user',
  },
  maxStoreMegabytes: {
    description: 'Maximum disk space across all projects. Large old copies are deleted first.',
    type: 'number',
    exclusiveMinimum: 0,
    default: 2000,
    from: 'user',
  },
  keepDays: {
    description: 'How many days saved files are kept.',
    type: 'integer',
    minimum: 1,
    default: 14,
    from: 'user',
  },
} as const satisfies SettingTable;

export type UndoSettings = SettingsOf<typeof UNDO_SETTINGS>;

/** For a process that looks at undo's history without holding that hook. */
export const DEFAULT_SETTINGS: UndoSettings = {
  maxFileMegabytes: UNDO_SETTINGS.maxFileMegabytes.default,
  maxStoreMegabytes: UNDO_SETTINGS.maxStoreMegabytes.default,
  keepDays: UNDO_SETTINGS.keepDays.default,
};
