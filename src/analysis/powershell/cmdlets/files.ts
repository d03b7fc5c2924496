import { basename, dirname } from 'node:path';
import { isFolder } from '../../../lib/paths/paths.ts';
import { removeFiles } from '../../operands.ts';
import { madeFrom } from '../../programs/process.ts';
import { literal, textsOf } from '../../values.ts';
import { unknownChange } from '../../write-scope.ts';
import type { Cmdlet, CmdletCall, Cmdlets } from '../parameters.ts';
import { filesFrom, hasWildcard, isNarrowed, isOtherDrive, listingOf, pathFrom } from '../paths.ts';
import { type Item, itemsFrom, type Listing, type Session, textOf } from '../session.ts';
import { setVariable } from '../variables.ts';

const FILTERS = 'filter include exclude';

export function readFiles(session: Session, paths: readonly Item[]): Item[] {
  return filesFrom(session, paths).flatMap((file) => itemsFrom(session, session.process.read(file)));
}

export function writeFiles(session: Session, paths: readonly Item[], content: readonly Item[], appends: boolean): void {
  if (paths.some(({ known }) => !known)) session.process.call.emit(unknownChange('write'));
  for (const file of filesFrom(session, paths)) session.process.write(file, textOf(session, content), appends);
}

/** The shell's modules know what a copy or a move comes to. */
export function transfer(session: Session, program: 'cp' | 'mv', from: Item[], [to = literal('.')]: Item[]): void {
  const flags = program === 'cp' ? ['-r', '--'] : ['--'];
  session.process.call.run([...[program, ...flags].map(literal), ...filesFrom(session, from), pathFrom(session, to)]);
}

const inEnvironment = ({ process }: Session, { text }: Item): Item =>
  process.variable(/^env:[\\/]?(\w+)$/i.exec(text)?.[1]);

function listed({ session, process, get, has }: CmdletCall, path: Item): Item {
  if (path.listing) return { ...path, listing: { ...path.listing, recurses: true } };
  if (isOtherDrive(path)) return /^env/i.test(path.text) ? inEnvironment(session, path) : madeFrom();
  const target = pathFrom(session, path);
  const found = process.call.pathOf(target);
  const isOneFile = found && !hasWildcard(target) && !isFolder(found);
  if (isOneFile && !has('recurse')) return { ...target, isEntry: true };
  const own = isOneFile ? { ...listingOf(literal(dirname(found))), include: [basename(found)] } : listingOf(target);
  const chosen = textsOf([...get('filter'), ...get('include')]);
  const listing: Listing = {
    ...own,
    recurses: has('recurse') || has('depth'),
    include: chosen.length > 0 ? chosen : own.include,
    exclude: textsOf(get('exclude')),
    kind: has('file') ? 'file' : has('directory') ? 'folder' : undefined,
    force: has('force') || has('hidden'),
  };
  return { ...process.joined([...own.folders, madeFrom()], '/'), listing, isEntry: true };
}

/** A cmdlet's paths, after its own `-Include` and the like. */
function chosenBy(call: CmdletCall): Item[] {
  const isFiltered = FILTERS.split(' ').some(call.has);
  return isFiltered ? call.paths.map((path) => listed(call, path)) : call.paths;
}

function read(call: CmdletCall): Item[] {
  const { session, process, name, paths, input } = call;
  if (name === 'more' && input.length > 0) return input;
  const variables = paths.filter(({ text }) => /^env:/i.test(text)).map((path) => inEnvironment(session, path));
  const lines = [...variables, ...readFiles(session, chosenBy(call))];
  return call.has('raw') ? [{ ...process.joined(lines, '\n'), isWhole: true }] : lines;
}

function remove(call: CmdletCall): void {
  for (const target of chosenBy(call)) {
    // To remove all that lies below a folder is to empty it.
    const empties = target.listing?.recurses && !isNarrowed(target.listing) && !target.listing.kind;
    const item = empties && target.listing ? { ...target, listing: { ...target.listing, recurses: false } } : target;
    removeFiles(call.process.call, filesFrom(call.session, [item], call.has('force')), empties || call.has('recurse'));
  }
}

