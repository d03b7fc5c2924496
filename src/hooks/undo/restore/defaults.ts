import { UNDO_SETTINGS, type UndoSettings } from '../settings.ts';

/** For other hooks, which look at the history and do not know undo's settings when they run as scripts of their own. */
export const DEFAULT_SETTINGS: UndoSettings = {
  maxFileMegabytes: UNDO_SETTINGS.maxFileMegabytes.default,
  maxStoreMegabytes: UNDO_SETTINGS.maxStoreMegabytes.default,
  keepDays: UNDO_SETTINGS.keepDays.default,
};
