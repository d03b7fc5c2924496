import { join } from 'node:path';
import { hooks } from '#generated/hooks';
import { type ToolCall, toolCall } from '../core/call.ts';
import type { Hook } from '../core/hook.ts';
import { CallApprovals } from '../core/runtime/approve.ts';
import { Exchange } from '../core/runtime/exchange.ts';
import { judge } from '../core/runtime/judge.ts';
import type { Setup } from '../core/runtime/setup.ts';
import { type Action, strictestOf } from '../core/verdict.ts';
import { analyse } from '../hooks/analyse.ts';
import { SESSION_ID } from '../hosts/claude-code/frames.ts';
import { decodeCall } from '../hosts/claude-code/tools.ts';
import { statOf } from '../lib/files.ts';
import type { Place } from '../lib/paths/place.ts';
import { type Fields, unique } from '../lib/values.ts';
import { turnsOf } from '../workspace/turns/session-turns.ts';
import { hooksFolders, importHook } from './own-hooks.ts';

export interface Decision {
  /** `failure`: a guard could not decide, which stops the call. */
  verdict: Action | 'pass' | 'failure';
  /** The deciding rule. */
  rule?: string;
  /** What the agent would be told, masked, the deciding one first. */
  reasons: string[];
  /** The rules that would have stopped it but for an approval, and how long each lasts. */
  allowed?: string[];
}

/** A call of one of Claude Code's tools, for the commands that judge without an agent. */
export function callOf(tool: string, input: Fields, place: Place): ToolCall {
  return toolCall(decodeCall(tool, input), analyse, place);
}

/** What the guards make of a call. Nothing is run, counted or logged. */
export function decisionOn(call: ToolCall, setup: Setup): Decision {
  const session = setup.place.env[SESSION_ID] || 'trial';
  const about = { event: 'PreToolUse', transport: 'script', session, seconds: 60 } as const;
  const exchange = new Exchange(setup, about, turnsOf(setup.place, session));
  const approvals = new CallApprovals(call, exchange, 'trial');
  judge(call, exchange, approvals);
  const decided = exchange.verdicts.filter(({ failure }) => !failure);
  const deciding = strictestOf([...decided, ...exchange.verdicts]);
  return {
    verdict: deciding?.failure ? 'failure' : (deciding?.action ?? 'pass'),
    rule: deciding?.rule,
    ...(approvals.used.size > 0 && { allowed: [...approvals.used].map(({ rule, lasts }) => `${rule} (${lasts})`) }),
    reasons: unique([deciding ?? [], exchange.verdicts].flat()).flatMap(({ toAgent }) =>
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
