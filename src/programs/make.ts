import { join } from 'node:path';
import { carriedBy } from '../effects/content.ts';
import { parseOptions } from '../shell/options.ts';
import type { Invocation, Output, Program } from '../shell/program.ts';
import { literal, textsOf } from '../shell/values.ts';

const MAX_EXPANSIONS = 8;

interface Makefile {
  variables: Map<string, string>;
  targets: Map<string, { needs: string[]; recipe: string[] }>;
}

/** Plain variables and rules. A recipe under a condition is left out, since it may not apply. */
function parseMakefile(text: string): Makefile {
  const makefile: Makefile = {
    variables: new Map([
      ['MAKE', 'make'],
      ['RM', 'rm -f'],
    ]),
    targets: new Map(),
  };
  let recipe: string[] = [];
  let conditions = 0;
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const [, name, value] = /^(\w+) *[:?]{0,2}=(.*)/.exec(line) ?? [];
    const [, targets, needs] = /^([^\s:=#][^:=#]*):(?!=)([^#]*)/.exec(line) ?? [];
    conditions += /^ *if(?:n?eq|n?def)\b/.test(line) ? 1 : /^ *endif\b/.test(line) ? -1 : 0;
    if (line.startsWith('\t') && conditions === 0) recipe.push(line.replace(/^[\s@+-]+/, ''));
    else if (/^(?:export )?define\b/.test(line)) recipe = [];
    else if (name) makefile.variables.set(name, value?.replace(/#.*/, '').trim() ?? '');
    else if (targets) {
      recipe = [];
      for (const target of targets.match(/\S+/g) ?? [])
        makefile.targets.set(target, { needs: needs?.match(/\S+/g) ?? [], recipe });
    }
  }
  return makefile;
}

/** A line as the shell gets it. Undefined where it uses more of make than plain variables. */
function expanded(line: string, variables: Map<string, string>): string | undefined {
  let text = line.replaceAll('$$', '\0');
  for (let round = 0; round < MAX_EXPANSIONS && text.length < 100_000; round++) {
    text = text.replace(/\$[({](\w+)[)}]/g, (whole, name) => variables.get(name)?.replaceAll('$$', '\0') ?? whole);
  }
  return text.includes('$') ? undefined : text.replaceAll('\0', '$');
}

function analyse(call: Invocation): Output {
  const { operands, value, has } = parseOptions(call.args, { values: '-C -f --directory --file', attached: '-j' });
  const cwd = call.pathOf(value('-C --directory') ?? literal('.'));
  if (!cwd || has('-n -q --dry-run --just-print --version')) return {};
  const files = [value('-f --file')?.text ?? ['GNUmakefile', 'makefile', 'Makefile']].flat();
  const text = files.map((file) => call.contentOf(join(cwd, file)).text).find(Boolean);
  const { variables, targets } = parseMakefile(text ?? '');
  variables.set('CURDIR', cwd);
  const goals = new Set<string>();
  for (const word of textsOf(operands)) {
    const [name = '', given] = word.split(/=(.*)/s);
    if (given !== undefined) variables.set(name, given);
    else if (!/^\d+$/.test(name)) goals.add(name);
  }
  if (goals.size === 0) goals.add([...targets.keys()].find((name) => !name.startsWith('.')) ?? '');
  for (const goal of goals) for (const need of targets.get(goal)?.needs ?? []) goals.add(need);
  const recipes = [...goals].reverse().map((goal) => targets.get(goal)?.recipe ?? []);
  const lines = targets.has('.ONESHELL') ? recipes.map((recipe) => recipe.join('\n')) : recipes.flat();
  return { carries: carriedBy(lines.map((line) => call.runScript(expanded(line, variables) ?? '', [], { cwd }))) };
}

export const make: Program = { names: ['make', 'gmake'], analyse };
