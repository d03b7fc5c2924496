import { madeFrom, nameAndValue, type Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import { writeTo } from './files.ts';
import { filledIn } from './operators.ts';
import { itemsOf, type Library, type LibraryCall, listOf, type Value } from './value.ts';

/** Loads an env file into the environment, and returns what was in it. */
export function loadEnvFile(process: Process, file: Value = literal('.env')): Value {
  const content = process.read(file.known ? file : literal('.env'));
  process.load([content]);
  return madeFrom([content]);
}

const envFileOf = ({ process, args, option }: LibraryCall): Value =>
  loadEnvFile(process, option('dotenv_path') ?? option('path') ?? args[0]);

function words({ text, known, carries }: Value): Value {
  const found = text.match(/"[^"]*"|'[^']*'|\S+/g) ?? [];
  const unquoted = found.map((word) => word.replace(/^(["'])(.*)\1$/s, '$2'));
  return listOf(unquoted.map((word) => ({ text: word, known: known || !word.includes('${'), carries })));
}

function addTo({ process, self, name, all }: LibraryCall): void {
  const added = name === 'extend' ? all.flatMap(itemsOf) : all;
  for (const item of added) self.items?.push(item);
  Object.assign(self, process.extended(self, added));
}

export const dataFunctions: Library = {
  'print pprint pprint.pprint pprint.pp rich.print console.log console.info console.error console.warn console.dir console.table sys.exit':
    (call) => writeTo(call, call.option('file'), call.process.joined([...call.args, literal('\n')], ' ')),
  'os.getenv os.environ.get': ({ process, first }) => process.variable(first.known ? first.text : undefined),
  'os.putenv os.environ.setdefault': ({ process, first, second }) => process.setVariable(first, second),
  'os.environ.update': ({ process, all }) => process.load(all),
  'dotenv.load_dotenv process.loadEnvFile': (call) => void envFileOf(call),
  'dotenv.config dotenv.dotenv_values dotenv.get_key': envFileOf,
  'str String shlex.quote textwrap.dedent json.dumps JSON.stringify sorted list tuple set reversed Array.from': ({
    first,
  }) => ({ ...first, isPath: false }),
  'repr dict bytes next iter zip enumerate compile json.load json.loads JSON.parse yaml.safe_load dotenv.parse Object.entries Object.values Object.fromEntries Object.assign Buffer.from Buffer.concat btoa base64.b64encode base64.b64decode util.inspect re.findall re.search re.match re.finditer re.split':
    ({ all }) => madeFrom(all),
  'len bool Boolean any all sum type Object.keys hashlib.sha256 hashlib.md5': () => undefined,
  'map filter': ({ second }) => listOf(itemsOf(second)),
  'shlex.split': ({ first }) => words(first),
  're.sub re.subn': ({ process, first, second, args }) => process.replaced(args[2] ?? madeFrom(), first, [second]),
  input: ({ process }) => madeFrom([process.call.stdin]),
};

export const dataMethods: Library = {
  read({ process, self, first }) {
    // A parser's `read` takes a path, and a file's takes a size.
    if (first.known && !/^\d/.test(first.text)) Object.assign(self, madeFrom([self, process.read(first)]));
    return self;
  },
  'toString decode encode then forEach map flatMap filter sort copy': ({ self }) => self,
  'strip rstrip trim trimEnd': ({ self }) => ({ ...self, text: self.text.trim() }),
  'split partition': ({ self, args, first }) => {
    if (first.text === '=') return listOf(nameAndValue([self]));
    return self.known && (args.length === 0 || first.text === ' ') ? words(self) : madeFrom([self]);
  },
  join: ({ process, self, first }) =>
    self.items
      ? process.joined(self.items, first.text)
      : process.joined(itemsOf(first).concat(self.known ? [] : self), self.text),
  format: ({ process, self, all }) => filledIn(process, self, /\{(\w*)\}/, all),
  'replace replaceAll': ({ process, self, args, first, second }) => {
    if (!self.isPath || args.length > 1) return process.extended(self, [second]);
    process.call.run([literal('mv'), literal('--'), self, first]);
    return first;
  },
  'log debug info warn warning error': ({ process, all }) => process.print(all),
  'append extend push insert unshift splice add update': addTo,
  setdefault: (call) => addTo({ ...call, all: [call.process.entry(call.first, call.second)] }),
  'items entries': ({ self }) =>
    self.fields?.size
      ? listOf([...self.fields].map(([key, value]) => listOf([literal(key), value])))
      : madeFrom([self]),
  'keys count includes startswith startsWith endswith endsWith test some every indexOf close': () => undefined,
};
