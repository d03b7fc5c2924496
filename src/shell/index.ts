import { deliver } from '../effects/content.ts';
import type { Effect } from '../effects/effect.ts';
import type { Place } from '../effects/place.ts';
import { Analysis, type Shell } from './analysis.ts';
import type { Start } from './program.ts';
import { Scope } from './scope.ts';
import { read, walk } from './walk.ts';

/** A shell in which nothing has happened yet. */
export function newShell(place: Place, start: Start): Shell {
  return { analysis: new Analysis(place, { walk, read, start }), scope: new Scope(place.cwd) };
}

/** What a Bash command line would do. Nothing of it is ever run. */
export function effectsOfShell(command: string, place: Place, start: Start): Effect[] {
  const shell = newShell(place, start);
  deliver(read(command, shell, {}), 'shown');
  shell.analysis.springTraps();
  return shell.analysis.effects;
}
