import { analyse as analyseCall } from '../analysis/analyse.ts';
import type { Analyser } from '../core/call.ts';
import { effectsOfUndo } from './undo/restore/effects.ts';

/** The analyser that the programs hand to the runtime. It adds what only undo's history can tell. */
export const analyse: Analyser = (operation, place) =>
  analyseCall(operation, place).flatMap((effect) => (effect.kind === 'undo' ? effectsOfUndo(effect, place) : effect));
