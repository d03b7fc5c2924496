import { routeTo } from '../content.ts';
import { expandGlob } from '../glob.ts';
import { removeFiles } from '../operands.ts';
import { madeFrom, type Process } from '../programs/process.ts';
import { literal } from '../values.ts';
import { isOn, type Library, named, type Use, type Value } from './value.ts';

function expanded({ cwd, call }: Process, path: Value, via: Value['via']): Value[] {
  if (!path.via || !path.known || cwd === undefined || call.elsewhere) return [path];
  return expandGlob(path.text, cwd).map((text) => ({ ...literal(text), via }));
}

/** The files that a path or a pattern is aimed at. Going through a whole tree is aimed at none, and is not walked. */
function filesOf(process: Process, path: Value): Value[] {
  if (path.via && path.text.endsWith('**/*')) return [];
  return expanded(process, path.via ? { ...path, text: path.text.replaceAll('**/', '') } : path, 'glob');
}

/** What a removal hits. A `$` is left of a shell variable that could not be worked out. */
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
  removeFiles(
    process.call,
    (path.items ?? [path]).flatMap((item) => targetsOf(process, item)),
    recursive,
  );
}

function open({ machine, process, option }: Use, path: Value, givenMode: Value | undefined): Value {
  const mode = (option('mode') ?? option('flags') ?? givenMode)?.text ?? 'r';
  if (!/^[rbt]*[wax+][bt+x]*$/.test(mode)) return read(process, path);
  const file = { path, appends: !mode.includes('w') };
  machine.untouched.add(file);
  return { ...(mode.includes('+') ? read(process, path) : madeFrom()), file };
}

/** Writes to an open file. What goes to any other stream is taken as printed. */
export function writeTo({ machine, process }: Use, stream: Value | undefined, content: Value): void {
  if (!stream?.file) {
    process.print([content]);
    return;
  }
  write(process, stream.file.path, content, stream.file.appends);
  stream.file.appends = true;
  machine.untouched.delete(stream.file);
}

/** The shell's modules know what a copy, a move or a change of mode comes to. */
function runAs(process: Process, command: string, from: Value, to?: Value): void {
  process.call.run([...command.split(' ').map(literal), ...filesOf(process, from), ...(to ? [to] : [])]);
}

/** Perl's handles are not followed, so what is opened for reading counts as printed. */
function openInPerl({ process, args }: Use): void {
  const { text, known } = process.joined(args.slice(1));
  const path = { text: text.replace(/^[<>]*\s*/, ''), known };
  if (text.startsWith('>')) write(process, path, madeFrom(), text.startsWith('>>'));
  else process.print([read(process, path)]);
}

export const fileFunctions: Library = {
  open: (use) =>
    use.machine.language === 'perl' ? void openInPerl(use) : open(use, use.option('file') ?? use.first, use.args[1]),
  readfile: ({ process, first }) => process.print([read(process, first)]),
  'io.open codecs.open fs.open File.open': (use) => open(use, use.option('file') ?? use.first, use.args[1]),
  'fs.createWriteStream': (use) => open(use, use.first, literal('w')),
  'fs.readFile fs.readTextFile fs.readJson fs.createReadStream Bun.file File.read File.readlines IO.read file_get_contents fileinput.input':
    (use) => read(use.process, use.first),
  'fs.writeFile fs.writeTextFile fs.outputFile fs.writeJson Bun.write File.write file_put_contents': ({
    process,
    first,
    second,
    option,
  }) => write(process, first, second, option('flag')?.text === 'a'),
  'fs.appendFile': ({ process, first, second }) => write(process, first, second, true),
  'fs.truncate os.truncate': ({ process, first }) => write(process, first, literal('')),
  'os.remove os.unlink fs.unlink File.delete FileUtils.rm FileUtils.rm_f unlink': ({ process, first }) =>
    remove(process, first, false),
  'fs.rm fs.rmdir': ({ process, first, option }) => remove(process, first, isOn(option('recursive'))),
  'shutil.rmtree fs.remove fs.emptyDir rimraf rimraf.sync rimraf.rimraf FileUtils.rm_rf FileUtils.rm_r FileUtils.remove_dir rmtree remove_tree':
    ({ process, first, option }) => remove(process, option('path') ?? first, true),
  'shutil.copy shutil.copy2 shutil.copyfile shutil.copytree fs.copyFile fs.cp fs.copy FileUtils.cp FileUtils.cp_r': (
    use,
  ) => runAs(use.process, 'cp -r --', use.option('src') ?? use.first, use.option('dst') ?? use.second),
  'shutil.move os.rename os.replace fs.rename fs.move FileUtils.mv File.rename rename': (use) =>
    runAs(use.process, 'mv --', use.option('src') ?? use.first, use.option('dst') ?? use.second),
  'zipfile.ZipFile tarfile.open': () => named('archive'),
  'archive.write archive.add': ({ process, first }) => routeTo(read(process, first), 'copied'),
  'shutil.copyfileobj': (use) => writeTo(use, use.second, use.first),
  'json.dump yaml.dump yaml.safe_dump': (use) => (use.args[1] ? writeTo(use, use.second, use.first) : use.first),
  'dotenv.set_key dotenv.unset_key': ({ process, first }) => write(process, first, madeFrom(), true),
  'urllib.request.urlretrieve': ({ process, second }) => write(process, second, process.download()),
};

export const fileMethods: Library = {
  'read_text read_bytes': ({ process, self }) => read(process, self),
  'write_text write_bytes': ({ process, self, first }) => write(process, self, first),
  open: (use) => (use.self.isPath ? open(use, use.self, use.args[0]) : undefined),
  touch: ({ process, self }) => write(process, self, literal(''), true),
  unlink: ({ process, self }) => remove(process, self, false),
  rename: ({ process, self, first }) => runAs(process, 'mv --', self, first),
  'write writelines end': (use) => writeTo(use, use.self, use.process.joined(use.first.items ?? use.args.slice(0, 1))),
  pipe: (use) => writeTo(use, use.first, use.self),
};
