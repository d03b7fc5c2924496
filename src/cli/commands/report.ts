import { resolve } from 'node:path';
import type { Command } from 'commander';
import { DAY_MS } from '../../lib/clock.ts';
import { statOf } from '../../lib/files.ts';
import { readTail } from '../../lib/lines.ts';
import { replaceFile } from '../../lib/replace-file.ts';
import { setupHere } from '../here.ts';
import { sinceOption } from '../options.ts';
import { dim, print, printJson } from '../output/print.ts';
import { diffReader } from '../report/diffs.ts';
import { reportOfProject } from '../report/model.ts';
import { PAGE_START, pageOf } from '../report/page.ts';
import { printReport } from '../report/text.ts';
import { momentOf } from '../report/wording.ts';

interface Options {
  since?: Date;
  session?: string;
  json?: true;
  html?: string;
}

/** No guard sees this write, so it replaces nothing but an earlier report. */
function checkDestination(file: string): void {
  const stats = statOf(file);
  if (stats?.isDirectory()) throw new Error(`${file} is a folder. Name a file, such as report.html.`);
  const isReplaceable = stats?.isFile() && PAGE_START.startsWith(readTail(file, 0, PAGE_START.length).toString());
  if (stats && !isReplaceable) throw new Error(`${file} exists and is not an earlier report. Name another file.`);
}

function showReport({ since, session, json, html }: Options): void {
  const file = html === undefined ? undefined : resolve(html);
  if (file) checkDestination(file);
  const setup = setupHere();
  const { report, known } = reportOfProject(setup, since?.getTime() ?? (session ? 0 : Date.now() - DAY_MS), session);
  if (session && !since && known.length === 0)
    throw new Error(`No session of this project has an id that starts with "${session}".`);
  if (file) replaceFile(file, pageOf(report, diffReader(known, setup)), { isPrivate: true });
  if (json) return void printJson(report);
  if (file) print(`Wrote ${file}`);
  else if (known.length > 0) printReport(report);
  else print(`No turns in this project since ${momentOf(report.since)}. For earlier ones, add --since 14d.`);
  if (!setup.isOn('summary')) print(dim('summary is off here, so checks and costs are not recorded.'));
}

export function report(program: Command): void {
  program
    .command('report')
    .description("Show what the project's sessions did in the last 24 hours, and what needs attention")
    .addOption(sinceOption())
    .option('--session <id>', 'all of one session, by the start of its id')
    .option('--json', 'print JSON')
    .option('--html <file>', "write one page, with each turn's diff")
    .action(showReport);
}
