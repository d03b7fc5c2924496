import { routeTo } from '../content.ts';
import { expandGlob } from '../glob.ts';
import { removeFiles } from '../operands.ts';
import { madeFrom, type Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import { isOn, type Library, type LibraryCall, named, type Value } from './value.ts';

function expanded({ cwd, call }: Process, path: Value, via: Value['via']): Value[] {
  if (!path.via || !path.known || cwd === undefined || call.elsewhere) return [path];
  return expandGlob(path.text, cwd).map((text) => ({ ...literal(text), via }));
}

/** The files that a path or a pattern names. A pattern for a whole tree singles out none, and is not expanded. */
function filesOf(process: Process, path: Value): Value[] {
  if (path.via && path.text.endsWith('**/*')) return [];
  return expanded(process, path.via ? { ...path, text: path.text.replaceAll('**/', '') } : path, 'glob');
}

/** What a removal hits. A `$` is what remains of a shell variable that could not be worked out. */
function targetsOf(process: Process, path: Value): Value[] {
  const { text, known, via } = path;
  const dollar = known ? text.indexOf('$') : -1;
  if (dollar >= 0) return [{ text, known: false, prefix: text.slice(0, dollar) }];
  if (!known) return [via ? { ...path, prefix: path.prefix?.split('*')[0] } : path];
  const takesAll = /(?:^|\/)\*$/.test(text);
  if (text.includes('**')) return expanded(process, path, takesAll ? 'find' : 'find-by-name');
  return expanded(process, path, takesAll ? 'star' : 'glob');
}

function read(process: Process, path: Value): Value {
  return madeFrom(path.text === '0' ? [process.call.stdin] : filesOf(process, path).map((file) => process.read(file)));
}

function write(process: Process, path: Value, content: Value, appends = false): void {
  for (const file of filesOf(process, path)) process.write(file, content, appends);
}

function remove(process: Process, path: Value, recursive: boolean): void {
  const targets = (path.items ?? [path]).flatMap((item) => targetsOf(process, item));
  removeFiles(process.call, targets, recursive);
}

function open({ context, process, option }: LibraryCall, path: Value, givenMode: Value | undefined): Value {
  const mode = (option('mode') ?? option('flags') ?? givenMode)?.text ?? 'r';
  if (!/^[rbt]*[wax+][bt+x]*$/.test(mode)) return read(process, path);
  const file = { path, appends: !mode.includes('w') };
  context.unwritten.add(file);
  return { ...(mode.includes('+') ? read(process, path) : madeFrom()), file };
}

/** Writes to an open file. What goes to any other stream is taken as printed. */
export function writeTo({ context, process }: LibraryCall, stream: Value | undefined, content: Value): void {
  if (!stream?.file) {
    process.print([content]);
    return;
  }
  write(process, stream.file.path, content, stream.file.appends);
  stream.file.appends = true;
  context.unwritten.delete(stream.file);
}

/** The shell's modules know what a copy, a move or a change of mode does. */
function runAs(process: Process, command: string, from: Value, to?: Value): void {
  process.call.run([...command.split(' ').map(literal), ...filesOf(process, from), ...(to ? [to] : [])]);
}

export const fileFunctions: Library = {
  'open io.open codecs.open fs.open': (call) => open(call, call.option('file') ?? call.first, call.args[1]),
  'fs.createWriteStream': (call) => open(call, call.first, literal('w')),
  'fs.readFile fs.readTextFile fs.readJson fs.createReadStream Bun.file fileinput.input': (call) =>
    read(call.process, call.first),
  'fs.writeFile fs.writeTextFile fs.outputFile fs.writeJson Bun.write': ({ process, first, second, option }) =>
    write(process, first, second, option('flag')?.text === 'a'),
  'fs.appendFile': ({ process, first, second }) => write(process, first, second, true),
  'fs.truncate os.truncate': ({ process, first }) => write(process, first, literal('')),
  'os.remove os.unlink fs.unlink': ({ process, first }) => remove(process, first, false),
  'fs.rm fs.rmdir': ({ process, first, option }) => remove(process, first, isOn(option('recursive'))),
  'shutil.rmtree fs.remove fs.emptyDir rimraf rimraf.sync rimraf.rimraf': ({ process, first, option }) =>
    remove(process, option('path') ?? first, true),
  'shutil.copy shutil.copy2 shutil.copyfile shutil.copytree fs.copyFile fs.cp fs.copy': (call) =>
    runAs(call.process, 'cp -r --', call.option('src') ?? call.first, call.option('dst') ?? call.second),
  'shutil.move os.rename os.replace fs.rename fs.move': (call) =>
    runAs(call.process, 'mv --', call.option('src') ?? call.first, call.option('dst') ?? call.second),
  'zipfile.ZipFile tarfile.open': () => named('archive'),
  'archive.write archive.add': ({ process, first }) => routeTo(read(process, first), 'copied'),
  'shutil.copyfileobj': (call) => writeTo(call, call.second, call.first),
  'json.dump yaml.dump yaml.safe_dump': (call) => (call.args[1] ? writeTo(call, call.second, call.first) : call.first),
  'dotenv.set_key dotenv.unset_key': ({ process, first }) => write(process, first, madeFrom(), true),
  'urllib.request.urlretrieve': ({ process, second }) => write(process, second, process.download()),
};

export const fileMethods: Library = {
  'read_text read_bytes': ({ process, self }) => read(process, self),
  'write_text write_bytes': ({ process, self, first }) => write(process, self, first),
  open: (call) => (call.self.isPath ? open(call, call.self, call.args[0]) : undefined),
  touch: ({ process, self }) => write(process, self, literal(''), true),
  unlink: ({ process, self }) => remove(process, self, false),
  rename: ({ process, self, first }) => runAs(process, 'mv --', self, first),
  'write writelines end': (call) =>
    writeTo(call, call.self, call.process.joined(call.first.items ?? call.args.slice(0, 1))),
  pipe: (call) => writeTo(call, call.first, call.self),
};
