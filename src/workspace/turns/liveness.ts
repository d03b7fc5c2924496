import { readlinkSync } from 'node:fs';
import type { Turn, Turns } from '../../core/turn.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isAlive } from '../../lib/process/table.ts';
import { orUndefined } from '../../lib/values.ts';

// No event says that a session was killed, and none that its turn was interrupted between two calls.

/** `ended`: the agent's process is gone. */
export type SessionState = Turn['state'] | 'ended';

export interface AgentProcess {
  pid: number;
  /** On Linux. In another container or sandbox, the same id is another process. */
  namespace?: string;
}

const MINUTE_MS = 60_000;
/** How long a turn may go without an event and still count as running. */
const LONGEST_SILENCE = { thinking: 10 * MINUTE_MS, calling: 60 * MINUTE_MS, waiting: DAY_MS };

const namespaceHere = (): string | undefined => orUndefined(() => readlinkSync('/proc/self/ns/pid'));

/** Claude Code sets the one variable for its hooks, and Belay's launcher the other. */
export function agentProcessIn(env: NodeJS.ProcessEnv): AgentProcess | undefined {
  const pid = Number(env.BELAY_AGENT_PID || env.CLAUDE_PID);
  return pid > 0 ? { pid, namespace: namespaceHere() } : undefined;
}

export function stateOf({ state, time, activeAt }: Turn, turns: Turns, agent: AgentProcess | undefined): SessionState {
  const isVisible = !!agent && agent.namespace === namespaceHere();
  if (isVisible && !isAlive(agent.pid)) return 'ended';
  const silence = Date.now() - activeAt;
  if (state === 'idle' || silence <= LONGEST_SILENCE.thinking) return state;
  // A process that cannot be seen may have died, so it gets the least time.
  if (!isVisible) return 'idle';
  if (state === 'waiting') return silence <= LONGEST_SILENCE.waiting ? state : 'idle';
  const isCalling = turns.callsSince(time).some((call) => call.state === 'announced');
  return isCalling && silence <= LONGEST_SILENCE.calling ? state : 'idle';
}
