import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import { unshownFailures } from '../../core/state/unfinished.ts';
import type { Verdict } from '../../core/verdict.ts';
import type { StatusEntry } from '../../lib/git/status.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { digest, oneLine } from '../../lib/text.ts';
import { netChanges } from '../../workspace/changes.ts';
import type { Change } from '../../workspace/history/step.ts';
import { projectOf, Store } from '../../workspace/store/store.ts';
import { latestCommits, uncommittedIn } from './checkout-state.ts';
import { LARGEST_TEXT } from './edits.ts';
import type { Finding } from './findings.ts';
import { foremost, summaryLine } from './summary-line.ts';
import {
  changesOf,
  reportLog,
  reportOn,
  rootsOf,
  type Tree,
  type TurnId,
  type TurnReport,
  treeOf,
} from './turn-report.ts';

export const FULL_FILES = 50;
export const FULL_COMMITS = 5;
/** The names of uncommitted files are given where the line stays this short. */
const LINE_WIDTH = 90;
/** In an alert. */
const LONGEST_FINDING = 250;
const MOST_COPIES = 200;

interface Memory {
  /** The latest turn, with what the session had cost before it. `isOpen`: it has gone on since its last report. */
  turn?: TurnId & { cost?: number; isOpen: boolean };
  /** When the last report was made. */
  reportedAt?: number;
  /** Digests of what the user was shown: of this turn, which may stop several times, and of the uncommitted files. */
  shown?: string[];
  uncommitted?: string;
  testsPassedAt?: number;
  sourceChangedAt?: number;
}

type SummaryContext = Context<{ full: boolean }>;

const memoryOf = (context: Context): Memory => context.recall<Memory>() ?? {};
const update = (fields: Memory, context: Context): void =>
  ignoringStateErrors(() => context.remember({ ...memoryOf(context), ...fields }));

/** Undo copies a file before it changes. The diff of a turn also needs it as the turn has left it. */
function keepCopies(turn: TurnId, trees: [Tree, ...Tree[]]): void {
  const [{ store }] = trees;
  const isMissing = ({ after }: Change): boolean =>
    after.kind === 'file' && after.size <= LARGEST_TEXT && !after.git && !store.objects.has(after.hash);
  const missing = store.keepsCopies ? netChanges(changesOf(turn, trees)).filter(isMissing) : [];
  for (const { path } of missing.slice(0, MOST_COPIES)) store.capture(path);
}

/** Works out a turn's report, and stores it for `belay report`. */
function record(turn: TurnId, cost: number | undefined, ending: Partial<TurnReport>, context: Context): TurnReport {
  const memory = memoryOf(context);
  const store = Store.of(context);
  const calls = context.turns.callsSince(turn.time).filter((call) => call.turn === turn.id);
  const mayWrite = calls.some(({ scope }) => scope !== 'none');
  const [, ...others] = rootsOf(calls, store);
  const treeAt = (root: string): Tree => treeOf(store.at(root), mayWrite ? turn.time : undefined);
  const trees: [Tree, ...Tree[]] = [treeAt(store.root), ...others.map(treeAt)];
  const report = { ...reportOn(turn, calls, trees, context), ...ending };

  // A run whose result was hidden may have passed, so it ends the claim that the last pass is out of date.
  const runs = report.checks.filter(({ kind, outcome }) => kind === 'test' && outcome !== 'failed');
  const hasPassed = memory.testsPassedAt || runs.some(({ outcome }) => outcome === 'passed');
  const testsPassedAt = hasPassed ? (runs.at(-1)?.time ?? memory.testsPassedAt) : undefined;
  const { sourceChangedAt = memory.sourceChangedAt } = report;
  // The stop gate has just run the user's own command on the final files.
  report.isUntested = !!testsPassedAt && (sourceChangedAt ?? 0) > testsPassedAt && !context.isOn('stop-gate');
  const before = memory.turn?.id === turn.id ? memory.turn.cost : undefined;
  if (cost !== undefined && before !== undefined && cost >= before) report.cost = cost - before;

  update(
    { turn: { ...turn, cost: before, isOpen: false }, reportedAt: Date.now(), testsPassedAt, sourceChangedAt },
    context,
  );
  ignoringStateErrors(() => reportLog.append(projectOf(context.place), report));
  ignoringStateErrors(() => keepCopies(turn, trees));
  return report;
}

