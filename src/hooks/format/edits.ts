import { realpathSync } from 'node:fs';
import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import type { Verdict } from '../../core/verdict.ts';
import { shownFrom } from '../../lib/files.ts';
import { excerptOf } from '../../lib/process/excerpt.ts';
import { withLock } from '../../lib/process/lock.ts';
import { messageOf } from '../../lib/values.ts';
import { awaitingApproval } from './approval.ts';
import { wasCommitted } from './committed.ts';
import { formatFile } from './file.ts';
import { ignoredAmong } from './ignored.ts';
import type { Job } from './job.ts';
import { approvalNotice, limitNotice, once, revertNotice, styleNotice, wasTold } from './notices.ts';
import type { FormatFailure } from './product.ts';
import { keepingReverts } from './reverts.ts';
import { projectScope, type Scope } from './scope/index.ts';
import { type FormatContext, hangKey, jobIn } from './select.ts';
import { keepingStyle } from './style.ts';

type Moment = Events['edits']['moment'];

/** What the files of one event have in common. */
interface BatchState {
  /** The files that have turned out not to be in their formatter's style. */
  left: string[];
  /** What the user is told only once, and so must not be cut with the surplus notes. */
  notices: Verdict[];
  /** The files that came after the limit. */
  skipped: string[];
  /** How many files a formatter has been started for, and when the first was due. */
  progress: { started: number; since: number };
  isIgnored(realFile: string): boolean;
  isInScope: Scope;
}

const CONCURRENCY = 4;
/** So many files are formatted however long that takes. More are started only within `timeoutSeconds` of the first. */
const ALWAYS_FORMATTED = 20;
const NOTE_LINES = 8;
const MAX_NOTES = 3;
/** No formatter is started with less time than this. */
const MIN_TIME_MS = 5000;
/** A formatter that the event could give less time than this may only be slow, so its file waits for the next event. */
const HANG_MS = 10_000;

const noteOn = (file: string, why: string, { place }: Context): string =>
  `${shownFrom(place.project, file)} was not formatted: ${why}`;

/** A note for the agent at the end of a turn would send it back. */
const noteFor = (note: string, moment: Moment): Verdict =>
  moment === 'stop' ? { toUser: `Belay: ${note}` } : { toAgent: note };

function verdictOn(result: FormatFailure, job: Job, file: string, moment: Moment, context: Context): Verdict {
  const detail = excerptOf(result.stderr, NOTE_LINES, context.secrets());
  const note = noteOn(file, `${job.name} ${result.how}.\n${detail}`.trimEnd(), context);
  const failure = result.status === 'failed' ? undefined : { message: note, timedOut: result.status === 'timed-out' };
  return { ...noteFor(note, moment), failure };
}

function verdictOnDone(hasChanged: boolean, file: string, moment: Moment, context: Context): Verdict {
  if (!wasCommitted(file, context) || !hasChanged) return { acted: hasChanged };
  const name = shownFrom(context.place.project, file);
  return noteFor(
    `${name} was formatted after the command that wrote and committed it. The formatting is not committed yet.`,
    moment,
  );
}

const mustWait = (job: Job, moment: Moment, { timeLeft }: Context): boolean =>
  (job.dropsImports && moment === 'batch') || timeLeft() < MIN_TIME_MS;

const isLate = ({ progress }: BatchState, { settings }: FormatContext): boolean =>
  progress.started >= ALWAYS_FORMATTED && Date.now() - progress.since > settings.timeoutSeconds * 1000;

/** The file does not wait for a later event, which it would only hold up in the same way. */
function skip(file: string, realFile: string, { skipped, isIgnored }: BatchState): Verdict {
  if (!isIgnored(realFile)) skipped.push(file);
  return {};
}

