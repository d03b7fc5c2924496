import type { Effect } from '../../core/effect.ts';
import type { Place } from '../../lib/paths/place.ts';
import { newShell } from '../bash/index.ts';
import { invocationOf } from '../bash/invoke.ts';
import { routeTo } from '../content.ts';
import type { Invocation, Output, Start } from '../program.ts';
import { madeFrom, Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import { Variables } from '../variables.ts';
import { runCommand } from './commands.ts';
import type { Item, Session } from './session.ts';
import { runStatements } from './statements.ts';
import { parse } from './syntax.ts';
import { OBJECTS, setVariable } from './variables.ts';

/** Starts a session, does some work in it, and returns what it prints. */
export function inSession(call: Invocation, work: (session: Session) => Item[]): Output {
  const process = new Process(call);
  const session: Session = {
    process,
    variables: new Variables(OBJECTS),
    callStack: [],
    functions: new Map(),
    aliases: new Map(),
    jumps: 0,
    combinations: 1,
    hasExited: false,
    running: new Map(),
    folderStack: [],
    isCapturing: false,
    run: (statements) => runStatements(session, statements),
    runCode: (code) => session.run(parse(process.codeIn(process.joined(code, '\n')))),
    runCommand: (...command) => runCommand(session, ...command),
  };
  setVariable(session, 'input', [[madeFrom([call.stdin])]]);
  process.print(work(session));
  return process.output;
}

/** What a PowerShell command would do. Nothing of it is ever run. */
export function effectsOfPowerShell(command: string, place: Place, start: Start): Effect[] {
  const shell = newShell(place, start);
  const call = invocationOf('pwsh', [], shell, {}, []);
  const output = inSession(call, (session) => session.runCode([literal(command)]));
  routeTo(output, 'shown');
  shell.analysis.passed.close();
  return shell.analysis.allEffects;
}
