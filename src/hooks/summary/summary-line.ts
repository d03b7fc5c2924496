import type { CallStop } from '../../core/turn.ts';
import { plural } from '../../lib/text.ts';
import { type Finding, fileList } from './findings.ts';
import type { TurnReport } from './turn-report.ts';

export const UNTESTED = 'Source has changed since the tests last passed.';

const counted = (count: number, noun: string, rest = ''): string[] => (count > 0 ? [plural(count, noun) + rest] : []);

/** The budget speaks for itself. */
const isNews = ({ rule }: CallStop): boolean => !rule?.startsWith('budget/');

/** `3 files changed`, `2 commits (1 not pushed)` and so on, for what there is. */
export function countsOf({ fileCount, commits, stashes, stops }: TurnReport): string[] {
  const unpushed = commits.filter(({ isPushed }) => isPushed === false).length;
  const remark = unpushed === 0 ? '' : unpushed === commits.length ? ' (not pushed)' : ` (${unpushed} not pushed)`;
  return [
    ...counted(fileCount, 'file', ' changed'),
    ...counted(commits.length, 'commit', remark),
    ...(stashes.length > 1 ? [`${stashes.length} stashes`] : counted(stashes.length, 'stash')),
    ...counted(stops.filter(isNews).length, 'call', ' stopped'),
  ];
}

/** The one line about a turn. `uncommitted` is named where there is room for that in `width`. */
export function summaryLine(report: TurnReport, uncommitted: string[], width = 0): string {
  const counts = countsOf(report);
  const parts = [...counts, ...counted(uncommitted.length, 'uncommitted file')];
  if (parts.length === 0) return '';
  const line = (names: string): string =>
    `${parts.join(', ')}${names}.${report.isUntested && counts.length > 0 ? ` ${UNTESTED}` : ''}`;
  const named = uncommitted.length > 0 ? line(` (${fileList(uncommitted)})`) : line('');
  return named.length <= width ? named : line('');
}

/** An alert has room for one fact. A stopped call was shown when it happened, but not to someone who was away. */
export function foremost(findings: Finding[], { stops }: TurnReport): string {
  const stop = stops.find(isNews);
  return findings[0]?.text ?? (stop ? `Stopped: \`${stop.subject}\` (${stop.rule ?? 'another hook'}).` : '');
}
