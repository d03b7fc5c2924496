import { basename, dirname, join } from 'node:path';
import { shellPath, tempFolder } from '../../lib/paths/paths.ts';
import { escapeGlob } from '../glob.ts';
import { madeFrom } from '../programs/process.ts';
import { literal } from '../values.ts';
import { asPath, joinedPath, type Library, type LibraryCall, listOf, type Value } from './value.ts';

/** One item stands for all that a pattern matches. It is expanded only if something is done to it. */
const matchesOf = (pattern: Value): Value =>
  listOf([{ ...pattern, via: 'glob', isEntry: /(?:^|\/)\*$/.test(pattern.text) }]);

const entriesOf = (entry: Value = madeFrom()): Value => listOf([{ ...entry, isEntry: true }]);

function matchesIn({ process, self, name, first }: LibraryCall): Value {
  const folder = { ...self, text: escapeGlob(self.text) };
  return matchesOf(asPath(joinedPath(process, name === 'rglob' ? [folder, literal('**'), first] : [folder, first])));
}

const changed = (path: Value, change: (text: string) => string): Value =>
  path.known && !path.via ? literal(change(path.text)) : madeFrom();

export const pathFunctions: Library = {
  'path.resolve': ({ process, args }) => joinedPath(process, args),
  'path.join': ({ process, context, args }) =>
    context.language === 'python' ? joinedPath(process, args) : process.joined(args, '/'),
  Path: ({ process, args }) => asPath(joinedPath(process, args)),
  'path.abspath path.realpath path.normpath path.normalize fs.realpath os.fspath URL url.fileURLToPath': ({ first }) =>
    first,
  'path.dirname': ({ process, first }) => changed(first, (text) => dirname(process.call.pathOf(first) ?? text)),
  'path.basename': ({ first }) => changed(first, basename),
  'path.expanduser': ({ process, first }) => process.withHome(first),
  'path.expandvars': ({ process, first }) =>
    process.filledIn(first.text, /\$\{?(\w+)\}?/, (name) => process.variable(name)),
  'Path.home os.homedir': ({ process }) => asPath(process.variable('HOME')),
  'Path.cwd os.getcwd process.cwd fs.cwd': ({ process }) => asPath(process.variable('PWD')),
  'os.chdir process.chdir fs.chdir': ({ process, first }) => {
    process.cwd = process.call.pathOf(first);
  },
  'os.tmpdir tempfile.gettempdir': ({ process }) =>
    changed(process.variable('TMPDIR'), (folder) => folder.replace(/(?<=.)\/$/, '')),
  'tempfile.mkdtemp tempfile.TemporaryDirectory fs.makeTempDir': ({ process }) =>
    literal(shellPath(join(tempFolder(process.call.place), 'tmpXXXXXX'))),
  'fs.mkdtemp': ({ process, first }) => process.joined([first, literal('XXXXXX')]),
  'glob.glob glob.iglob glob.sync fs.glob': ({ first }) => matchesOf(first),
  'os.listdir fs.readdir': () => entriesOf(),
  'os.walk': ({ process, first }) =>
    listOf([listOf([{ ...joinedPath(process, [first, literal('**')]), via: 'glob' }, entriesOf(), entriesOf()])]),
  'path.exists path.isfile path.isdir fs.exists': ({ process, first }) => process.exists(first),
};

export const pathMethods: Library = {
  expanduser: ({ process, self }) => asPath(process.withHome(self)),
  'resolve absolute as_posix': ({ self }) => self,
  joinpath: ({ process, self, args }) => asPath(joinedPath(process, [self, ...args])),
  with_name: ({ process, self, first }) => asPath(joinedPath(process, [changed(self, dirname), first])),
  'glob rglob': matchesIn,
  iterdir: ({ process, self }) => entriesOf(asPath(joinedPath(process, [self, madeFrom()]))),
  'exists is_file is_dir': ({ process, self }) => process.exists(self),
};
