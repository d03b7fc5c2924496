import type { Context } from './context.ts';
import type { EventName, Events } from './events.ts';
import type { Rule } from './rule.ts';
import type { SettingsOf, SettingTable } from './setting.ts';
import type { Answer } from './verdict.ts';

/** The order in which an event's hooks run. Rules come before them all. */
export const STAGES = ['fix', 'verify', 'gate', 'report', 'alert'] as const;

export type Handlers<Settings> = {
  [Name in EventName]?: (event: Events[Name], context: Context<Settings>) => Answer | Promise<Answer>;
};

/** The workspace's handlers that work out what each call changed. */
export interface Tracker {
  /** It also saves the files' contents. */
  keepsCopies: boolean;
  on: Handlers<unknown>;
}

/** The rules that a hook's settings define. Each fault completes a sentence that starts with the setting `key`. */
export interface ConfiguredRules {
  rules: Rule[];
  faults: { key: string; fault: string }[];
}

export interface Hook<Settings = unknown, Table extends SettingTable = SettingTable> {
  /** The same as the file's name in `scripts/`. */
  name: string;
  /** One sentence, for the reference page and `belay doctor`. */
  summary: string;
  /** `verify` unless stated. */
  stage?: (typeof STAGES)[number];
  settings?: Table;
  /** The hook runs only once one of these settings has a value. */
  needs?: readonly string[];
  /** What it stores is for the `belay` command, so it is off where a sandbox hides Belay's folder. */
  needsHome?: true;
  /** Rules make the hook a guard: when they cannot decide, the call is stopped. */
  rules?: readonly Rule<Settings>[];
  /** For a guard whose rules come from its settings. They take the place of `rules`, which is then empty. */
  rulesFrom?(settings: Settings): ConfiguredRules;
  /** The hook has rules but is no guard: a call that they cannot judge goes ahead. */
  failOpen?: true;
  /** A handler reads a call's effects. Rules, `edits` and a tracker imply it. The build leaves the analyser out of other hooks. */
  needsEffects?: true;
  /** Set by a hook that asks what calls changed. The runtime runs one tracker for all such hooks. */
  tracker?: Tracker;
  /** Whether the hook reads the `cost` of calls, which the agent is asked for only then. */
  needsCost?(settings: Settings): boolean;
  /** Whether a changed file is worth an `edits` event. All are, unless stated. Must be quick. */
  watches?(file: string, context: Context<Settings>): boolean;
  /** The text that a watched file had before the agent's first edit is kept. `watches` is then asked of new files too. */
  needsOriginals?: true;
  /** When one of these handlers fails, runs out of time or cannot be given its event, the text is withheld. */
  failClosed?: readonly ('output' | 'prompt')[];
  /** Other handlers fail without touching the agent's work. Slow ones must be asynchronous. */
  on?: Handlers<Settings>;
}

export const isGuard = ({ rules, failOpen }: Pick<Hook, 'rules' | 'failOpen'>): boolean => !!rules && !failOpen;

/** Gives a hook's handlers the types of the settings that it declares. */
export function defineHook<const Table extends SettingTable = Record<never, never>>(
  hook: Hook<SettingsOf<NoInfer<Table>>, Table>,
): Hook {
  return hook as Hook;
}
