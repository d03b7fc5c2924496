import type { Arg } from '../../../core/effect.ts';
import { carriedBy } from '../../content.ts';
import { readFile, writeFile } from '../../operands.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { literal } from '../../values.ts';
import { folderOf, runWithAssignments } from '../shell/wrappers.ts';
import { analyseUnknown } from '../unknown.ts';

const VALUES = `-n -p -w -C --name --prefix --with --with-requirements --with-editable --python --project --directory
  --package --extra --group --env-file --spec --index --index-url`;

/** Reads env files for a program's environment. */
export const loadsOf = (call: Invocation, files: readonly Arg[]): Output['carries'] =>
  carriedBy(files.map((file) => readFile(call, file)));

/** `uv run`, `bundle exec` and the like. */
function runInEnvironment(call: Invocation): Output {
  const syntax = { values: VALUES, stopAtOperand: true };
  const globals = parseOptions(call.args, syntax);
  const [verb, ...rest] = globals.operands;
  if (verb?.text === 'venv') return {};
  if (!/^(?:run|exec|x)$/.test(verb?.text ?? '')) return analyseUnknown(call);
  const { operands, has, value, values } = parseOptions(rest, syntax);
  const dashes = call.program === 'mise' ? operands.findIndex(({ text }) => text === '--') : -1;
  const cwd = folderOf(call, value('-C --directory') ?? globals.value('-C --directory'));
  const command = operands.slice(dashes + 1);
  const isPython = call.program === 'uv' && has('-s --script --gui-script -m --module');
  const python = isPython || /\.pyw?$|^-$/.test(command[0]?.text ?? '') ? ['python'] : [];
  const module = isPython && has('-m --module') ? ['-m'] : [];
  return call.run([...[...python, ...module].map(literal), ...command], {
    cwd,
    loads: loadsOf(call, values('--env-file')),
  });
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
