import type { Effect, Run } from '../../core/effect.ts';
import { SKILL_FLAG } from '../../core/slash-commands.ts';
import { parseOptions } from '../options.ts';
import type { Invocation } from '../program.ts';
import { textsOf } from '../values.ts';
import { writeScopeOf } from '../write-scope.ts';

/** A program that has the undo among its arguments starts it, as `node`, `env` and `bash -c` do. */
const isLauncher = ({ args }: Run): boolean => args.some(({ text }) => /(?:^|\s)undo(?:\s|$)/.test(text));

/** Whether an earlier command of the line leaves the history and the files as the guards found them. */
function isNeutral(effect: Effect): boolean {
  if (effect.kind === 'run' && (effect.program === 'cd' || isLauncher(effect))) return true;
  return effect.kind !== 'undo' && writeScopeOf([effect]) === 'none';
}

/** `belay undo`. What it would write is in the history, which the analyser does not read. */
export function undo(call: Invocation): undefined {
  const { operands, has, value } = parseOptions(call.args, { values: '--to --since' });
  const isKnown = call.args.every(({ known }) => known);
  if (call.elsewhere || has(SKILL_FLAG) || (isKnown && has('--list --dry-run -h --help'))) return;
  const request = {
    operands: textsOf(operands.slice(1)),
    turn: has('--turn'),
    to: value('--to')?.text,
    redo: has('--redo'),
    purge: has('--purge'),
  };
  const isMoved = ['HOME', 'CLAUDE_CONFIG_DIR', 'CLAUDE_PROJECT_DIR'].some((name) => call.env[name]);
  const isPlain = isKnown && !isMoved && call.certain && call.earlier.every(isNeutral);
  call.emit({ kind: 'undo', request: isPlain ? request : undefined, cwd: call.cwd });
}
