import { setTimeout as sleep } from 'node:timers/promises';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { type LogEntry, logFolder } from '../../core/state/log.ts';
import { type EntryFilter, LineReader, parseLines, sizeOf } from '../../lib/lines.ts';
import { memoize } from '../../lib/memoize.ts';
import { setupHere } from '../here.ts';
import { amender, type WholeEntry } from '../history/amendments.ts';
import { entryFilterOf, filesInScope, type LogFilter, latest } from '../history/entries.ts';
import { fileFilter } from '../history/file-history.ts';
import { LogView } from '../history/log-view.ts';
import { addScopeOptions, parseCount, parseUntil, type ScopeOptions, scopeOf } from '../options.ts';
import { dim, print } from '../output/print.ts';

interface Options extends LogFilter, ScopeOptions {
  file?: string;
  limit: number;
  all?: true;
  follow?: true;
  json?: true;
}

const OUTCOMES: LogEntry['outcome'][] = ['pass', 'warn', 'ask', 'deny', 'failure'];
const POLL_MS = 250;

function parseVerdicts(text: string): string[] {
  const verdicts = text.toLowerCase().split(/\s*,\s*/);
  if (verdicts.every((verdict) => OUTCOMES.some((outcome) => outcome === verdict))) return verdicts;
  throw new InvalidArgumentError(`The verdicts are ${OUTCOMES.join(', ')}.`);
}

async function showLog(options: Options): Promise<void> {
  const filter = { ...options, ...scopeOf(options) };
  const setup = setupHere();
  const folder = logFolder(setup.place);
  const files = (): string[] => filesInScope(folder, filter);
  const amended = amender(filesInScope(folder, {}));
  const onFile = options.file === undefined ? (entry: LogEntry) => entry : fileFilter(options.file, setup);
  const whole = (file: string): EntryFilter<WholeEntry> =>
    entryFilterOf(filter, (entry) => (entry.amends ? undefined : onFile(amended(entry, file))));
  // What comes while the log is followed is shown as it comes, amendments too.
  const live = entryFilterOf(filter, onFile);
  const view = new LogView({ json: options.json, withProject: filter.project === undefined });
  const sizes = new Map(options.all ? [] : files().map((file) => [file, sizeOf(file)]));
  const readerOf = memoize((file: string) => new LineReader(file, sizes.get(file)));
  function* newEntries(filterFor: typeof whole): Generator<WholeEntry> {
    for (const file of files()) yield* parseLines(readerOf(file).lines(), filterFor(file));
  }

  await view.show(options.all ? newEntries(whole) : latest(options.limit, [...sizes.keys()], whole, sizes));
  while (options.follow) await sleep(POLL_MS).then(() => view.show(newEntries(() => live)));

  if (options.json) return;
  if (!setup.isOn('audit')) print(dim('audit is off here, so calls are not logged.'));
  if (view.count === 0)
    print(`No entries${filter.project ? ' in this project. For the others, add --all-projects' : ''}.`);
  else if (view.count === options.limit && !options.all)
    print(dim(`These are the last ${view.count}. For the rest, add --all.`));
}

export function log(program: Command): void {
  addScopeOptions(program.command('log'))
    .description('Show the latest tool calls and their verdicts')
    .option('--until <time>', 'up to this time', parseUntil)
    .option('--verdict <list>', OUTCOMES.join(','), parseVerdicts)
    .option('--file <glob>', 'calls that named, changed or removed this file, folder or glob')
    .option('--session <id>', 'a session, by the start of its id')
    .option('-n, --limit <count>', 'how many entries', parseCount, 30)
    .addOption(new Option('--all', 'every entry').conflicts('limit'))
    .option('-f, --follow', 'keep showing new entries')
    .option('--json', 'print JSON, one entry a line')
    .action(showLog);
}
