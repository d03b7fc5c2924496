import { lazy } from '../../lib/memoize.ts';
import { Scanner, splitAt } from '../../lib/scanner.ts';
import { byName } from '../handlers.ts';
import { madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { callOf, memberOf } from './library.ts';
import { mapChoices, oneOf } from './scope.ts';
import { type Context, named, type Value } from './value.ts';

/** Functions of Ruby, Perl and PHP, and the one of Python or Node that does the same. */
const equivalents = lazy(() =>
  byName([
    ['print puts p say echo', 'print'],
    ['File.read File.readlines IO.read file_get_contents', 'fs.readFile'],
    ['File.open', 'open'],
    ['File.write file_put_contents', 'fs.writeFile'],
    ['File.delete FileUtils.rm FileUtils.rm_f unlink', 'os.remove'],
    ['FileUtils.rm_rf FileUtils.rm_r FileUtils.remove_dir rmtree remove_tree', 'shutil.rmtree'],
    ['FileUtils.cp FileUtils.cp_r', 'shutil.copy'],
    ['FileUtils.mv File.rename rename', 'shutil.move'],
    ['File.join', 'path.resolve'],
    ['File.expand_path', 'path.expanduser'],
    ['Dir.home', 'os.homedir'],
    ['Dir.chdir chdir', 'os.chdir'],
    ['Dir.mktmpdir', 'tempfile.mkdtemp'],
    ['Dir.glob glob', 'glob.glob'],
    ['ENV $ENV ENV.fetch getenv', 'os.getenv'],
    ['Dotenv.load', 'dotenv.load_dotenv'],
    ['URI.open Net.HTTP.get', 'fetch'],
  ]),
);

/** Spaces, marks of concatenation, comments, `my` and regexes. */
const IGNORED = /[ \t\r.+]+|#.*|my\b|(?<=(?:[(,~]|split|if) ?)m?\/(?:\\.|[^/\\\n]){1,500}\//y;

function callFunction(context: Context, name: string, args: Value[]): Value {
  const { process } = context;
  const call = (target: string, ...given: Value[]): Value => callOf(context, named(target), undefined, given);
  if (/^(?:system|exec|shell_exec|passthru)$/.test(name))
    return call('os.system', args.length > 1 ? { ...madeFrom(), items: args } : (args[0] ?? madeFrom()));
  if (name === 'eval') return call('eval', ...args);
  if (name.startsWith('STDIN')) return madeFrom([process.call.stdin]);
  if (name !== 'open' && name !== 'readfile') return call(equivalents().get(name) ?? `unknown.${name}`, ...args);
  // Perl's handles are not followed, so what is opened for reading counts as printed.
  const { text, known } = process.joined(args.slice(args.length > 1 && name === 'open' ? 1 : 0));
  const path = { text: text.replace(/^[<>]*\s*/, ''), known };
  if (!text.startsWith('>')) return call('print', call('fs.readFile', path));
  return call(text.startsWith('>>') ? 'fs.appendFile' : 'fs.writeFile', path, madeFrom());
}

/** Reads Ruby, Perl or PHP as strings, variables and calls. Branches are not told apart, so no value is overwritten. */
export function runPlainCalls(context: Context, code: string): Value {
  const { process, scope } = context;
  const source = new Scanner(code);
  const join = (parts: Value[]): Value => mapChoices(parts, (chosen) => process.joined(chosen));

  function readString(quote: string): Value {
    const parts: Value[] = [];
    while (!source.done && !source.take(quote)) {
      const inserted = quote === "'" ? undefined : source.take(/#\{[^{}]*\}|\$\w+(?:\{\w+\})?/y);
      if (inserted) parts.push(runPlainCalls(context, inserted.replace(/^#/, '')));
      else if (source.take('\\')) parts.push(literal(source.next().replace('n', '\n')));
      else parts.push(literal(source.take(/[^\\'"`#$]+/y) ?? source.next()));
    }
    return quote === '`' ? callOf(context, named('os'), 'popen', [join(parts)]) : join(parts);
  }

  function readName(name: string): Value {
    if (source.take(/[ \t]*=(?![=~>])/y)) {
      scope.set(name, oneOf([scope.get(name) ?? [], readList(/[;\n)\]}]/y)].flat()));
      return madeFrom();
    }
    if (name === '$ENV' && source.take('{')) return process.variable(source.takeUntil('}').replace(/['"]/g, ''));
    const variable = scope.get(name) ?? (name.startsWith('$') && madeFrom());
    if (variable) return variable;
    // Without brackets, the arguments reach to the end of the statement.
    const end = /[;\n)\]}]|(?:or|and|if|unless|do)\b|&&|\|\|/y;
    const args = source.take(/[([]/y) ? readGroup() : source.peek(/[ \t]+[\w$'"`<]|['"]/y) && readList(end);
    return callFunction(context, name, args || []);
  }

  function readGroup(): Value[] {
    const values = readList(/[)\]}]/y);
    source.next();
    return values;
  }

  function readValue(): Value {
    const name = source.take(/(?:[A-Z]\w*(?:\.|::))*\$?[A-Za-z_]\w*/y);
    if (name) return readName(name.replaceAll('::', '.'));
    const mark = source.next();
    if (/['"`]/.test(mark)) return readString(mark);
    return /[([{]/.test(mark) ? oneOf(readGroup()) : madeFrom();
  }

  function readMembers(owner: Value): Value {
    const name = source.take(/\.[a-z_]\w*/y)?.slice(1);
    if (!name) return owner;
    const member = source.take('(')
      ? callOf(context, owner, name, readGroup())
      : memberOf(context, owner, literal(name));
    return process.deeper(() => readMembers(member));
  }

  /** Values with commas between them, up to `end`. Those that stand side by side are concatenated. */
  function readList(end: RegExp): Value[] {
    const terms: (Value | string)[] = [];
    while (!source.done && !source.peek(end)) {
      if (source.take(IGNORED)) continue;
      terms.push(source.take(/[,;\n]\s*/y) ?? process.deeper(() => readMembers(readValue())));
    }
    const entries = splitAt(terms, (term) => typeof term === 'string') as Value[][];
    return entries.filter(({ length }) => length > 0).map(join);
  }

  return process.deeper(() => readList(/$/y).at(-1) ?? madeFrom());
}
