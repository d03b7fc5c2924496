import type { Setup } from '../../core/runtime/setup.ts';
import type { UndoSettings } from '../../workspace/store/settings.ts';

export const undoSettings = ({ settingsOf }: Setup): UndoSettings => settingsOf('undo') as unknown as UndoSettings;
