// The other folders of the analyser import this one only through this file.

import type { Effect } from '../../core/effect.ts';
import type { Place } from '../../lib/paths/place.ts';
import { routeTo } from '../content.ts';
import type { Start } from '../program.ts';
import { TERMINAL } from '../values.ts';
import { Analysis, type Shell } from './analysis.ts';
import { Scope } from './scope.ts';
import { read, walk } from './walk.ts';

export { outcomeOfTest } from './conditions.ts';
export { wholeOf } from './fields.ts';
export { invocationOf } from './invoke.ts';
export { EXACT_CALLS } from './recursion.ts';

/** A shell in which nothing has happened yet. */
export function newShell(place: Place, start: Start): Shell {
  return { analysis: new Analysis(place, { walk, read, start }), scope: new Scope(place.cwd) };
}

/** What a Bash command line would do. Nothing of it is ever run. */
export function effectsOfShell(command: string, place: Place, start: Start): Effect[] {
  const shell = newShell(place, start);
  // Bash drops the null bytes in what it reads.
  routeTo(read(command.replaceAll('\0', ''), shell, TERMINAL), 'shown');
  shell.analysis.passed.close();
  shell.analysis.runTraps();
  return shell.analysis.allEffects;
}
