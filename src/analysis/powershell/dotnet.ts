import { lazy } from '../../lib/memoize.ts';
import { byName, type Handler } from '../handlers.ts';
import { removeFiles } from '../operands.ts';
import { madeFrom, nameAndValue } from '../programs/process.ts';
import { literal } from '../values.ts';
import { unknownChange } from '../write-scope.ts';
import { readFiles, transfer, writeFiles } from './cmdlets/files.ts';
import { joinPaths, temporaryFile } from './cmdlets/system.ts';
import { filesFrom } from './paths.ts';
import { type Item, plainArgument, type Session } from './session.ts';
import { parse } from './syntax.ts';
import { setVariable } from './variables.ts';

type Method = Handler<[session: Session, args: Item[][], self: Item[]], Item[]>;

const FOLDERS: Record<string, string> = { userprofile: '', desktop: '/Desktop', mydocuments: '/Documents' };

const remove = (session: Session, paths: Item[], [recursive]: Item[] = []): undefined =>
  removeFiles(session.process.call, filesFrom(session, paths), recursive?.text === 'true');

/** Static methods by `type.method`, and those of any object by their name alone. */
const METHODS: Record<string, Method> = {
  'file.readalltext file.readalllines file.readallbytes file.readlines file.opentext file.openread streamreader.new': (
    session,
    [path = []],
  ) => readFiles(session, path),
  'file.writealltext file.writealllines file.writeallbytes file.create file.createtext': (
    session,
    [path = [], content = []],
  ) => writeFiles(session, path, content, false),
  'file.appendalltext file.appendalllines': (session, [path = [], content = []]) =>
    writeFiles(session, path, content, true),
  'file.delete directory.delete': (session, [path = [], recursive]) => remove(session, path, recursive),
  delete: (session, [recursive], self) => remove(session, self, recursive),
  'file.copy': (session, [from = [], to = []]) => transfer(session, 'cp', from, to),
  'file.move directory.move': (session, [from = [], to = []]) => transfer(session, 'mv', from, to),
  'path.combine path.join path.getfullpath': (session, args) => joinPaths(session, args.flat()),
  'path.gettemppath': ({ process }) => [process.joined([process.variable('TEMP'), literal('/')])],
  'path.gettempfilename': temporaryFile,
  'environment.getfolderpath': ({ process }, args) => {
    const folder = FOLDERS[process.joined(args.flat()).text.toLowerCase()];
    return [typeof folder === 'string' ? process.joined([process.variable('HOME'), literal(folder)]) : madeFrom()];
  },
  'environment.getenvironmentvariable environment.getenvironmentvariables': ({ process }, [name]) => [
    process.variable(name?.[0]?.known ? name[0].text : undefined),
  ],
  'environment.setenvironmentvariable': (session, [name = [], value = []]) =>
    setVariable(session, `env:${name[0]?.text}`, [value]),
  'scriptblock.create': ({ process }, [code = []]) => [
    { ...madeFrom(), block: parse(process.codeIn(process.joined(code, '\n'))) },
  ],
  'console.writeline console.write': ({ process }, args) => process.print(args.flat()),
  'downloadstring downloaddata getstringasync': ({ process }) => [process.download()],
  downloadfile: (session, [, path = []]) => writeFiles(session, path, [session.process.download()], false),
  uploadfile: (session, args) => session.process.send(madeFrom(readFiles(session, args.at(-1) ?? []))),
  'trim tostring': (_, __, self) => self.map((item) => ({ ...item, text: item.text.trim() })),
  invoke: (session, args, [block]) => block && session.runCommand(block, { args: args.map(plainArgument) }),
  foreach: (session, args, self) => session.runCommand(literal('%'), { args: args.map(plainArgument), input: self }),
  where: (session, args, self) => session.runCommand(literal('?'), { args: args.map(plainArgument), input: self }),
  split: (_, [separator], self) => (separator?.[0]?.text === '=' ? nameAndValue(self) : [madeFrom(self)]),
  replace: ({ process }, [, added = []], self) => [process.extended(process.joined(self, '\n'), added)],
  'contains containskey startswith endswith indexof file.exists directory.exists string.isnullorempty string.isnullorwhitespace':
    () => [madeFrom()],
};

const methods = lazy(() => byName(Object.entries(METHODS)));

export function callMethod(session: Session, self: Item[], name: string, args: Item[][]): Item[] {
  const method = methods().get(`${self[0]?.type}.${name}`) ?? methods().get(name);
  // A removal's effects leave out the paths that cannot be worked out.
  if (!method || name === 'delete') session.process.call.emit(unknownChange(name));
  return method ? (method(session, args, self) ?? []) : [madeFrom([...self, ...args.flat()])];
}
