import { join } from 'node:path';
import type { Context } from '../context.ts';
import { type Hook, isGuard } from '../hook.ts';
import type { Discards } from '../rule.ts';
import { Debounce } from '../state/debounce.ts';
import { debounceFolder } from '../state/prune.ts';
import { readRecord, sessionFolder, writeRecord } from '../state/records.ts';
import type { HookRun, Transport } from '../state/telemetry.ts';
import type { Turns } from '../turn.ts';
import type { Verdict } from '../verdict.ts';
import type { Setup } from './setup.ts';

interface EventInfo {
  event: string;
  transport: Transport;
  session: string;
  agent?: string;
  /** How long the reply may take. */
  seconds: number;
  /** How much work the analysis of a call may take, where another process could take over. */
  allowance?: number;
}

/** One event on its way through the hooks. */
export class Exchange {
  readonly verdicts: (Verdict & { hook: string })[] = [];
  readonly discards: Discards[] = [];
  readonly runs: HookRun[] = [];
  readonly idleWork: (() => void)[] = [];
  /** Whether this event has queued edits, or found some that are not yet due. */
  editsWait = false;
  private dueAt: number;

  constructor(
    readonly setup: Setup,
    readonly about: EventInfo,
    readonly turns: Turns,
  ) {
    this.dueAt = Date.now() + about.seconds * 1000;
  }

  /** Runs work whose hooks are told of less time than there is. */
  async withReservedTime(ms: number, work: () => Promise<void>): Promise<void> {
    this.dueAt -= ms;
    await work().finally(() => {
      this.dueAt += ms;
    });
  }

  /** A file or folder that lasts as long as the session. */
  sessionPath(name: string): string {
    return join(sessionFolder(this.setup.place, this.about.session), name);
  }

  /** A hook's debounce, for keys made by `keyOf`. */
  debounceOf(hook: string): Debounce {
    return new Debounce(debounceFolder(this.setup.place), this.setup.settingsOf(hook).debounceSeconds);
  }

  keyOf(...parts: string[]): string {
    return [this.about.session, ...parts].join('\n');
  }

  isRepeat(hook: string, key: string): boolean {
    return this.debounceOf(hook).isRepeat(this.keyOf(hook, 'notice', key));
  }

  /** Where no prompt has been heard of, or the hook's debounce is off, that debounce decides. */
  isRepeatInTurn(hook: string, key: string): boolean {
    const { time } = this.turns.current();
    if (time === 0 || this.setup.settingsOf(hook).debounceSeconds === 0) return this.isRepeat(hook, key);
    return new Debounce(debounceFolder(this.setup.place), Infinity).isRepeat(this.keyOf(hook, String(time), key));
  }

  contextOf({ name }: Hook): Context {
    const { place, host, secrets, isOn, hooks, settingsOf } = this.setup;
    return {
      place,
      host,
      secrets,
      isOn,
      settingsOf,
      turns: this.turns,
      discards: this.discards,
      settings: settingsOf(name),
      session: this.about.session,
      agent: this.about.agent,
      verdicts: this.verdicts,
      guards: () => hooks.filter(isGuard).map((hook) => hook.name),
      isRepeat: (key) => this.isRepeat(name, key),
      recall: () => readRecord(this.sessionPath(`${name}.json`)),
      remember: (value) => writeRecord(this.sessionPath(`${name}.json`), value),
      staysRunning: this.about.transport !== 'script',
      whenIdle: (work) => void this.idleWork.push(work),
      timeLeft: () => Math.max(0, this.dueAt - Date.now()),
    };
  }

  /** Takes note of one run of a hook. */
  add(hook: string, verdicts: Verdict[], timing: Pick<HookRun, 'ms' | 'slow'>): void {
    this.verdicts.push(...verdicts.map((verdict) => ({ ...verdict, hook })));
    const rules = verdicts.flatMap((verdict) => verdict.rule ?? []);
    const run = { hook, result: resultOf(verdicts), ...timing, ms: Math.round(timing.ms * 100) / 100 };
    this.runs.push(rules.length > 0 ? { ...run, rules } : run);
  }
}

function resultOf(verdicts: Verdict[]): HookRun['result'] {
  const failure = verdicts.find((verdict) => verdict.failure)?.failure;
  if (failure) return failure.timedOut ? 'timed-out' : 'failed';
  return verdicts.some(({ later, ...rest }) => Object.values(rest).some(Boolean)) ? 'acted' : 'ran';
}
