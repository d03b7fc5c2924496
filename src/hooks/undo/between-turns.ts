import type { Verdict } from '../../core/verdict.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { lazy } from '../../lib/memoize.ts';
import { cleanUpIfDue } from './cleanup.ts';
import { register } from './journal.ts';
import { newlyLeftOut, sentencesOn } from './left-out.ts';
import type { OpenCall } from './open-calls.ts';
import { beginTurn } from './own-work/turn.ts';
import { type Memory, onceInSession, type UndoContext, withStore } from './session.ts';
import { settle, type Treatment } from './settle.ts';
import { askForRecheck, needsRecheck, type Snapshot, takeSnapshot } from './snapshot.ts';
import { newStepId } from './step.ts';

function treatmentOf(call: OpenCall, isPrompt: boolean, running: string[], context: UndoContext): Treatment {
  const { step, agent, lingers } = call;
  if (Date.now() - step.time > DAY_MS) return 'doubt';
  if (step.session !== context.session) return 'wait';
  if (lingers) {
    // Only a Stop says which commands still run.
    if (isPrompt || running.length > 0) return 'wait';
    return step.turn === context.recall<Memory>()?.turn ? 'close' : 'doubt';
  }
  // A subagent may work on in the background.
  if (agent) return 'wait';
  // No Stop comes when the user interrupts a turn, or refuses a call.
  return isPrompt ? 'doubt' : 'close';
}

/** Settles the session's calls, so that what the user does from here on is never taken for the agent's. */
export function betweenTurns(
  moment: 'prompt' | 'stop',
  context: UndoContext,
  running: string[] = [],
): Verdict | undefined {
  return withStore(context, (store) => {
    const isPrompt = moment === 'prompt';
    if (isPrompt) {
      const turn = newStepId();
      beginTurn(turn, context);
      context.remember({ ...context.recall<Memory>(), turn } satisfies Memory);
      register(store);
      askForRecheck(store);
      // The turn's first call that may write would otherwise wait for this.
      context.whenIdle(() => {
        if (needsRecheck(store)) takeSnapshot(store);
        cleanUpIfDue(store, true);
      });
    }
    let taken: Snapshot | undefined;
    const present = lazy(() => (taken = takeSnapshot(store)));
    settle(store, present, (call) => treatmentOf(call, isPrompt, running, context));
    cleanUpIfDue(store, !isPrompt);
    return taken && onceInSession(sentencesOn(newlyLeftOut(taken, store), store), context);
  });
}
