import { unique } from '../../lib/values.ts';
import type { Output } from '../program.ts';
import { textsOf } from '../values.ts';
import type { Shell } from './analysis.ts';
import { exportedBy } from './variables.ts';

/** How many calls of the same code, one inside the other, are followed with their own arguments. */
export const EXACT_CALLS = 3;

/** A call of a function or script that has not ended yet. */
export interface RunningCall {
  /** All that it was started with. */
  start: string;
  forks: number;
  /** How many commands had been walked by then. */
  commands: number;
}

/** How many commands such inner calls may walk in all. Those of a large library would multiply without end. */
const INNER_COMMANDS = 2_000;

const innerWork = (): { commands: number } => ({ commands: 0 });

/** A repeated argument is left out, since a script that passes its arguments on to itself adds one at each turn. */
function startOf(shell: Shell): string {
  const { cwd, positional = [], now } = shell.scope;
  const variables = Object.entries(exportedBy(shell)).map(([name, { text }]) => [name, text]);
  return JSON.stringify([cwd, now.elsewhere, unique(textsOf(positional)), variables]);
}

/**
 * Walks a function or script, unless the call closes a cycle: it is not known to start otherwise than a running one.
 * Where each call differs from the last, one more stands for all the rest, and every branch of it counts.
 */
export function unlessCycle(code: unknown, shell: Shell, work: () => Output, text = ''): Output {
  const { analysis, scope } = shell;
  const calls = analysis.running.get(code) ?? [];
  const start = text + startOf(shell);
  const inner = analysis.shared(innerWork);
  const before = analysis.commands;
  if (calls[0]) {
    const isNew = scope.positional?.every(({ known }) => known) && calls.every((call) => call.start !== start);
    const spent = inner.commands + before - (calls[1]?.commands ?? before);
    if (!isNew || calls.length > EXACT_CALLS || spent > INNER_COMMANDS) return {};
  }
  const { repeats, forks } = scope.now;
  if (calls.length === EXACT_CALLS) scope.now = { ...scope.now, repeats: true };
  analysis.running.set(code, [...calls, { start, forks, commands: before }]);
  const output = work();
  analysis.running.set(code, calls);
  scope.now = { ...scope.now, repeats };
  if (calls.length === 1) inner.commands += analysis.commands - before;
  return output;
}
