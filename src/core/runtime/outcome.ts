import { printable } from '../../lib/text.ts';
import { unique } from '../../lib/values.ts';
import { type Outcome, strictestOf } from '../verdict.ts';
import type { Exchange } from './exchange.ts';

export function outcomeOf(exchange: Exchange, announced: string[], isPrompt: boolean): Outcome {
  const { verdicts, setup } = exchange;
  const action = strictestOf(verdicts)?.action;
  // Beside a denial, a question that will never be put is only noise.
  const relevant = action === 'deny' ? verdicts.filter((verdict) => verdict.action === 'deny') : verdicts;
  const joined = (texts: string[]): string | undefined =>
    texts.length > 0 ? printable(setup.secrets().mask(unique(texts).join('\n'))) : undefined;
  const notices = relevant.flatMap(({ hook, toUser, action }) => {
    const mustBeSeen = isPrompt && action === 'deny';
    return toUser && (mustBeSeen || !exchange.isRepeat(hook, toUser)) ? toUser : [];
  });
  return {
    action,
    toAgent: joined(relevant.flatMap(({ toAgent }) => toAgent || [])),
    toUser: joined([...announced, ...notices]),
    replacement: verdicts.findLast(({ replacement }) => replacement !== undefined)?.replacement,
    terminal: verdicts.find(({ terminal }) => terminal)?.terminal,
  };
}
