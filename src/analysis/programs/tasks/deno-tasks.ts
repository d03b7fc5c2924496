import type { Arg } from '../../../core/effect.ts';
import { wildcard } from '../../../lib/patterns.ts';
import { isFields } from '../../../lib/values.ts';
import { carriedBy } from '../../content.ts';
import { parseOptions } from '../../options.ts';
import type { Invocation, Output } from '../../program.ts';
import { joinedArgs } from '../../values.ts';
import { folderOf } from '../shell/wrappers.ts';
import { packageAround, runPackageScript, runWithArguments } from './package-scripts.ts';

/** `deno run` takes a name that is no file's for a task. */
export function asksForDenoTask({ program, args: [verb, name] }: Invocation): boolean {
  return (
    program === 'deno' && (verb?.text === 'task' || (verb?.text === 'run' && /^\w[\w:-]*$/.test(name?.text ?? '')))
  );
}

/** `deno task`: a task of `deno.json` after those it depends on, or else a script of `package.json`. */
export function runDenoTask(call: Invocation, argv: readonly Arg[]): Output {
  const syntax = { values: '-c -f --config --cwd --filter', stopAtOperand: true };
  const { operands, has, value } = parseOptions(argv, syntax);
  const [name, ...args] = operands;
  const cwd = folderOf(call, value('--cwd'));
  if (has('--eval')) return call.runScript(joinedArgs(operands).text, [], { cwd });
  if (!name || !call.cwd) return {};
  const config = value('-c --config')?.text;
  const found = packageAround(call.cwd, call, config ? [config] : ['deno.json', 'deno.jsonc']);
  const tasks = isFields(found?.manifest.tasks) ? found.manifest.tasks : {};
  const chosen = new Set(Object.keys(tasks).filter((task) => wildcard(name.text).test(task)));
  if (!found || chosen.size === 0) {
    const root = packageAround(call.cwd, call);
    return root ? runPackageScript(call, root, name.text, args) : {};
  }
  const fieldsOf = (task: string) => (isFields(tasks[task]) ? tasks[task] : { command: tasks[task] });
  for (const task of chosen)
    for (const needed of [fieldsOf(task).dependencies ?? []].flat()) chosen.add(String(needed));
  const script = { file: found.file, part: `task ${name.text}`, sources: [] };
  const outputs = [...chosen].reverse().map((task) => {
    const { command } = fieldsOf(task);
    const nested = { cwd: cwd === undefined ? found.folder : cwd };
    return typeof command === 'string'
      ? call.within(script, () => runWithArguments(call, command, task === name.text ? args : [], nested))
      : {};
  });
  return { carries: carriedBy(outputs) };
}
