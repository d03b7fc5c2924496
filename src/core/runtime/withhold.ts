import { WITHHELD_FROM_ANY_TOOL, withheld } from '../../hosts/claude-code/withheld.ts';
import type { Verdict } from '../verdict.ts';

/** The user must still be able to type the way out. */
const OWN_COMMAND = /^\/belay:[a-z]+(?: [a-z/-]{1,40}){0,4}\s*$/;

const wayOut = (hook: string): string => `See /belay:doctor. The way out is /belay:off ${hook}.`;

/** What stands in for the verdict of a `failClosed` hook that failed on an output. `value` is undefined if unreadable. */
export function withholdOutput(hook: string, cause: string, value: unknown): Verdict {
  const toAgent =
    'Belay could not check this output, so it withheld the text. The call itself did run, so do not repeat one that changes something. ' +
    'Ask for a smaller part of the output, and if it happens again, tell the user.';
  if (value !== undefined) {
    const toUser = `Belay withheld an output from the model, because ${hook} could not check it: ${cause}. ${wayOut(hook)}`;
    return { replacement: withheld(value), toAgent, toUser };
  }
  // The replacement does not fit every tool, so the turn ends before anything is sent.
  return {
    action: 'deny',
    replacement: WITHHELD_FROM_ANY_TOOL,
    toAgent,
    toUser:
      `Belay ended the turn, because ${hook} could not check an output: ${cause}. The output of a command, a read or a search is withheld. ` +
      `After any other tool, use /rewind, or your next prompt sends the output unchecked. ${wayOut(hook)}`,
  };
}

/** The same for a prompt. */
export function withholdPrompt(hook: string, cause: string, text: unknown): Verdict {
  if (typeof text === 'string' && OWN_COMMAND.test(text)) return {};
  return {
    action: 'deny',
    toUser: `Belay held back your prompt, because ${hook} could not check it: ${cause}. ${wayOut(hook)}`,
  };
}
