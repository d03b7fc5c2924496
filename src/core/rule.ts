import type { Fields } from '../lib/values.ts';
import type { ToolCall } from './call.ts';
import type { Context } from './context.ts';
import type { Effect } from './effect.ts';
import type { Action } from './verdict.ts';

/**
 * A Bash command, or any call, judged in the project of `test/support/fixture.sh`. `setup` is harmless shell that runs
 * there first; `when` says the same in words, for the reference page. `{{alnum:36}}` and the like stand for random runs.
 */
export type Example =
  | string
  | ({ setup?: string; when?: string; settings?: Fields; agent?: 'codex' } & (
      | { command: string }
      | { tool: string; input: Fields }
    ));

export interface Match {
  /** What would have happened, as a sentence without its full stop: `This would push to main`. */
  what: string;
  /** In place of the rule's own. A user's setting for the rule still comes first. */
  action?: Action;
  instead?: string;
  /** How to allow the call, if the rule has something narrower than an approval. Only the user sees it. */
  howToAllow?: string;
  /** What the rule found, for its `scope`: files, commits, hooks or names. */
  subjects?: string[];
}

/** One thing that the user can approve. A match passes once all of its scopes are approved. */
export interface Scope {
  /** Completes "To allow ...": `ordinary pushes to main on origin`. */
  text: string;
  /** JSON values that are equal for every call that does this same thing. Only their digest is stored. */
  key: unknown[];
}

/**
 * What an approval of a match covers. `command` is this very command line and no other. Undefined leaves the default:
 * the script that the match stands in, else what is done with its file, else the command line.
 */
export type ScopeOf<Settings = unknown> = (
  match: Match & { effect?: Effect },
  context: Context<Settings>,
  call: ToolCall,
) => Scope[] | 'command' | undefined;

/** The agent's own work that a call would discard. The call passes once that is saved, and is denied if it cannot be. */
export interface Discards {
  files: string[];
  /** The ids of stashes, and of the last of each run of commits. */
  commits: string[];
}

/** What a rule makes of a call. A string is a match's `what`. */
export type Judgement = string | Match | { discards: Discards } | undefined;

/** One thing that a guard stops. The tests, `belay explain` and the reference page all read this object. */
export interface Rule<Settings = unknown> {
  /** Without the hook's name: `discard-changes`. */
  id: string;
  action: Action;
  /** What the rule stops and why, in one sentence. */
  reason: string;
  /** The safer way, in one sentence for the agent. Never something that another guard forbids. */
  instead: string;
  examples: { stops: Example[]; passes: Example[] };
  /** Repeating a call puts nothing new at stake, so the user's Yes to it holds for the session. */
  repeatable?: true;
  /** Only a setting that names the rule can soften it: `asks` cannot. */
  strict?: true;
  /** The rule also gets the effects on files in containers and on other machines, and must check their `where`. */
  remoteFiles?: true;
  /** What the user's approval of a match covers: see `ScopeOf`. */
  scope?(...args: Parameters<ScopeOf<Settings>>): ReturnType<ScopeOf>;
  /** Judges one effect. Synchronous, and without side effects. To throw is to stop the call. */
  match?(effect: Effect, context: Context<Settings>, call: ToolCall): Judgement;
  /** Judges all of a call's effects together, on the same terms. */
  matchCall?(effects: readonly Effect[], context: Context<Settings>, call: ToolCall): Judgement;
}
