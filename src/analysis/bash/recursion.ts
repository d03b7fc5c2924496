import { unique } from '../../lib/values.ts';
import { LIMITS } from '../limits.ts';
import type { Output } from '../program.ts';
import { textsOf } from '../values.ts';
import type { Shell } from './analysis.ts';
import { exportedBy } from './variables.ts';

/** How many calls of the same code, one inside the other, are followed with their own arguments. */
export const EXACT_CALLS = 3;

/** A call of a function or script that has not ended yet. */
export interface RunningCall {
  /** Its folder, arguments and environment. */
  key: string;
  forks: number;
  /** How many commands had been walked by then. */
  commands: number;
}

/** The commands that recursive calls have walked. Those of a large library would multiply without end. */
const recursiveWork = (): { commands: number } => ({ commands: 0 });

/** A repeated argument is left out, since a script that passes its arguments on to itself adds one at each call. */
function callKey(shell: Shell): string {
  const { cwd, positional = [], flow } = shell.scope;
  const variables = Object.entries(exportedBy(shell)).map(([name, { text }]) => [name, text]);
  return JSON.stringify([cwd, flow.elsewhere, unique(textsOf(positional)), variables]);
}

/**
 * Walks a function or script, unless a running call of it may have the same folder, arguments and environment.
 * Where each call differs from the last, the last one that is followed stands for all the rest, so all its branches count.
 */
export function unlessCycle(code: unknown, shell: Shell, work: () => Output, text = ''): Output {
  const { analysis, scope } = shell;
  const calls = analysis.running.get(code) ?? [];
  const key = text + callKey(shell);
  const inner = analysis.shared(recursiveWork);
  const before = analysis.commands;
  if (calls[0]) {
    const isNew = scope.positional?.every(({ known }) => known) && calls.every((call) => call.key !== key);
    const spent = inner.commands + before - (calls[1]?.commands ?? before);
    if (!isNew || calls.length > EXACT_CALLS || spent > LIMITS.exactCommands) return {};
  }
  const { inLoop, forks } = scope.flow;
  if (calls.length === EXACT_CALLS) scope.flow = { ...scope.flow, inLoop: true };
  analysis.running.set(code, [...calls, { key, forks, commands: before }]);
  const output = work();
  analysis.running.set(code, calls);
  scope.flow = { ...scope.flow, inLoop };
  if (calls.length === 1) inner.commands += analysis.commands - before;
  return output;
}

const longRuns = (): Map<string, Output> => new Map();

/** Walks a long script once for each folder, arguments and environment. One that runs git depends on what ran before. */
export function onceIfLong(source: string, shell: Shell, work: () => Output): Output {
  const { analysis, scope } = shell;
  const runs = analysis.shared(longRuns);
  const key = JSON.stringify([callKey(shell), scope.name, scope.positional && textsOf(scope.positional)]) + source;
  const [commands, effects] = [analysis.commands, analysis.effects.length];
  const output = runs.get(key) ?? work();
  const isLong = analysis.commands - commands > LIMITS.exactCommands;
  if (isLong && !analysis.effects.slice(effects).some((effect) => 'site' in effect)) runs.set(key, output);
  return output;
}