async function formatOne(file: string, moment: Moment, context: FormatContext, state: BatchState): Promise<Verdict> {
  const realFile = realpathSync(file);
  const job = jobIn(realFile, context);
  if (!job || (job.builtIn && !(await state.isInScope(job.builtIn.formatter, job.builtIn.target)))) return {};
  if (wasTold(hangKey(job, context), context)) return {};
  if (isLate(state, context) && !mustWait(job, moment, context)) return skip(file, realFile, state);
  if (state.isIgnored(realFile)) return { acted: false };
  const unapproved = job.builtIn ? awaitingApproval(file, job.builtIn.code(), context.place) : [];
  if (unapproved.length > 0) {
    state.notices.push(...approvalNotice(job.name, unapproved, context));
    return { later: [file] };
  }
  if (mustWait(job, moment, context)) return { later: [file] };

  state.progress.started++;
  return runJob(job, { file, realFile }, moment, context, state);
}

async function runJob(
  job: Job,
  { file, realFile }: Record<'file' | 'realFile', string>,
  moment: Moment,
  context: FormatContext,
  { left, notices }: BatchState,
): Promise<Verdict> {
  const { place, settings, timeLeft } = context;
  const styled = settings.restyle ? job : keepingStyle(job, realFile, context, () => left.push(file));
  const careful = keepingReverts(styled, realFile, context, () => notices.push(...revertNotice(file, context)));
  // One file may take up to three runs, and two more to judge its earlier style.
  const timeoutMs = (): number => Math.min(settings.timeoutSeconds * 1000, timeLeft() / 5);
  const isShortOfTime = timeoutMs() < Math.min(settings.timeoutSeconds * 1000, HANG_MS);
  const waitMs = moment === 'batch' ? 0 : Math.min(60_000, timeLeft() / 2);
  const result = await withLock({ place, key: realFile, waitMs }, () =>
    formatFile(realFile, careful, context, timeoutMs),
  );
  if (result === 'busy') return { later: [file] };
  if (typeof result === 'string') return verdictOnDone(result === 'changed', file, moment, context);
  if (result.status === 'timed-out' && isShortOfTime) return { later: [file] };
  const verdict = verdictOn(result, job, file, moment, context);
  const { failure, toAgent } = verdict;
  if (result.status === 'timed-out') {
    const way = 'Belay will not run it again in this session, unless you raise format.timeoutSeconds.';
    notices.push(...once(hangKey(job, context), `Belay: ${failure?.message} ${way}`, context));
    return { failure, toAgent };
  }
  if (result.status !== 'missing') return verdict;
  // The user is told, since the agent should not install a formatter unasked.
  notices.push(...once(job.name, `Belay: ${failure?.message}`, context));
  return { failure };
}

/** A broken config fails every file alike, and a few notes say that as well as fifty. */
function withFewNotes(verdicts: Verdict[]): Verdict[] {
  const surplus = new Set(verdicts.filter(({ toAgent, toUser }) => toAgent ?? toUser).slice(MAX_NOTES));
  return verdicts.map((verdict) =>
    surplus.has(verdict) ? { ...verdict, toAgent: undefined, toUser: undefined } : verdict,
  );
}

export async function formatEdits({ files, moment }: Events['edits'], context: FormatContext): Promise<Verdict[]> {
  const verdicts: Verdict[] = [];
  const state: BatchState = {
    left: [],
    notices: [],
    skipped: [],
    progress: { started: 0, since: Date.now() },
    isIgnored: ignoredAmong(files, context.place),
    isInScope: projectScope(context.place),
  };
  const waiting = files.entries();
  const workThrough = async (): Promise<void> => {
    for (const [index, file] of waiting) {
      verdicts[index] = await formatOne(file, moment, context, state).catch((error) => {
        const message = noteOn(file, messageOf(error), context);
        return { ...noteFor(message, moment), failure: { message } };
      });
    }
  };
  await Promise.all(Array.from({ length: CONCURRENCY }, workThrough));
  return [
    ...withFewNotes(verdicts),
    ...state.notices,
    ...styleNotice(state.left, context),
    ...limitNotice(state.skipped, context.settings.timeoutSeconds, context),
  ];
}
