import type { Place } from '../lib/paths/place.ts';
import type { Secrets } from '../lib/secrets/secrets.ts';
import type { Host } from './host.ts';
import type { Discards } from './rule.ts';
import type { Turns } from './turn.ts';
import type { Verdict } from './verdict.ts';

/** What a hook is given beside its event. */
export interface Context<Settings = unknown> {
  place: Place;
  host: Host;
  /** The hook's own settings, with defaults filled in and untrusted commands left out. */
  settings: Settings & { debounceSeconds: number };
  session: string;
  /** The subagent's id; undefined on the main thread. */
  agent: string | undefined;
  /** The record of the session's turns and calls. */
  turns: Turns;
  /** Another hook's settings. Only those of a hook that is on in this process are whole. */
  settingsOf(hook: string): object;
  secrets(): Secrets;
  /** Whether a hook or rule is in force in this process. */
  isOn(name: string): boolean;
  /** The names of the guards that are in force. */
  guards(): string[];
  /** What the hooks of earlier stages answered to this event. */
  verdicts: readonly Verdict[];
  /** The work that the rules let this call discard, provided that it is saved first. */
  discards: readonly Discards[];
  /** Whether `key` was already seen within the hook's debounce window. Asking counts as seeing. */
  isRepeat(key: string): boolean;
  /** A small JSON value that the hook keeps for the session. Missing or corrupt reads as undefined. */
  recall<T>(): T | undefined;
  remember(value: unknown): void;
  /** Whether this process answers later events too, as the worker does and a script does not. */
  staysRunning: boolean;
  /** Work that only makes a later event quicker. The worker does it while the model thinks, and a script never does. */
  whenIdle(work: () => void): void;
  /** Milliseconds until the reply is due. Commands must be ended before then. */
  timeLeft(): number;
}
