import { join } from 'node:path';
import type { Context } from '../src/core/context.ts';
import { defineHook } from '../src/core/hook.ts';
import { ignoringStateErrors } from '../src/core/state/records.ts';
import { strictestOf, type Verdict } from '../src/core/verdict.ts';
import { readText } from '../src/lib/files.ts';
import { checkoutOf } from '../src/lib/git/checkout.ts';
import { askGit } from '../src/lib/git/query.ts';
import type { Place } from '../src/lib/paths/place.ts';
import { localDay, oneLine } from '../src/lib/text.ts';

/** Spelled out, because `Intl` takes longer to load than the rest of the hook takes to run. */
const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

const today = (now = new Date()): string => `${WEEKDAYS[now.getDay()]}, ${localDay(now)}`;

function branchNote(place: Place): string {
  const checkout = checkoutOf(place.cwd);
  const head = checkout && readText(join(checkout.gitDir, 'HEAD'), 1)?.trim();
  if (!head) return '';
  const named = /^ref: refs\/heads\/(.+)/.exec(head)?.[1];
  // A repository that keeps its refs in a reftable has this stand-in for the name.
  const branch = named === '.invalid' ? askGit(place, ['branch', '--show-current'])?.trim() : named;
  return branch ? ` The git branch is ${oneLine(branch, 200)}.` : ' In git, HEAD is detached.';
}

function guardsNote(guards: string[]): string {
  if (guards.length === 0) return '';
  return `\nBelay's guards check each tool call: ${guards.join(', ')}. When one stops a call, follow its advice or ask the user. Do not work around it.`;
}

function noteNewDay(_: unknown, { verdicts, recall, remember }: Context): Verdict | undefined {
  const date = today();
  const action = strictestOf(verdicts)?.action;
  // A note on a prompt or call that is held back might never arrive.
  if (recall() === date || action === 'deny' || action === 'ask') return undefined;
  remember(date);
  return { toAgent: `Today is ${date}.` };
}

export default defineHook({
  name: 'context',
  summary: 'Tells the agent the date, the branch and which guards are on.',
  stage: 'report',
  on: {
    start(_, { place, guards, remember }) {
      const date = today();
      ignoringStateErrors(() => remember(date));
      return { toAgent: `Today is ${date}.${branchNote(place)}${guardsNote(guards())}` };
    },
    prompt: noteNewDay,
    // A turn that nobody watches can run past midnight.
    call: (call, context) =>
      call.origin || context.agent || !context.recall() ? undefined : noteNewDay(call, context),
  },
});
