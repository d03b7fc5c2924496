import type { Arg } from '../../../core/effect.ts';
import { carriedBy } from '../../content.ts';
import { readFile, writeFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { literal } from '../../values.ts';
import { folderOf, runWithAssignments } from '../shell/wrappers.ts';
import { analyseUnknown } from '../unknown.ts';

const VALUES = '-n -p -w -C --name --prefix --with --python --project --directory --package --extra --group --env-file';

/** Reads env files for a program's environment. */
export const loadsOf = (call: Invocation, files: readonly Arg[]): Output['carries'] =>
  carriedBy(files.map((file) => readFile(call, file)));

/** `uv run`, `bundle exec` and the like. */
function runInEnvironment(call: Invocation): Output {
  const [verb, ...rest] = call.args;
  if (verb?.text === 'venv') return {};
  if (!/^(?:run|exec|x)$/.test(verb?.text ?? '')) return analyseUnknown(call);
  const { operands, value, values } = parseOptions(rest, { values: VALUES, stopAtOperand: true });
  const dashes = call.program === 'mise' ? operands.findIndex(({ text }) => text === '--') : -1;
  const nested = { cwd: folderOf(call, value('-C --directory')), loads: loadsOf(call, values('--env-file')) };
  return call.run(operands.slice(dashes + 1), nested);
}

function dotenv(call: Invocation): Output | undefined {
  const syntax = { values: '-e -f -c -v -p --file --env-file', stopAtOperand: true };
  const own = parseOptions(call.args, syntax);
  const verb = own.dashesAt === undefined ? own.operands[0]?.text : undefined;
  const isVerb = /^(?:run|get|list|set|unset)$/.test(verb ?? '');
  const rest = isVerb ? parseOptions(own.operands.slice(1), syntax) : own;
  const given = [own, rest].flatMap(({ values }) => values('-e -f --file --env-file'));
  const files = given.length > 0 ? given : [literal('.env')];
  if (verb === 'set' || verb === 'unset') return void writeFile(call, files[0] ?? literal('.env'), {});
  const loads = loadsOf(call, files);
  const prints = verb === 'get' || verb === 'list' || own.has('-p');
  return prints ? { carries: loads } : runWithAssignments(call, rest.operands, { loads });
}

function direnv(call: Invocation): Output {
  const [verb, folder, ...command] = call.args;
  const loaded = (): Output['carries'] =>
    loadsOf(call, [literal(`${verb?.text === 'exec' ? folder?.text : '.'}/.envrc`)]);
  if (verb?.text === 'exec') return call.run(command, { loads: loaded() });
  return verb?.text === 'export' ? { carries: loaded() } : {};
}

export const runners: Program[] = [
  defineProgram('direnv', direnv),
  defineProgram('uv poetry pipenv pdm hatch pipx rye conda mamba micromamba pixi bundle mise', runInEnvironment),
  defineProgram('dotenv dotenv-cli dotenvx env-cmd', dotenv),
];
