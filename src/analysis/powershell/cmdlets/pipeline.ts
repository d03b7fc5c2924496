import { basename, extname } from 'node:path';
import { isFolder } from '../../../lib/paths/paths.ts';
import { regExpOf } from '../../../lib/patterns.ts';
import { splitAt } from '../../../lib/scanner.ts';
import { carriedBy, routeTo } from '../../content.ts';
import { listProcesses } from '../../programs/kill.ts';
import { madeFrom } from '../../programs/process.ts';
import { literal, textsOf } from '../../values.ts';
import { runLoop } from '../control.ts';
import { evaluate, memberOf } from '../expressions.ts';
import type { CmdletCall, Cmdlets } from '../parameters.ts';
import { filesFrom, isNarrowed, listingOf, matchesAny, pathFrom } from '../paths.ts';
import { type Item, itemsFrom, itemsIn, type Session, wordsIn } from '../session.ts';
import { piecesOf, type Statement } from '../syntax.ts';
import { withVariables } from '../variables.ts';
import { readFiles } from './files.ts';

type Test = (path: string) => boolean;

const PROPERTIES: Record<string, (path: string) => string> = {
  name: basename,
  extension: extname,
  fullname: (path) => path.replaceAll('\\', '/'),
};

/** A test such as `Name -like '*.log'`. One that cannot be worked out lets everything through. */
function testOf(property: string, operator: string | undefined, values: readonly Item[]): Test {
  if (property === 'psiscontainer' && !operator) return isFolder;
  const [, negation, kind] = /^-?[ci]?(not|n(?=e$))?(eq?|in|like|match)$/.exec(operator ?? '') ?? [];
  const read = Object.hasOwn(PROPERTIES, property) && PROPERTIES[property];
  if (!read || !kind || !values.every(({ known }) => known)) return () => true;
  const source = textsOf(values).join('|').replaceAll('\\\\', '/');
  // A repeated group, or many repeats, could take for ever to match.
  const pattern =
    /\)[*+{]|(?:[*+][^*+]*){4}/.test(source.slice(0, 500)) || source.length > 500 ? undefined : regExpOf(source, 'i');
  if (kind === 'match' && !pattern) return () => true;
  const matches = kind === 'match' ? (text: string) => !!pattern?.test(text) : matchesAny(textsOf(values));
  return (path) => matches(read(path)) === !negation;
}

function testIn(session: Session, condition: Statement): Test {
  const comparison = ([subject, operator, ...rest]: Statement): Test => {
    const property = typeof subject === 'object' && subject.length === 2 ? subject[1]?.text : undefined;
    return testOf(property ?? '', typeof operator === 'string' ? operator : undefined, evaluate(session, rest));
  };
  const choices = splitAt(condition, (token) => token === '-or').map((choice) =>
    splitAt(choice, (token) => token === '-and').map(comparison),
  );
  return (path) => choices.some((tests) => tests.every((test) => test(path)));
}

const narrowed = (items: Item[], test: Test): Item[] =>
  items.map(({ listing, ...item }) => ({
    ...item,
    listing: listing && { ...listing, tests: [...listing.tests, test] },
  }));

/** A test of the name alone keeps all processes of that name. What any other test keeps is not known. */
function processesWhere({ session, process, args }: CmdletCall): Item[] {
  const [subject, operator, ...rest] = itemsIn(args)[0]?.block?.[0] ?? [];
  const typed = subject
    ? [piecesOf([subject]).at(-1)?.text, operator, ...textsOf(rest.length === 1 ? evaluate(session, rest) : [])]
    : textsOf(wordsIn(args));
  const name = /^(?:process)?name -(?:eq|like|match) (.+)/i.exec(typed.join(' '))?.[1];
  return [madeFrom(name ? [listProcesses(process.call, [name])] : [])];
}

