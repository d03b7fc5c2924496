import type { Arg, Search } from '../../../core/effect.ts';
import { isFolder } from '../../../lib/paths/paths.ts';
import { escapeRegExp, regExpOf } from '../../../lib/patterns.ts';
import { searchFilters } from '../../calls/search.ts';
import { carriedBy } from '../../content.ts';
import { cutToNames } from '../../names-only.ts';
import { inputOf } from '../../operands.ts';
import { type Parsed, parseOptions } from '../../options.ts';
import { defineProgram, type Invocation, type Output, type Program } from '../../program.ts';
import { deferred, linesOf, literal, printedLines, textsOf } from '../../values.ts';

const COMMON = '-e -f -m -A -B -C --regexp --file --max-count --context --after-context --before-context';
const GREP = { values: `${COMMON} -d -D --include --exclude --exclude-dir --exclude-from --directories` };
const RIPGREP = {
  values: `${COMMON} -g -t -T -r -j -M -E -d -G --glob --iglob --type --type-not --type-add --replace --max-depth --color
    --colors --sort --sortr --max-columns --max-filesize --threads --encoding --ignore-file --engine`,
};

const NO_CONTENT =
  '-q -c -l --quiet --silent --count --count-matches --files-with-matches --files-without-match --files';

/** With -o, a pattern such as `^[A-Z_]*=` prints the names of variables and nothing after them. */
const NAMES_ONLY = /^\^(?:\[\^#?=#?\]|\[[\w-]+\]|\[\[:\w+:\]_?\]|\\w|[\w*+]|\\\+)+=?$/;

/** The patterns as one JavaScript expression, where they mean the same there. */
function patternOf(program: string, patterns: Arg[], { has }: Parsed): RegExp | undefined {
  if (has('-f --file') || patterns.some(({ known, text }) => !known || /\[:|\\[<>]/.test(text))) return undefined;
  const isBasic = program === 'grep' && !has('-E -P --extended-regexp --perl-regexp');
  const sourceOf = (text: string): string => {
    if (program === 'fgrep' || has('-F --fixed-strings')) return escapeRegExp(text);
    // A backslash makes these special in a basic expression, and plain in an extended one.
    return isBasic ? text.replace(/(\\?)([|(){}+?])/g, (_, slash, sign) => (slash ? sign : `\\${sign}`)) : text;
  };
  const source = textsOf(patterns).map(sourceOf).join('|');
  const bounded = has('-x') ? `^(?:${source})$` : has('-w') ? `\\b(?:${source})\\b` : source;
  return regExpOf(bounded, has('-i -S --ignore-case --smart-case') ? 'im' : 'm');
}

function filtersOf({ values, has }: Parsed, isGrep: boolean): Pick<Search, 'include' | 'exclude' | 'hidden'> {
  const texts = (options: string): string[] => textsOf(values(options));
  if (isGrep) return { include: texts('--include'), exclude: texts('--exclude --exclude-dir'), hidden: true };
  const filters = searchFilters([...texts('-g --glob --iglob'), ...texts('-t --type').map((type) => `*.${type}`)]);
  return { ...filters, hidden: has('-. -u --hidden --unrestricted') };
}

/** Searches the folders among the operands, and returns what the other operands or standard input hold. */
function search(call: Invocation, parsed: Parsed, isGrep: boolean, pattern: RegExp | undefined): Output {
  const { operands, has } = parsed;
  const recurses = !isGrep || has('-r -R --recursive --dereference-recursive');
  const readsInput = !recurses || (!isGrep && Object.getOwnPropertyNames(call.stdin).length > 0);
  const files = (operands.length > 0 || readsInput ? operands : [literal('.')]).filter((operand) => {
    const path = call.pathOf(operand);
    // A file from `find` or `*` was not chosen by name, so it is searched as it would be by -r.
    const isListed = operand.via === 'find' || operand.via === 'star';
    if (!path || !(isListed || (recurses && !call.elsewhere && isFolder(path)))) return true;
    call.emit({ kind: 'search', path, pattern, ...filtersOf(parsed, isGrep) });
    return false;
  });
  return files.length > 0 || readsInput ? inputOf(call, files) : {};
}

function analyse(call: Invocation): Output {
  const isGrep = call.program.endsWith('grep');
  const parsed = parseOptions(call.args, isGrep ? GREP : RIPGREP);
  const { operands, has } = parsed;
  const patterns = has('-e -f --regexp --file') ? parsed.values('-e --regexp') : operands.splice(0, 1);
  if (has(NO_CONTENT) || (isGrep && has('-L'))) return {};
  const printsNames = has('-o --only-matching') && patterns.every(({ text }) => NAMES_ONLY.test(text));
  if (printsNames) return cutToNames(inputOf(call, operands));
  const pattern = patternOf(call.program, patterns, parsed);
  const inverts = has('-v --invert-match');
  const input = search(call, parsed, isGrep, inverts ? undefined : pattern);
  const { via } = input;
  if (!via || !pattern || has('-o -n')) return { carries: carriedBy([input]) };
  const kept = (text: string): string => printedLines(linesOf(text).filter((line) => pattern.test(line) !== inverts));
  // Filtering the output of `find` selects files by name, as `find -name` does.
  return deferred(() => input.text && kept(input.text), { via: via === 'find' && !inverts ? 'find-by-name' : via });
}

export const grep: Program = defineProgram('grep egrep fgrep ggrep zgrep rg ag ack', analyse);
