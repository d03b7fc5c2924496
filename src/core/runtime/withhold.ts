import type { EventName } from '../events.ts';
import type { Host } from '../host.ts';
import type { Failure, Verdict } from '../verdict.ts';

/** The user must still be able to type the way out: one of Belay's commands, with a few short words. */
const isOwnCommand = (text: string, prefix: string): boolean =>
  text.startsWith(prefix) && /^[a-z]+(?: [a-z/-]{1,40}){0,4}\s*$/.test(text.slice(prefix.length));

const howToContinue = (hook: string, { command }: Host): string =>
  `See ${command('doctor')}. To continue without this check, run ${command(`off ${hook}`)}.`;

/** `value` is undefined if the output could not be read. */
function withholdOutput(hook: string, cause: string, value: unknown, host: Host): Verdict {
  const toAgent =
    'Belay could not check this output, so it withheld the text. The call itself did run, so do not repeat one that changes something. ' +
    'Ask for a smaller part of the output, and if it happens again, tell the user.';
  const { replacement, caveat } = host.withhold(value);
  if (!caveat) {
    const toUser = `Belay withheld an output from the model, because ${hook} could not check it: ${cause}. ${howToContinue(hook, host)}`;
    return { replacement, toAgent, toUser };
  }
  const toUser = `Belay ended the turn, because ${hook} could not check an output: ${cause}. ${caveat} ${howToContinue(hook, host)}`;
  return { action: 'deny', replacement, toAgent, toUser };
}

function withholdPrompt(hook: string, cause: string, text: unknown, host: Host): Verdict {
  if (typeof text === 'string' && isOwnCommand(text, host.command(''))) return {};
  return {
    action: 'deny',
    toUser: `Belay blocked your prompt, because ${hook} could not check it: ${cause}. ${howToContinue(hook, host)}`,
  };
}

/** A `failClosed` hook's verdict on an output's value or a prompt's text that it could not check. */
export function withholding(hook: string, name: EventName, failure: Failure, content: unknown, host: Host): Verdict {
  const withhold = name === 'prompt' ? withholdPrompt : withholdOutput;
  return { ...withhold(hook, failure.message, content, host), failure };
}
