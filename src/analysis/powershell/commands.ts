import { dirname } from 'node:path';
import { lazy } from '../../lib/memoize.ts';
import { bareName } from '../../lib/paths/system.ts';
import { splitAt } from '../../lib/scanner.ts';
import { EXACT_CALLS } from '../bash/recursion.ts';
import { routeTo } from '../content.ts';
import { byName } from '../handlers.ts';
import { names } from '../operands.ts';
import { isTrue, madeFrom } from '../programs/process.ts';
import { scriptText } from '../script-text.ts';
import { literal, textsOf } from '../values.ts';
import { runCmdLine, withoutSwitches } from './cmd.ts';
import { fileCmdlets } from './cmdlets/files.ts';
import { pipelineCmdlets } from './cmdlets/pipeline.ts';
import { systemCmdlets } from './cmdlets/system.ts';
import { interruptible } from './control.ts';
import { bind, type Cmdlet } from './parameters.ts';
import { filesFrom, hasWildcard, pathFrom } from './paths.ts';
import {
  type Argument,
  type Call,
  type Item,
  itemsFrom,
  itemsIn,
  outputFrom,
  type Session,
  wordsIn,
} from './session.ts';
import { bodyOf, parse, piecesOf, type Statement } from './syntax.ts';
import { keyOf, setVariable, withVariables } from './variables.ts';

const cmdlets = lazy(() => {
  const all = Object.entries({ ...fileCmdlets, ...pipelineCmdlets, ...systemCmdlets });
  return byName(all.map(([list, cmdlet]) => [list, { ...cmdlet, name: names(list)[0] ?? '' }]));
});

/** Aliases on Windows that are programs elsewhere. Options that the cmdlet lacks tell which is meant. */
const ALSO_NATIVE = /^(?:rm|cp|mv|cat|ls|tee|curl|wget|mkdir)$/;

/** The parameters that `param(...)` declares, as variables with the values given or their defaults. */
function parametersOf(session: Session, body: Statement[], args: Argument[]): [string, Item[]][] {
  const list = bodyOf(body.find(([keyword]) => keyword === 'param')?.[1], '(')?.flat() ?? [];
  const declared = splitAt(list, (token) => token === ',').flatMap((tokens) => {
    const [head = [], fallback] = splitAt(tokens, (token) => token === '=');
    const pieces = piecesOf(head);
    const name = pieces.find(({ type }) => type === 'variable')?.text;
    return name ? { name: keyOf(name), fallback, isSwitch: pieces.some(({ text }) => /^switch$/i.test(text)) } : [];
  });
  const namesOf = (isSwitch: boolean): string =>
    declared.flatMap((one) => (one.isSwitch === isSwitch ? one.name : [])).join(' ');
  const { get } = bind(args, { positional: `${namesOf(false)} args`, switches: namesOf(true) });
  const givenTo = (name: string, fallback?: Statement): Item[] =>
    get(name).length > 0 ? get(name) : fallback ? session.run([fallback]) : [madeFrom()];
  const rest = declared.length > 0 ? get('args') : wordsIn(args);
  return [...declared.map(({ name, fallback }): [string, Item[]] => [name, givenTo(name, fallback)]), ['args', rest]];
}

/** A recursion is followed for a few levels, or for one if an argument is unknown. */
function unlessRunning({ running, process }: Session, code: unknown, args: Argument[], run: () => Item[]): Item[] {
  const calls = running.get(code) ?? [];
  const words = wordsIn(args);
  const start = JSON.stringify(textsOf(words));
  if (calls.length > (words.every(({ known }) => known) ? EXACT_CALLS : 1) || calls.includes(start)) return [];
  running.set(code, [...calls, start]);
  const output = process.deeper(run);
  running.set(code, calls);
  return output;
}

function runBody(session: Session, body: Statement[], call: Call, isScript = false): Item[] {
  const { args, input = [], isDotSourced } = call;
  const { variables, callStack } = session;
  const parameters = parametersOf(session, body, args);
  const run = (): Item[] => {
    for (const [name, value] of parameters) setVariable(session, name, [value]);
    return withVariables(session, { input }, () => interruptible(session, false, () => session.run(body)));
  };
  if (isDotSourced) return run();
  return variables.inFunction(() => {
    session.callStack = isScript ? [] : [...callStack, variables.hidden];
    const output = run();
    session.callStack = callStack;
    return output;
  });
}

function runScriptFile(session: Session, file: Item, call: Call): Item[] {
  const { process } = session;
  const script = process.read(file);
  const path = process.call.pathOf(file);
  routeTo(script, 'executed');
  const code = scriptText(script, path) ?? script.draft;
  if (!path || code === undefined) return [madeFrom()];
  process.step(literal(code));
  const runScript = (): Item[] => runBody(session, parse(code), call, true);
  const run = (): Item[] =>
    /\.ps1$/i.test(path)
      ? withVariables(session, { psscriptroot: [literal(dirname(path))] }, runScript)
      : runCmdLine(session, code);
  return process.call.within({ file: path, sources: [code] }, () => unlessRunning(session, path, call.args, run));
}

function runNative(session: Session, name: Item, { args, input }: Call): Item[] {
  const argv = wordsIn(args).flatMap((word): Item[] => {
    // Other programs take a backslash for a part of a path only on Windows, and a pattern must keep its own.
    const isPath = word.listing || /^(?:~|[\w.~:/*@=${} -]*\\[\w.~:/\\* -]*$)/.test(word.text.slice(0, 1000));
    const found = isPath || (hasWildcard(word) && /^[\w./*]+$/.test(word.text)) ? filesFrom(session, [word]) : [];
    return found.length > 0 ? found : [word];
  });
  const nested = input && { stdin: outputFrom(session, input) };
  return itemsFrom(session, session.process.run([name, ...argv], session.isCapturing, nested));
}

function runCmdlet(session: Session, cmdlet: Cmdlet & { name: string }, typed: Item, call: Call): Item[] {
  const { process } = session;
  const { args, input = [] } = call;
  const bound = bind(withoutSwitches(typed.text, args), cmdlet);
  if (bound.hasUnknown && ALSO_NATIVE.test(typed.text)) return runNative(session, typed, call);
  if (bound.has('whatif')) return [];
  process.call.emit({ kind: 'run', program: typed.text, args: wordsIn(args), cwd: process.cwd });
  const paths = bound.has('path') ? bound.get('path') : input;
  return cmdlet.run({ ...bound, session, process, name: cmdlet.name, args, input, paths }) ?? [];
}

export function runCommand(session: Session, given: Item, call: Call): Item[] {
  const { args, input } = call;
  const typed = session.aliases.get(given.text.toLowerCase()) ?? given;
  const name = typed.text.toLowerCase();
  const body = typed.block ?? session.functions.get(name);
  if (body) return unlessRunning(session, body, args, () => runBody(session, body, call));
  const cmdlet = cmdlets().get(name.replace(/^microsoft\.powershell\.\w+\\/, ''));
  if (cmdlet) return runCmdlet(session, cmdlet, typed, call);
  const path = pathFrom(session, typed);
  const isBatch = /\.(?:bat|cmd)$/.test(name) && isTrue(session.process.exists(path)) && !name.includes('node_modules');
  if (name.endsWith('.ps1') || isBatch) return runScriptFile(session, path, { ...call, input: undefined });
  const block = /^(?:pwsh|powershell)$/.test(bareName(name)) && itemsIn(args).find((item) => item.block);
  if (block) return runCommand(session, block, { args: [], input });
  return runNative(session, path.text.includes('/') ? path : { ...path, text: name }, call);
}
