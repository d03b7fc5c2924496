import { subjectOf } from '../../core/call-subject.ts';
import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { isSentBack } from '../../core/sent-back.ts';
import { ignoringStateErrors } from '../../core/state/records.ts';
import { isSentBackElsewhere } from '../../core/state/turn-progress.ts';
import { takeUnfinished } from '../../core/state/unfinished.ts';
import type { Answer, Verdict } from '../../core/verdict.ts';
import { digest, firstFew, oneLine } from '../../lib/text.ts';
import { stopsSince } from '../../workspace/turns/stops.ts';
import { raiseAlert } from './send.ts';
import type { NotifySettings } from './settings.ts';

type NotifyContext = Context<NotifySettings>;

interface Turn {
  startedAt?: number;
  /** The end of the turn was dealt with, so Claude Code's reminder a minute later has nothing to add. */
  isSettled?: true;
  /** A timer began it, as for each round of `/loop`. */
  isScheduled?: boolean;
  /** Digests of the prompts that timers hold, which tell a timer's turn where the agent does not. */
  timers?: string[];
  /** A digest of the failure that a timer's turns have alerted of. */
  told?: string;
  /** The call that the open dialog is about. */
  question?: { subject: string; time: number };
  /** A terminal sequence that could not be sent when the run was ended. */
  owed?: string;
}

/** Claude Code tells of a dialog after six seconds without a key. An older record is of one that was answered. */
const QUESTION_MS = 60_000;

const turnOf = (context: Context): Turn => context.recall<Turn>() ?? {};
const update = (fields: Turn, context: Context): void =>
  ignoringStateErrors(() => context.remember({ ...turnOf(context), ...fields }));
/** The agent cuts a timer's prompt at 1,000 characters. */
const markOf = (prompt: string): string => digest(prompt.slice(0, 500));
const reportIn = ({ verdicts }: Context): string[] => verdicts.flatMap(({ report }) => report || []);
const wantsFailures = ({ events }: NotifySettings): boolean => events.includes('done') || events.includes('error');

export function atPrompt({ text, isScheduled, isNotice }: Events['prompt'], context: Context): undefined {
  if (isNotice) return void update({ isSettled: undefined }, context);
  const { timers, told } = turnOf(context);
  const byTimer = isScheduled || timers?.includes(markOf(text));
  context.remember({ startedAt: Date.now(), timers, ...(byTimer && { isScheduled: true, told }) } satisfies Turn);
}

/** A run that is ended has no `stop`. The hooks module cannot write to the terminal, so that waits for the reminder. */
export function atCall(context: NotifyContext): Promise<Verdict[]> | undefined {
  const isLast = !context.agent && context.verdicts.some(({ endsRun }) => endsRun);
  if (!isLast || !wantsFailures(context.settings) || turnOf(context).isSettled) return undefined;
  update({ isSettled: true }, context);
  return raiseAlert('unfinished', [takeUnfinished(context).join(' '), reportIn(context).join(' ')], context).then(
    (verdicts) => {
      update({ owed: verdicts.find(({ terminal }) => terminal)?.terminal }, context);
      return verdicts.map(({ terminal, ...rest }) => rest);
    },
  );
}

export function atQuestion({ call }: Events['question'], context: Context): undefined {
  update({ question: { subject: subjectOf(call, context), time: Date.now() } }, context);
}

export async function atStop(stop: Events['stop'], context: NotifyContext): Promise<Answer> {
  const { lastMessage, busy, running = [], scheduled = [] } = stop;
  const { events, minSeconds } = context.settings;
  if ((await isSentBackElsewhere(context)) || isSentBack(context.verdicts)) return undefined;
  const { startedAt, isScheduled, told } = turnOf(context);
  const failed = takeUnfinished(context).join(' ');
  const hasFailed = failed !== '' && wantsFailures(context.settings);
  // The last round of a loop leaves no timer, and is news.
  const goesOn = isScheduled && scheduled.length > 0;
  const isSettled = hasFailed || busy || goesOn || events.includes('done');
  update({ timers: scheduled.map(markOf), told: digest(failed), ...(isSettled && { isSettled }) }, context);

  const tasks = running.map((task) => `\`${oneLine(context.secrets().mask(task), 40)}\``);
  const report = [...reportIn(context), ...(tasks.length > 0 ? [`Still running: ${firstFew(tasks)}.`] : [])].join(' ');
  if (hasFailed)
    return goesOn && told === digest(failed) ? undefined : raiseAlert('unfinished', [failed, report], context);
  const isShort = Math.abs(Date.now() - (startedAt ?? 0)) < minSeconds * 1000;
  if (busy || goesOn || isShort || !events.includes('done') || isRepeat(lastMessage, context)) return undefined;
  return raiseAlert('done', [lastMessage, report], context);
}

/** The turn is a part of the key, so that the next turn's alert is never taken for a repeat. */
function isRepeat(text: string, context: Context): boolean {
  return context.isRepeat(`${turnOf(context).startedAt} ${text}`);
}

/** The agent's own words name neither the command nor the reason. */
function questionText(message: string, context: Context): [string, string?] {
  const { question, startedAt = 0 } = turnOf(context);
  const since = Math.max(startedAt, Date.now() - QUESTION_MS);
  const known = question && question.time >= since ? question.subject : undefined;
  const asks = stopsSince(known ? startedAt : since, context).filter(({ action }) => action === 'ask');
  const ask = asks.findLast(({ subject }) => subject === (known ?? subject));
  const subject = known ?? ask?.subject;
  if (!subject) return [message];
  update({ question: undefined }, context);
  const reason = ask?.reason
    ? `${ask.reason}${ask.rule ? ` (${ask.rule})` : ''}`
    : `${context.host.name}'s own permissions ask about this call.`;
  return [`\`${subject}\``, reason];
}

export function atAttention(
  { reason, message }: Events['attention'],
  context: NotifyContext,
): Answer | Promise<Answer> {
  const { isSettled, owed } = turnOf(context);
  if (reason === 'idle' && owed) update({ owed: undefined }, context);
  if (reason === 'idle' && isSettled) return owed ? { terminal: owed } : undefined;
  const event = reason === 'idle' ? 'input' : reason;
  if (!context.settings.events.includes(event)) return undefined;
  if (reason === 'idle' || reason === 'error') update({ isSettled: true }, context);
  if (event === 'permission') return raiseAlert(event, questionText(message, context), context);
  // Two questions can have the same words, and each holds the agent up until it is answered.
  return event === 'input' || !isRepeat(message, context) ? raiseAlert(event, [message], context) : undefined;
}
