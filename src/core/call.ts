import { lazy } from '../lib/memoize.ts';
import type { Place } from '../lib/paths/place.ts';
import { digest } from '../lib/text.ts';
import type { Fields } from '../lib/values.ts';
import type { Effect } from './effect.ts';

export interface Replacement {
  old: string;
  new: string;
  everywhere: boolean;
}

/** What a tool is asked to do, in terms that are the same for every agent. Paths are as the agent typed them. */
export type Operation =
  | { kind: 'command'; text: string; shell: 'bash' | 'powershell' }
  | { kind: 'read'; path: string }
  /** The file is to hold exactly `content`. */
  | { kind: 'write'; path: string; content: string }
  | { kind: 'patch'; path: string; edits: Replacement[] }
  /** Files are added, updated, moved and deleted by a patch that starts with `*** Begin Patch`. */
  | { kind: 'apply-patch'; text: string }
  /** Text goes into a file at a place that Belay cannot work out, as into a notebook's cell. */
  | { kind: 'insert'; path: string; text: string }
  /** Matching lines are shown. `globs` are ripgrep's. */
  | { kind: 'search'; path: string; pattern: string; ignoreCase: boolean; globs: string[] }
  /** Text leaves the machine. */
  | { kind: 'request'; text: string }
  /** A file leaves the machine. `publishes`: other people will read it. */
  | { kind: 'send'; path: string; publishes: boolean }
  /** The worktree that the agent is in is removed with its branch, whatever they hold. */
  | { kind: 'discard-worktree' }
  /** The agent writes a prompt for itself. */
  | { kind: 'prompt'; text: string }
  /** `name` is `server__tool`. */
  | { kind: 'mcp'; name: string; input: Fields };

/** Works out what an operation would do. Throws when it is past a limit. */
export type Analyser = (operation: Operation, place: Place) => Effect[];

/** A tool call as its host has decoded it. */
export interface DecodedCall {
  id: string;
  /** The tool's name and arguments in the agent's own terms. */
  tool: string;
  input: Fields;
  /** The command line, if the call has one. */
  command?: string;
  /** The file that the call names, if any. */
  file?: string;
  /** Throws when the input is malformed. */
  operations(): Operation[];
  /** Set when this is no call of the agent's but a skill's inline command or a file that a prompt mentions. */
  origin?: { kind: 'skill'; name: string; byUser: boolean } | { kind: 'mention' };
  /** The agent asks for the command to run in the background. */
  isAsync?: boolean;
  /** The agent runs in a mode in which the user has chosen to be asked nothing. */
  unattended?: boolean;
  /** The script has taken over from a worker that died on this same call, and may have counted it already. */
  retried?: boolean;
}

/** The same before and after a call, also where the agent gives it no id. */
export const callKey = ({ id, tool, input }: DecodedCall): string => id || digest(JSON.stringify([tool, input]));

export interface ToolCall extends DecodedCall {
  /** What the call would do, worked out once. Every path in it is one of this machine. Throws when it cannot be. */
  effects(): Effect[];
  /** The same, with the effects on files in containers and on other machines. Check `where` before using a path. */
  effectsWithRemoteFiles(): Effect[];
}

export function toolCall(call: DecodedCall, analyse: Analyser | undefined, place: Place): ToolCall {
  // There is one attempt. After the guards' deadline, each other hook would start the analysis again with none.
  let failure: unknown;
  const all = lazy(() => {
    if (!analyse) throw new Error('a hook that reads effects must declare needsEffects');
    if (failure) throw failure;
    failure = new Error('the analysis was cut off');
    try {
      return call.operations().flatMap((operation) => analyse(operation, place));
    } catch (error) {
      failure = error;
      throw error;
    }
  });
  const effects = lazy(() => all().filter((effect) => !(effect.where && 'path' in effect)));
  return { ...call, effects, effectsWithRemoteFiles: all };
}
