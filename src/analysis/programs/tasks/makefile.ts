import { escapeRegExp } from '../../../lib/patterns.ts';
import { byName } from '../../handlers.ts';

export interface Makefile {
  variables: Map<string, string>;
  targets: Map<string, { prerequisites: string[]; recipe: string[] }>;
}

/** Stands in a recipe for what only make can work out. No shell has this variable, so it counts as unknown. */
export const COMPUTED = '$' + '{COMPUTED_BY_MAKE}';

const UNKNOWN = '\uffff';
const REFERENCE = /\$(?:\(((?:[^()$]|\([^()$]*\))*)\)|\{([^{}$]*)\}|([^({]))/g;
const MAX_EXPANSIONS = 32;
const MAX_LENGTH = 100_000;
const CONDITION = /^ *(else +)?if(n?)(eq|def)\b\s*(.*)/;

const wordsIn = (text = ''): string[] => text.match(/\S+/g) ?? [];

function patsubst([from = '', to = '', text]: string[]): string {
  const pattern = new RegExp(`^${escapeRegExp(from.trim()).replace('%', '(.*)')}$`);
  const replaced = (word: string): string => {
    const match = pattern.exec(word);
    return match ? to.trim().replace('%', () => match[1] ?? '') : word;
  };
  return wordsIn(text).map(replaced).join(' ');
}

/** The functions by which makefiles commonly list files. A wildcard and a command are left to the shell. */
const FUNCTIONS = byName<(args: string[]) => string>([
  ['wildcard strip sort abspath realpath', (args) => args.join().trim()],
  ['shell', (args) => `\`${args.join()}\``],
  ['patsubst', patsubst],
  ['addprefix', ([prefix, text]) => patsubst(['%', `${prefix}%`, text ?? ''])],
  ['addsuffix', ([suffix, text]) => patsubst(['%', `%${suffix}`, text ?? ''])],
  ['filter-out', ([, text = '']) => text],
]);

/** What stands between `$(` and `)`, once that holds no other reference. */
function resolveReference(inner: string, variables: Makefile['variables']): string {
  const [, name = '', from, to] = /^([\w@<^.-]+)(?::(.*)=(.*))?$/.exec(inner) ?? [];
  const value = variables.get(name)?.replaceAll('$$', '\0');
  if (value === undefined) {
    const [, called = '', args = ''] = /^(\S+)\s+(.*)/s.exec(inner) ?? [];
    return FUNCTIONS.get(called)?.(args.split(',')) ?? UNKNOWN;
  }
  if (from === undefined) return value;
  const stem = from.includes('%') ? '' : '%';
  return `$(patsubst ${stem}${from},${stem}${to},${value})`;
}

/** A text with its variables filled in, as the shell gets it. */
export function expanded(line: string, variables: Makefile['variables']): string {
  // A whole argument that the makefile never sets is the environment's, or nothing.
  let text = line
    .replaceAll('$$', '\0')
    .replace(/(?<=[^\s@+-] +)\$[({](\w+)[)}](?=\s|$)/g, (whole, name) =>
      variables.has(name) ? whole : `\0{${name}:-}`,
    );
  for (let round = 0; round < MAX_EXPANSIONS && text.length < MAX_LENGTH && text.includes('$'); round++) {
    text = text.replace(REFERENCE, (_, inRound, inCurly, sign) =>
      resolveReference(inRound ?? inCurly ?? sign, variables),
    );
  }
  // A variable that refers to itself would expand forever.
  return text.replace(REFERENCE, UNKNOWN).replaceAll(UNKNOWN, COMPUTED).replaceAll('\0', '$');
}

/** Whether the test of an `ifeq` or `ifdef` is true. Undefined where that cannot be worked out. */
function evaluate(kind: string, test: string, variables: Makefile['variables']): boolean | undefined {
  if (kind === 'def') return variables.has(test.trim()) ? variables.get(test.trim()) !== '' : undefined;
  const text = expanded(test, variables);
  const [, left, right] = /^\(([^,]*),([^,]*)\)\s*$/.exec(text) ?? [];
  return left === undefined || /[$`*]/.test(text) ? undefined : left.trim() === right?.trim();
}

/** The lines that may apply: every branch of a condition, unless a comparison of known strings rules it out. */
function* activeLines(text: string, variables: Makefile['variables']): Generator<string> {
  const open: { applies: boolean; isDecided: boolean }[] = [];
  const openBranch = ([, isElse, not, kind, test = '']: string[]): void => {
    const wasDecided = Boolean(isElse && open.pop()?.isDecided);
    const outcome = kind ? evaluate(kind, test, variables) : true;
    open.push({ applies: !wasDecided && outcome !== !!not, isDecided: wasDecided || outcome === !not });
  };
  for (const line of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    const condition = CONDITION.exec(line) ?? /^ *(else)\b/.exec(line);
    if (condition) openBranch(condition);
    else if (/^ *endif\b/.test(line)) open.pop();
    else if (open.every(({ applies }) => applies)) yield line;
  }
}

function assign({ variables }: Makefile, name: string, operator: string, typed: string): void {
  const [old, value] = [variables.get(name), typed.replace(/#.*/, '').trim()];
  if (operator === '?' && old !== undefined) return;
  // In `A := $(A) b`, the old value is meant.
  const own = value.replaceAll(`$(${name})`, () => old ?? '');
  variables.set(name, operator === '+' && old ? `${old} ${own}` : own);
}

/** Adds a rule, and returns the list that takes its recipe. */
function addRule({ targets, variables }: Makefile, names: string, rest: string): string[] {
  const [prerequisites = '', first] = rest.split(/;(.*)/);
  const recipe = first ? [first] : [];
  const wordsOf = (text: string): string[] => wordsIn(expanded(text.replace(/#.*/, ''), variables));
  for (const target of wordsOf(names)) {
    const old = targets.get(target);
    targets.set(target, {
      prerequisites: [...(old?.prerequisites ?? []), ...wordsOf(prerequisites)],
      // A later rule adds to a target, and most such rules have no recipe.
      get recipe() {
        return [...(old?.recipe ?? []), ...recipe];
      },
    });
  }
  return recipe;
}

/** Reads variables and rules. `given` are set on the command line, and win. `textOf` gives each file once. */
export function readMakefile(
  file: string,
  makefile: Makefile,
  given: ReadonlySet<string>,
  textOf: (file: string) => string,
): void {
  let recipe: string[] = [];
  const readStatement = (line: string): void => {
    const [, name, operator = '', value = ''] = /^ *(?:export +)?(\w+) *([:?+]{0,2})=(.*)/.exec(line) ?? [];
    const [, targets, rest = ''] = /^([^\s:=#][^:=#]*)::?(?!=)(.*)/.exec(line) ?? [];
    const [, included] = /^[ s-]*include +(.*)/.exec(line) ?? [];
    if (/^(?:export )?define\b/.test(line)) recipe = [];
    else if (included)
      for (const each of expanded(included, makefile.variables).split(/\s+/))
        readMakefile(each, makefile, given, textOf);
    else if (name && !given.has(name)) assign(makefile, name, operator, value);
    else if (targets) recipe = addRule(makefile, targets, rest);
  };
  for (const line of activeLines(textOf(file), makefile.variables)) {
    if (line.startsWith('\t')) recipe.push(line);
    else readStatement(line);
  }
}
