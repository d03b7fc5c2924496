import type { Context } from '../../core/context.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import { unshownFailures } from '../../core/state/unfinished.ts';
import type { Verdict } from '../../core/verdict.ts';
import { quotedIfOdd } from '../../lib/paths/quoted.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { firstFew, oneLine, plural } from '../../lib/text.ts';
import { orUndefined, unique } from '../../lib/values.ts';
import { stopsSince } from '../../workspace/turns/stops.ts';
import { failedSince } from './failures.ts';
import { changesOfTurn, lossesAmong, restorableAmong } from './losses.ts';
import {
  commitsSince,
  latestCommits,
  type SessionStart,
  sessionStartIn,
  stashesSince,
  uncommittedIn,
  unpushedSince,
} from './work.ts';

export const FULL_FILES = 50;
export const FULL_COMMITS = 5;
const LOSSES_SHOWN = 5;
const NOTHING = 'No uncommitted files.';

export interface Memory {
  outset?: SessionStart;
  /** What the user was last shown of the repository. */
  shown?: string;
  /** When the last turn ended. */
  endedAt?: number;
}

type SummaryContext = Context<{ full: boolean }>;

/** A part of the report: its lines on the screen, and its sentences in the alert. */
interface Part {
  lines: string[];
  brief: string[];
}

const EMPTY: Part = { lines: [], brief: [] };
const tidy = (text: string, { secrets }: Context): string => oneLine(secrets().mask(text), 80);
const counted = (count: number, noun: string): string[] => (count > 0 ? [plural(count, noun)] : []);

function names(paths: string[], most: number, context: Context): string {
  return firstFew(
    paths.map((path, index) => (index < most ? tidy(quotedIfOdd(path), context) : path)),
    most,
  );
}

function stops(since: number, context: Context): Part {
  // The budget speaks for itself.
  const all = stopsSince(since, context).filter(({ rule }) => !rule?.startsWith('budget/'));
  const listed = (action: string, lead: string): string[] => {
    const calls = all.filter((stop) => stop.action === action);
    const texts = unique(calls.map(({ subject, rule = 'another hook' }) => `\`${subject}\` (${rule})`));
    return texts.length > 0 ? [`${lead}: ${firstFew(texts)}.`] : [];
  };
  const lines = [...listed('deny', 'Stopped'), ...listed('ask', 'Not approved')];
  return { lines, brief: lines };
}

function failures(since: number, context: Context): Part {
  const commands = failedSince(since, context).map((subject) => `\`${subject}\``);
  const brief = commands.length > 0 ? [`Failed when last run: ${firstFew(commands)}.`] : [];
  // The alert has the unfinished work already.
  return { lines: [...brief, ...unshownFailures(since, context)], brief };
}

function repository(outset: SessionStart, context: SummaryContext): Part | undefined {
  const { place, settings } = context;
  const changes = uncommittedIn(place);
  if (!changes) return undefined;
  const commits = commitsSince(outset, place);
  const unpushed = commits.length > 0 ? unpushedSince(outset, place) : 0;
  const stashes = stashesSince(outset, place);
  const paths = changes.map(({ path }) => path);
  const lines = [
    paths.length > 0 ? `${plural(paths.length, 'uncommitted file')}: ${names(paths, 3, context)}` : NOTHING,
  ];
  const [[latest], [latestStash]] = [commits, stashes];
  const remark = unpushed > 0 ? ` (${unpushed} not pushed)` : '';
  if (latest)
    lines.push(`${plural(commits.length, 'commit')} in this session${remark}, the latest: ${tidy(latest, context)}`);
  const stashed = stashes.length === 1 ? '1 stash' : `${stashes.length} stashes`;
  if (latestStash) lines.push(`${stashed} from this session, the latest: ${tidy(latestStash, context)}`);
  if (settings.full)
    lines.push(
      ...changes.slice(0, FULL_FILES).map(({ code, path }) => `  ${code} ${tidy(path, context)}`),
      ...(changes.length > FULL_FILES ? [`  and ${changes.length - FULL_FILES} more`] : []),
      ...latestCommits(FULL_COMMITS, place).map((commit) => `  ${tidy(commit, context)}`),
    );
  const left = [
    ...counted(paths.length, 'uncommitted file'),
    ...counted(unpushed, 'unpushed commit'),
    ...(latestStash ? [stashed] : []),
  ];
  return { lines, brief: left.length > 0 ? [`${left.join(', ')}.`] : [] };
}

/** Lost work is always named. The turn's other changes are only counted, and only in a report that comes anyway. */
function undo(since: number, hasNews: boolean, context: Context): Part {
  const { place, session, host } = context;
  const { changes, dropped } = changesOfTurn(place, session, since);
  const lost = lossesAmong(changes, place);
  const phrases = ['removed', 'overwrote'].flatMap((verb) => {
    const paths = lost.filter(({ how }) => how === verb).map(({ path }) => shownPath(path, place));
    return paths.length > 0 ? `${verb} ${names(paths, LOSSES_SHOWN, context)}` : [];
  });
  const losses = phrases.length > 0 ? [`Of your uncommitted files, this turn ${phrases.join(', and ')}.`] : [];
  const wayBack = `To get one back: ${host.command('undo --turn PATH')}. Without a path, that undoes the whole turn.`;
  const files = hasNews && lost.length === 0 ? counted(restorableAmong(changes).length, 'file') : [];
  const held = [
    ...files.map((count) => `this turn's changes to ${count}`),
    ...dropped.map(({ kind, commit }) => `the dropped ${kind} ${commit.slice(0, 7)}`),
  ];
  const holds = held.length > 0 ? [`Undo has saved ${firstFew(held)}`] : [];
  return {
    lines: [
      ...losses.flatMap((loss) => [loss, wayBack]),
      ...holds.map((text) => `${text}: ${host.command('undo --turn')}`),
    ],
    brief: [...losses.map((loss) => `${loss} Undo can restore them.`), ...holds.map((text) => `${text}.`)],
  };
}

/** What has happened since the last report. Undefined where nothing has. */
export function report(context: SummaryContext): Verdict | undefined {
  const { outset = sessionStartIn(context.place), shown = NOTHING, endedAt = 0 } = context.recall<Memory>() ?? {};
  const state = repository(outset, context);
  const text = state?.lines.join('\n') ?? shown;
  const parts = [stops(endedAt, context), failures(endedAt, context), (text !== shown && state) || EMPTY];
  const hasNews = parts.some(({ lines }) => lines.length > 0);
  parts.push(orUndefined(() => undo(endedAt, hasNews, context)) ?? EMPTY);
  ignoringStateErrors(() => context.remember({ outset, shown: text, endedAt: Date.now() } satisfies Memory));
  const lines = parts.flatMap((part) => part.lines);
  if (lines.length === 0) return undefined;
  return { toUser: `Belay: ${lines.join('\n')}`, report: parts.flatMap(({ brief }) => brief).join(' ') };
}