function linesOf({ kind, text }: Finding, undo: string): string[] {
  if (kind === 'lost') return [text, `To get one back: ${undo} PATH. Without a path, that undoes the whole turn.`];
  return [kind === 'dropped' ? `${text.slice(0, -1)}: ${undo}` : text];
}

/** No stop comes for a turn that the user interrupts, so it is reported at the next prompt. */
export function atPrompt({ cost, isNotice }: Events['prompt'], context: Context): Verdict | undefined {
  const { turn: last, shown = [] } = memoryOf(context);
  if (isNotice) return last && void update({ turn: { ...last, isOpen: true } }, context);
  const { id, time } = context.turns.current();
  const findings = last?.isOpen ? record(last, cost, {}, context).findings : [];
  update({ turn: { id, time, session: context.session, cost, isOpen: true }, shown: [] }, context);
  const undo = context.host.command(`undo ${last?.id}`);
  // The user has seen what failed, and may have interrupted the turn for it.
  const news = findings.filter(({ kind, text }) => kind !== 'failed' && !shown.includes(digest(text)));
  const lines = news.flatMap((finding) => linesOf(finding, undo));
  return lines.length > 0 ? { toUser: ['Belay: The last turn was cut short.', ...lines].join('\n') } : undefined;
}

function fullStatus(files: StatusEntry[], { place }: Context): string[] {
  return [
    ...files.slice(0, FULL_FILES).map(({ code, path }) => `${code} ${quotedIfOdd(path)}`),
    ...(files.length > FULL_FILES ? [`and ${files.length - FULL_FILES} more`] : []),
    ...latestCommits(FULL_COMMITS, place),
  ].map((line) => `  ${line}`);
}

/** One line that sums the turn up, and one for each finding. Undefined where nothing is new. */
export function atEnd(
  { lastMessage = '', cost }: Partial<Events['stop']>,
  context: SummaryContext,
): Verdict | undefined {
  const { place, session, host, turns, settings } = context;
  const { shown = [], reportedAt = 0, uncommitted: shownFiles = digest('') } = memoryOf(context);
  const { id, time } = turns.current();
  const asks = /\?\W*$/.test(lastMessage.slice(-20));
  const report = record({ id, time, session }, cost, { endedAt: Date.now(), asks }, context);
  const files = uncommittedIn(place) ?? [];
  const paths = files.map(({ path }) => path);
  const uncommitted = digest(paths.join('\0'));

  const isNew = (text: string): boolean => !shown.includes(digest(text));
  const work = summaryLine(report, []);
  update({ uncommitted, shown: [work, ...report.findings.map(({ text }) => text)].map(digest) }, context);

  const findings = report.findings.filter(({ text }) => isNew(text));
  const problems = [
    ...findings.flatMap((each) => linesOf(each, host.command('undo --turn'))),
    ...unshownFailures(reportedAt, context),
  ];
  const hasNews = (work !== '' && isNew(work)) || uncommitted !== shownFiles;
  if (!hasNews && problems.length === 0) return undefined;
  const first = summaryLine(report, paths, LINE_WIDTH) || (hasNews ? 'No uncommitted files.' : []);
  const lines = [first, problems, settings.full ? fullStatus(files, context) : []].flat();
  const brief = `${oneLine(foremost(findings, report), LONGEST_FINDING)} ${summaryLine(report, paths)}`;
  return { toUser: `Belay: ${lines.join('\n')}`, report: brief.trim() };
}
