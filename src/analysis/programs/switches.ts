import { SKILL_FLAG } from '../../core/slash-commands.ts';
import { flag } from '../operands.ts';
import { parseOptions } from '../options.ts';
import { defineProgram, type Invocation, type Program } from '../program.ts';
import { literal, textsOf } from '../values.ts';
import { claude } from './claude.ts';

function belay(call: Invocation): undefined {
  const { operands, has } = parseOptions(call.args);
  const loosens = /^(?:off|allow|trust|init|new|budget reset)(?: |$)/.exec(textsOf(operands).join(' '))?.[0];
  // A skill's arguments come on standard input, where they could say anything.
  if (!loosens && has(SKILL_FLAG)) return flag(call, 'loosen-guards', [literal(SKILL_FLAG)]);
  if (has('-h --help') || (!loosens && operands[0]?.known !== false)) return undefined;
  return flag(call, 'loosen-guards', [literal(loosens?.trim() ?? '…')]);
}

/** The commands by which the guards are turned off or loosened. */
export const switches: Program[] = [
  defineProgram('belay belay-hooks', belay),
  defineProgram('claude claude-code', claude),
];
