import type { Effect } from '../../core/effect.ts';
import { SKILL_FLAG } from '../../core/slash-commands.ts';
import { parseOptions } from '../options.ts';
import type { Invocation } from '../program.ts';
import { textsOf } from '../values.ts';

/** Whether an earlier command of the line is sure to leave the history and the files as the guards found them. */
const isNeutral = (effect: Effect): boolean =>
  effect.kind === 'run'
    ? /^(?:cd|pwd|echo|ls|cat|env|timeout|node|belay)$/.test(effect.program)
    : effect.kind === 'read';

/** `belay undo`. What it would write is in the history, which the analyser does not read. */
export function undo(call: Invocation): undefined {
  const { operands, has, value } = parseOptions(call.args, { values: '--to' });
  const isKnown = call.args.every(({ known }) => known);
  if (call.elsewhere || has(SKILL_FLAG) || (isKnown && has('--list --dry-run -h --help'))) return;
  const request = {
    paths: textsOf(operands.slice(1)),
    turn: has('--turn'),
    to: value('--to')?.text,
    redo: has('--redo'),
  };
  const isMoved = ['HOME', 'CLAUDE_CONFIG_DIR', 'CLAUDE_PROJECT_DIR'].some((name) => call.env[name]);
  const isPlain = isKnown && !isMoved && call.certain && call.earlier.every(isNeutral);
  call.emit({ kind: 'undo', request: isPlain ? request : undefined, cwd: call.cwd });
}
