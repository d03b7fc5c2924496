import { absolutePath } from '../../../lib/paths/paths.ts';
import { carriedBy } from '../../content.ts';
import { parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { literal, textsOf } from '../../values.ts';
import { COMPUTED, expanded, type Makefile, readMakefile } from './makefile.ts';

/** The lines that making a target hands to the shell. */
function linesFor(goal: string, { variables, targets }: Makefile): string[] {
  const { prerequisites = [], recipe = [] } = targets.get(goal) ?? {};
  variables
    .set('@', goal)
    .set('<', prerequisites[0] ?? '')
    .set('^', prerequisites.join(' '));
  const lines = recipe.map((line) => expanded(line, variables).replace(/^[\s@+-]+/, ''));
  return targets.has('.ONESHELL') ? [lines.join('\n')] : lines;
}

/** A variable that is joined to the front of a command, such as `$(Q)`, stands for `@` or for nothing. */
function withoutPrefix(line: string): string {
  const rest = line.slice(COMPUTED.length);
  return line.startsWith(COMPUTED) && /^\S/.test(rest) ? rest : line;
}

function analyse(call: Invocation): Output {
  const { operands, value, has } = parseOptions(call.args, { values: '-C -f --directory --file', attached: '-j' });
  const cwd = call.pathOf(value('-C --directory') ?? literal('.'));
  if (!cwd || has('-n -q --dry-run --just-print --version')) return {};
  const words = textsOf(operands).map((word) => word.split(/=(.*)/s));
  const given = new Map(words.flatMap(([name = '', text]) => (text === undefined ? [] : [[name, text] as const])));
  const goals = new Set(words.flatMap(([name = '', text]) => (text === undefined && !/^\d+$/.test(name) ? name : [])));
  const variables = new Map([['MAKE', 'make'], ['RM', 'rm -f'], ['CURDIR', cwd], ['HOME', call.place.home], ...given]);
  const makefile: Makefile = { variables, targets: new Map() };
  const contentOf = (file: string): string | undefined => call.contentOf(absolutePath(file, cwd)).text;
  const read = new Set<string>();
  const file = value('-f --file')?.text ?? ['GNUmakefile', 'makefile'].find(contentOf) ?? 'Makefile';
  readMakefile(file, makefile, new Set(given.keys()), (each) =>
    read.has(each) || !read.add(each) ? '' : (contentOf(each) ?? ''),
  );
  const { targets } = makefile;
  if (goals.size === 0) goals.add([...targets.keys()].find((name) => !name.startsWith('.')) ?? '');
  const script = { file: absolutePath(file, cwd), part: `target ${[...goals].join(' ')}`, sources: [] };
  for (const goal of goals)
    for (const need of targets.get(goal)?.prerequisites ?? []) if (need !== COMPUTED) goals.add(need);
  const outputs = [...goals].reverse().flatMap((goal) =>
    linesFor(goal, makefile).map((line) =>
      call.within(script, () =>
        call.runScript(withoutPrefix(line), [], {
          cwd,
          isPartial: line.includes(COMPUTED),
          origin: `${absolutePath(file, cwd)}\0${goal}`,
        }),
      ),
    ),
  );
  return { carries: carriedBy(outputs) };
}

export const make: Program = defineProgram('make gmake', analyse);
