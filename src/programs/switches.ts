import { parseOptions } from '../shell/options.ts';
import type { Invocation, Program } from '../shell/program.ts';
import { literal, textsOf } from '../shell/values.ts';
import { flag } from './operands.ts';

function belay(call: Invocation): undefined {
  const { operands, has } = parseOptions(call.args);
  const loosens = /^(?:off|allow|trust|init|new|budget reset)(?: |$)/.exec(textsOf(operands).join(' '))?.[0];
  if (has('-h --help') || (!loosens && operands[0]?.known !== false)) return undefined;
  return flag(call, 'loosen-guards', [literal(loosens?.trim() ?? '…')]);
}

function claude(call: Invocation): undefined {
  const { operands, has } = parseOptions(call.args, { values: '-s --scope' });
  const command = textsOf(operands).join(' ');
  const [, verb, plugin] =
    /^(plugins? (?:marketplace )?(?:disable|uninstall|remove|rm))(?: (.*))?$/.exec(command) ?? [];
  const isOurs = !plugin || /belay/i.test(plugin) || operands.some(({ known }) => !known);
  if (has('-h --help')) return undefined;
  if (verb && isOurs) return flag(call, 'loosen-guards', [literal(verb)]);
  const setting = call.args.some(({ text }) => /^disableAllHooks$|"disableAllHooks"\s*:\s*true/.test(text));
  return setting && !/^config get/.test(command)
    ? flag(call, 'loosen-guards', [literal('with disableAllHooks')])
    : undefined;
}

/** The commands by which the guards are turned off or loosened. */
export const switches: Program[] = [
  { names: ['belay', 'belay-hooks'], analyse: belay },
  { names: ['claude', 'claude-code'], analyse: claude },
];
