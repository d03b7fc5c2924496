import { basename } from 'node:path';
import { UNTESTED } from '../../hooks/summary/summary-line.ts';
import { plural } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { bold, dim, lineOf, print, type Span, styled } from '../output/print.ts';
import { printTable, rowOf } from '../output/table.ts';
import { ownCommand } from '../own-command.ts';
import type { Report, ReportedTurn } from './model.ts';
import {
  commitNote,
  detailsOf,
  dollars,
  momentOf,
  OUTCOMES,
  promptOf,
  SESSION_STATES,
  shortId,
  statusOf,
  stopText,
  totalsOf,
} from './wording.ts';

const FILES_SHOWN = 6;
const LABEL_WIDTH = 8;

function fileRows({ files, fileCount }: ReportedTurn): Span[][] {
  const rows = ['created', 'changed', 'removed'].flatMap((verb) => {
    const names = files.filter(({ change }) => change === verb).map(({ name }) => name);
    const more = names.length > FILES_SHOWN ? ` and ${names.length - FILES_SHOWN} more` : '';
    return names.length > 0 ? [[dim(verb), names.slice(0, FILES_SHOWN).join(', ') + more]] : [];
  });
  return fileCount > files.length
    ? [...rows, ['', `These are of the first ${files.length} of ${fileCount} files.`]]
    : rows;
}

function linesOf(turn: ReportedTurn): string {
  const { id, time, findings, commits, stashes, checks, stops, isUntested } = turn;
  const rows: Span[][] = [
    ...findings.filter(({ kind }) => kind !== 'failed').map(({ text }) => [styled('yellow', 'note'), text]),
    ...fileRows(turn),
    ...commits.map((commit) => [
      dim('commit'),
      `${commit.id.slice(0, 7)} ${commit.subject} (${commitNote(commit)})`.replace(/ \(\)$/, ''),
    ]),
    ...stashes.map((subject) => [dim('stash'), subject]),
    ...checks.map(({ name, outcome = 'unknown', runs }) => [
      outcome === 'unknown' ? dim('ran') : styled(outcome === 'failed' ? 'red' : 'green', outcome),
      name + (outcome === 'unknown' ? ` (${OUTCOMES.unknown})` : runs > 1 ? ` (the last of ${runs} runs)` : ''),
    ]),
    ...(isUntested && turn.fileCount + commits.length > 0 ? [[styled('yellow', 'note'), UNTESTED]] : []),
    ...unique(stops.map(stopText)).map((text) => [styled('red', 'stopped'), text]),
  ];
  const details = [...detailsOf(turn), statusOf(turn)].filter(Boolean).join(', ');
  return [
    lineOf([styled('cyan', id), `  ${momentOf(time)}  `, bold(promptOf(turn))]),
    ...[['', dim(details)], ...rows].map((row) => rowOf(row, [LABEL_WIDTH])),
  ].join('');
}

export function printReport(report: Report): void {
  const { project, since, attention, sessions, turns } = report;
  const times = new Map(turns.map(({ id, time }) => [id, momentOf(time)]));
  const start = Date.parse(since) > 0 ? ` since ${momentOf(since)}` : '';
  print(bold(basename(project)), `${start}: ${totalsOf(report).join(', ')}`);
  print();
  print(bold(attention.length > 0 ? 'Needs attention' : 'Nothing needs attention.'));
  printTable(attention.map(({ turn, text }) => [styled('cyan', turn), dim(times.get(turn) ?? ''), text]));
  print();
  print(bold('Sessions'));
  printTable(
    sessions.map(({ id, agent = '', state, turns: count, cost, activeAt }) => [
      shortId(id),
      agent,
      styled(state === 'waiting' ? 'yellow' : state === 'working' ? 'green' : 'dim', SESSION_STATES[state]),
      plural(count, 'turn'),
      dollars(cost),
      dim(`last active ${momentOf(activeAt)}`),
    ]),
  );
  print();
  print(bold('Turns, newest first'));
  process.stdout.write(turns.map(linesOf).join('\n'));
  const example = turns.find(({ undo, worktree }) => undo === 'possible' && !worktree);
  if (example)
    process.stdout.write(`\n${lineOf([dim(`A turn's id undoes it, as in: ${ownCommand(`undo ${example.id}`)}`)])}`);
}