function where(call: CmdletCall): Item[] {
  const {
    session,
    args: [first, second, third],
    input,
  } = call;
  const [subject] = first?.items ?? [];
  if (carriedBy(input).some(({ kind }) => kind === 'processes')) return processesWhere(call);
  if (!input.some(({ listing }) => listing)) return input;
  const test = subject?.block
    ? testIn(session, subject.block[0] ?? [])
    : testOf(subject?.text.toLowerCase() ?? '', second?.parameter, third?.items ?? []);
  return narrowed(input, test);
}

function forEach({ session, args, input }: CmdletCall): Item[] {
  const given = itemsIn(args);
  const blocks = given.flatMap(({ block }) => (block ? [block] : []));
  if (blocks.length === 0) return memberOf(session, input, given[0]?.text.toLowerCase() ?? '');
  return runLoop(session, input, (item) => withVariables(session, { _: [item] }, () => blocks.flatMap(session.run)));
}

/** Searching a whole folder is the same as `grep -r`, and is judged as that. */
function selectString({ session, process, get, has, input }: CmdletCall): Item[] {
  const entryFor = (path: Item): Item => {
    const listing = path.listing ?? listingOf(pathFrom(session, path));
    return { ...path, isEntry: true, listing: path.listing || listing.include.length > 0 ? listing : undefined };
  };
  const sources = [...get('path').map(entryFor), ...input, ...get('inputobject')];
  const found = sources.flatMap(({ listing, ...source }: Item) => {
    if (!listing || (!listing.recurses && isNarrowed(listing)))
      return source.isEntry ? readFiles(session, [{ ...source, listing }]) : madeFrom([source]);
    const include = [...listing.include.filter((name) => name !== '*'), ...textsOf(get('include'))];
    const options = [
      has('simplematch') ? '-riF' : '-riE',
      ...include.map((name) => `--include=${name}`),
      ...[...listing.exclude, ...textsOf(get('exclude'))].map((name) => `--exclude=${name}`),
    ];
    const patterns = get('pattern').flatMap((pattern) => [literal('-e'), pattern]);
    const argv = [...['grep', ...options].map(literal), ...patterns, ...filesFrom(session, listing.folders)];
    return itemsFrom(session, process.call.run(argv));
  });
  return has('quiet') ? [madeFrom()] : found;
}

function select({ session, get, has, input }: CmdletCall): Item[] {
  const properties = textsOf([...get('property'), ...get('expandproperty')]).map((name) => name.toLowerCase());
  if (properties.length > 0) return properties.flatMap((name) => memberOf(session, input, name));
  // Which entries are chosen is not known, but it is no longer all of them.
  return ['first', 'last', 'skip'].some(has) ? narrowed(input, () => true) : input;
}

const everything = ({ args, input }: CmdletCall): Item[] => [...input, ...itemsIn(args)];

export const pipelineCmdlets: Cmdlets = {
  'where-object where ?': { run: where },
  'foreach-object foreach %': { run: forEach },
  'select-string sls': {
    positional: 'pattern path',
    values: 'inputobject include exclude context',
    switches: 'quiet simplematch',
    run: selectString,
  },
  'select-object select': { positional: 'property', values: 'expandproperty first last skip index', run: select },
  'sort-object sort get-unique group-object group format-table ft format-list fl format-wide fw': {
    run: ({ input }) => input,
  },
  'write-output write echo': { run: everything },
  'write-host write-warning write-error write-information write-verbose out-host': {
    run: (call) => call.process.print(everything(call)),
  },
  'convertto-json convertfrom-json convertfrom-stringdata convertfrom-csv convertto-csv out-string': {
    values: 'depth width',
    run(call) {
      const text = call.process.joined(everything(call), '\n');
      return [call.name === 'out-string' ? text : { ...text, known: false, prefix: '' }];
    },
  },
  'compare-object compare diff': { run: (call) => [madeFrom(everything(call))] },
  'set-clipboard scb': { run: (call) => routeTo(madeFrom(everything(call)), 'copied') },
  'measure-object measure get-filehash get-acl get-itemproperty gp get-command gcm get-member gm get-help convertto-securestring attrib':
    { run: () => [madeFrom()] },
  'out-null': { run: () => [] },
};