function write({ session, name, get, has, input }: CmdletCall): Item[] {
  const content = has('value') ? get('value') : [...get('inputobject'), ...input];
  for (const path of get('path').filter(({ text }) => /^env:/i.test(text))) {
    setVariable(session, path.text.replace(/:[\\/]/, ':'), [content]);
  }
  writeFiles(session, get('path'), content, has('append') || name === 'add-content');
  return name === 'tee-object' ? content : [];
}

function create(call: CmdletCall): Item[] {
  const { session, process, get, name } = call;
  const path = process.joined([...get('path').slice(0, 1), ...get('name')], '/');
  const paths = call.has('name') ? [path] : get('path');
  const [type = literal(name === 'mkdir' ? 'directory' : 'file')] = [...get('itemtype'), ...get('type')];
  if (/^f/i.test(type.text)) write({ ...call, get: (wanted) => (wanted === 'path' ? paths : get(wanted)) });
  else if (!/^d/i.test(type.text)) {
    process.call.run([literal('ln'), literal('-s'), ...filesFrom(session, [...get('target'), ...get('value'), path])]);
  }
  return paths.map((made) => ({ ...made, isEntry: true }));
}

function copyOrMove(call: CmdletCall): void {
  const isPiped = call.input.length > 0;
  const to = isPiped && !call.has('destination') ? call.get('path') : call.get('destination');
  transfer(call.session, call.name === 'copy-item' ? 'cp' : 'mv', isPiped ? call.input : chosenBy(call), to);
}

const WRITE: Cmdlet = {
  positional: 'path',
  values: 'inputobject variable width delimiter',
  switches: 'append force nonewline',
  run: write,
};
const CREATE: Cmdlet = {
  positional: 'path',
  values: 'name itemtype type value target',
  switches: 'force',
  run: create,
};
const TRANSFER: Cmdlet = {
  positional: 'path destination',
  values: FILTERS,
  switches: 'recurse force passthru',
  run: copyOrMove,
};

export const fileCmdlets: Cmdlets = {
  'get-childitem gci ls dir': {
    positional: 'path filter',
    values: 'include exclude depth attributes',
    switches: 'recurse force file directory hidden name',
    run: (call) => (call.paths.length > 0 ? call.paths : [literal('.')]).map((path) => listed(call, path)),
  },
  'get-item gi resolve-path rvpa convert-path': {
    positional: 'path',
    run: ({ session, paths }) =>
      paths.map((path) => (/^env:/i.test(path.text) ? inEnvironment(session, path) : { ...path, isEntry: true })),
  },
  'get-content gc cat type import-csv ipcsv format-hex fhx': {
    positional: 'path',
    values: `totalcount tail head first last readcount delimiter header ${FILTERS}`,
    switches: 'raw force wait asbytestream',
    run: read,
  },
  more: { positional: 'path', run: read },
  'test-path': {
    positional: 'path',
    run: ({ session, process, paths }) => paths.map((path) => process.exists(pathFrom(session, path))),
  },
  'remove-item ri rm del erase rd rmdir': {
    positional: 'path',
    values: FILTERS,
    switches: 'recurse force',
    run: remove,
  },
  'set-content sc clear-content clc set-item si': { ...WRITE, positional: 'path value' },
  'add-content ac': { ...WRITE, positional: 'path value' },
  'out-file export-csv epcsv': WRITE,
  'tee-object tee': WRITE,
  'new-item ni': CREATE,
  'mkdir md': CREATE,
  'copy-item cpi copy cp': TRANSFER,
  'move-item mi move mv': TRANSFER,
  'rename-item rni ren': {
    positional: 'path newname',
    run({ session, process, paths, get }) {
      for (const file of filesFrom(session, paths)) {
        const renamed = process.joined([{ ...file, text: dirname(file.text) }, ...get('newname')], '/');
        transfer(session, 'mv', [file], [renamed]);
      }
    },
  },
  'compress-archive': {
    positional: 'path destinationpath',
    values: 'compressionlevel',
    run: ({ session, paths, get }) =>
      writeFiles(session, get('destinationpath'), [madeFrom(readFiles(session, paths))], false),
  },
};
