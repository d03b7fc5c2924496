import { join } from 'node:path';
import { hooks } from '#generated/hooks';
import type { Place } from '../effects/place.ts';
import type { ToolCall } from '../hooks/events.ts';
import type { Hook } from '../hooks/hook.ts';
import { type Action, strictestOf } from '../hooks/verdict.ts';
import { judge } from '../runtime/judge.ts';
import { Occasion } from '../runtime/occasion.ts';
import type { Setup } from '../runtime/setup.ts';
import { statOf } from '../support/files.ts';
import { unique } from '../support/values.ts';
import { hooksFolders, importHook } from './own-hooks/files.ts';

export interface Ruling {
  /** `failure`: a guard could not decide, which stops the call. */
  verdict: Action | 'pass' | 'failure';
  /** The deciding rule. */
  rule?: string;
  /** What the agent would be told, masked, the deciding one first. */
  reasons: string[];
}

/** What the guards make of a call. Nothing is run, counted or logged. */
export function rulingOn(call: ToolCall, setup: Setup): Ruling {
  const occasion = new Occasion(setup, { event: 'PreToolUse', road: 'script', session: 'trial', seconds: 60 });
  judge(call, occasion);
  const decided = occasion.verdicts.filter(({ failure }) => !failure);
  const deciding = strictestOf([...decided, ...occasion.verdicts]);
  return {
    verdict: deciding?.failure ? 'failure' : (deciding?.action ?? 'pass'),
    rule: deciding?.rule,
    reasons: unique([deciding ?? [], occasion.verdicts].flat()).flatMap(({ toAgent }) =>
      toAgent ? setup.secrets().mask(toAgent) : [],
    ),
  };
}

/** The built-in hooks, and those of the user's own that are named. Loading one runs its code, so it must be named. */
export async function hooksWith(names: readonly string[], place: Place): Promise<Hook[]> {
  const all = [...hooks];
  for (const [name = ''] of names.map((name) => name.split('/'))) {
    const folder = hooksFolders(place).find((candidate) => statOf(join(candidate, `${name}.mjs`)));
    if (folder && !all.some((hook) => hook.name === name)) all.push(await importHook(folder, name));
  }
  return all;
}
