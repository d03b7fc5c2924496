import type { Arg } from '../../../core/effect.ts';
import { flag, inputOf, names } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { joinedArgs, joinedOutputs, literal, textsOf } from '../../values.ts';
import { endProcesses } from '../kill.ts';
import { analyseUnknown } from '../unknown.ts';
import { folderOf } from './wrappers.ts';

// Programs that start a command on another terminal, or type into one.

/** Claude Code cannot tell typed keys from the user's. They may also reach a shell, and start Claude Code there. */
function noteTyped(call: Invocation, typed: string): void {
  const command = /\/belay:[\w-]*/i.exec(typed)?.[0];
  // Plain words only: the rest may be prose, which a shell would not parse.
  const start = /(?:^|[\s"';&])((?:\w+=\S* +){0,8}claude(?: +[\w=,./-]+)*)/.exec(typed)?.[1];
  if (command) flag(call, 'loosen-guards', [literal(command)]);
  else if (start) call.runScript(start);
}

const KEY_SENDERS = new Set(names('screen zellij wezterm kitty kitten xdotool ydotool wtype expect osascript'));

/** Notes what a program may type, whatever else it does. */
export function noteKeystrokes(call: Invocation): void {
  if (!KEY_SENDERS.has(call.program)) return;
  noteTyped(call, [...textsOf(call.args), call.stdin.text ?? call.stdin.draft ?? ''].join(' '));
}

const TMUX_STARTS = /^(?:new(?:-session|-window|w)?|split(?:-window|w)|respawn(?:-pane|-window|p|w)|run(?:-shell)?)$/;

function tmuxCommand(call: Invocation, [verb, ...args]: Arg[]): void {
  const name = verb?.text ?? '';
  if (TMUX_STARTS.test(name)) {
    const { operands, value } = parseOptions(args, { values: '-c -e -F -l -n -p -s -t -x -y', stopAtOperand: true });
    const nested = { cwd: folderOf(call, value('-c')) };
    // One word goes to a shell, and several are run as they are.
    call.run(operands.length === 1 ? [literal('sh'), literal('-c'), ...operands] : operands, nested);
  } else if (name === 'kill-server' && !parseOptions(call.args).has('-L -S')) {
    endProcesses(call, ['tmux']);
  } else if (/^(?:send|set-?b|load-?b)/.test(name)) {
    const { operands } = parseOptions(args, { values: '-b -c -N -t', stopAtOperand: true });
    const keys = operands.map((key) => (/^(?:Enter|Space|Tab|C-.)$/.test(key.text) ? literal(' ') : key));
    noteTyped(call, name.startsWith('load') ? (inputOf(call, operands).text ?? '') : joinedArgs(keys, '').text);
  }
}

function tmux(call: Invocation): Output {
  const commands: Arg[][] = [[]];
  for (const arg of parseOptions(call.args, { values: '-c -f -L -S -T', stopAtOperand: true }).operands) {
    if (arg.text === ';') commands.push([]);
    else commands.at(-1)?.push(arg);
  }
  for (const command of commands) tmuxCommand(call, command);
  return analyseUnknown(call);
}

function screen(call: Invocation): Output {
  const { operands, has } = parseOptions(call.args, { values: '-c -e -h -p -s -S -t -T', stopAtOperand: true });
  if (has('-m') && !has('-X')) call.run(operands);
  return analyseUnknown(call);
}

function osascript(call: Invocation): Output {
  const script = [...textsOf(call.args), call.stdin.text ?? ''].join('\n');
  const commands = [...script.matchAll(/\bdo (?:shell )?script "((?:[^"\\]|\\.)*)"/g)];
  analyseUnknown(call);
  return joinedOutputs(commands.map(([, command = '']) => call.runScript(command.replace(/\\(["\\])/g, '$1'))));
}

export const terminals: Program[] = [
  defineProgram('osascript', osascript),
  defineProgram('tmux', tmux),
  defineProgram('screen', screen),
];
