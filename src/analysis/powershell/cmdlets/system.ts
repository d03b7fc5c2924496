import { basename, dirname, join } from 'node:path';
import { tempFolder } from '../../../lib/paths/paths.ts';
import { endProcesses, listProcesses } from '../../programs/kill.ts';
import { madeFrom } from '../../programs/process.ts';
import { noteRequest } from '../../programs/services/requests.ts';
import { literal, textsOf } from '../../values.ts';
import type { CmdletCall, Cmdlets } from '../parameters.ts';
import { pathFrom } from '../paths.ts';
import { type Item, itemsIn, type Session } from '../session.ts';
import { parse } from '../syntax.ts';
import { setVariable } from '../variables.ts';
import { readFiles, writeFiles } from './files.ts';

export const temporaryFile = ({ process }: Session): Item[] => [
  literal(join(tempFolder(process.call.place), 'tmpXXXX.tmp')),
];

export function joinPaths(session: Session, parts: readonly Item[]): Item[] {
  return [pathFrom(session, session.process.joined(parts, '/'))];
}

export function partOf(session: Session, path: Item, part: 'parent' | 'leaf'): Item {
  const found = session.process.call.pathOf(pathFrom(session, path));
  return found ? literal(part === 'leaf' ? basename(found) : dirname(found)) : madeFrom();
}

function moveTo({ session, process, paths: [path] }: CmdletCall): void {
  if (path) process.cwd = process.call.pathOf(pathFrom(session, path));
}

function request({ session, process, get, has, input }: CmdletCall): Item[] {
  const body = madeFrom([...readFiles(session, get('infile')), ...get('body'), ...get('form'), ...input]);
  process.send(body);
  for (const url of get('uri')) noteRequest(process.call, get('method')[0]?.text, url.text);
  const download = process.download();
  writeFiles(session, [...get('outfile'), ...get('destination')], [download], false);
  return has('outfile') || has('destination') ? [] : [download];
}

function startProcess({ session, process, get }: CmdletCall): void {
  const { cwd } = process;
  const [folder] = get('workingdirectory');
  const [program = madeFrom()] = get('path');
  const line = process.joined(get('argumentlist'), ' ');
  if (folder) process.cwd = process.call.pathOf(pathFrom(session, folder));
  // The list is joined with blanks and parted again, so `'push origin main'` is three arguments.
  session.run(parse(`& '${program.text.replaceAll("'", "''")}' ${line.text}`));
  process.cwd = cwd;
}

export const systemCmdlets: Cmdlets = {
  'set-location sl cd chdir': { positional: 'path', run: moveTo },
  'push-location pushd': {
    positional: 'path',
    run(call) {
      call.session.folderStack = [...call.session.folderStack, call.process.cwd];
      moveTo(call);
    },
  },
  'pop-location popd': {
    run({ session, process }) {
      if (session.folderStack.length > 0) process.cwd = session.folderStack.at(-1);
      session.folderStack = session.folderStack.slice(0, -1);
    },
  },
  'get-location gl pwd': { run: ({ process }) => [process.variable('PWD')] },
  'join-path': {
    positional: 'path childpath',
    run: ({ session, paths, get }) => paths.flatMap((path) => joinPaths(session, [path, ...get('childpath')])),
  },
  'split-path': {
    positional: 'path',
    switches: 'leaf parent',
    run: ({ session, paths, has }) => paths.map((path) => partOf(session, path, has('leaf') ? 'leaf' : 'parent')),
  },
  'new-temporaryfile': { run: ({ session }) => temporaryFile(session) },
  'invoke-webrequest iwr invoke-restmethod irm curl wget': {
    positional: 'uri',
    values: 'outfile infile body form method headers contenttype timeoutsec',
    switches: 'usebasicparsing useb',
    run: request,
  },
  'start-bitstransfer': { positional: 'source destination', run: request },
  'invoke-expression iex': {
    positional: 'command',
    run: ({ session, get, input }) => session.runCode([...get('command'), ...input]),
  },
  'invoke-command icm start-job sajb start-threadjob measure-command': {
    run: ({ session, args }) =>
      itemsIn(args).flatMap((item) => (item.block ? session.runCommand(item, { args: [] }) : [])),
  },
  'start-process saps start': {
    positional: 'path argumentlist',
    values: 'workingdirectory verb windowstyle redirectstandardoutput redirectstandarderror',
    run: startProcess,
  },
  'get-process gps': {
    positional: 'name',
    values: 'id',
    run({ process, get, has }) {
      const patterns = has('name') ? textsOf(get('name')) : ['*'];
      return [madeFrom(has('id') ? [] : [listProcesses(process.call, patterns)])];
    },
  },
  'stop-process spps kill': {
    positional: 'id',
    values: 'name processname inputobject',
    switches: 'force passthru',
    run: ({ process, get, input }) =>
      endProcesses(process.call, textsOf([...get('name'), ...get('processname')]), [
        ...get('id'),
        ...get('inputobject'),
        ...input,
      ]),
  },
  'set-variable sv new-variable nv': {
    positional: 'name value',
    values: 'scope',
    run({ session, get }) {
      const scope = /^(?:script|global|[1-9])/i.test(get('scope')[0]?.text ?? '') ? 'script:' : '';
      setVariable(session, `${scope}${get('name')[0]?.text}`, [get('value')]);
    },
  },
  'set-alias sal new-alias nal': {
    positional: 'name value',
    run: ({ session, process, get }) =>
      void session.aliases.set(process.joined(get('name')).text.toLowerCase(), process.joined(get('value'))),
  },
  'new-object': {
    positional: 'typename argumentlist',
    run({ session, get }) {
      const isReader = /StreamReader$/i.test(get('typename')[0]?.text ?? '');
      return [madeFrom(isReader ? readFiles(session, get('argumentlist').slice(0, 1)) : [])];
    },
  },
  'invoke-sqlcmd': {
    positional: 'query',
    values: 'serverinstance database username password connectionstring inputfile',
    run: ({ process, get }) => [
      madeFrom([process.call.run([literal('sqlcmd'), literal('-Q'), ...get('query'), ...get('database')])]),
    ],
  },
  'format-volume clear-disk initialize-disk remove-partition format diskpart': {
    run: ({ process, name }) => process.call.emit({ kind: 'hazard', hazard: 'disk', detail: name }),
  },
};
