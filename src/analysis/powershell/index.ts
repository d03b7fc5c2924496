import type { Effect } from '../../core/effect.ts';
import type { Place } from '../../lib/paths/place.ts';
import { newShell } from '../bash/index.ts';
import { invocationOf } from '../bash/invoke.ts';
import { routeTo } from '../content.ts';
import type { Invocation, Output, Start } from '../program.ts';
import { madeFrom, Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import { runCommand } from './commands.ts';
import type { Item, Session } from './session.ts';
import { runStatements } from './statements.ts';
import { parse } from './syntax.ts';

/** Starts a session, does some work in it, and returns what it prints. */
export function inSession(call: Invocation, work: (session: Session) => Item[]): Output {
  const process = new Process(call);
  const session: Session = {
    process,
    variables: new Map([['input', [madeFrom([call.stdin])]]]),
    functions: new Map(),
    aliases: new Map(),
    isSettled: false,
    running: new Map(),
    folderStack: [],
    isCapturing: false,
    run: (statements) => runStatements(session, statements),
    runCode: (code) => session.run(parse(process.codeIn(process.joined(code, '\n')))),
    runCommand: (name, args, input) => runCommand(session, name, args, input),
  };
  process.print(work(session));
  return process.output;
}

/** What a PowerShell command would do. Nothing of it is ever run. */
export function effectsOfPowerShell(command: string, place: Place, start: Start): Effect[] {
  const shell = newShell(place, start);
  const call = invocationOf('pwsh', [], shell, {}, []);
  routeTo(
    inSession(call, (session) => session.runCode([literal(command)])),
    'shown',
  );
  return shell.analysis.allEffects;
}
