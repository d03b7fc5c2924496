import type { Finding } from '../../core/finding.ts';
import { bold, dim, print, type Span, styled } from './print.ts';
import { printTable } from './table.ts';

const MARKS: Record<Finding['level'], Span> = {
  ok: styled('green', '✓'),
  note: dim('·'),
  warning: styled('yellow', '!'),
  problem: styled('red', '✗'),
};

export function printFindings(title: string, findings: Finding[]): void {
  const rows = findings.flatMap(({ level, text, fix }) => [[MARKS[level], text], ...(fix ? [['', dim(fix)]] : [])]);
  print(bold(title));
  printTable(rows, { indent: ' ' });
}
