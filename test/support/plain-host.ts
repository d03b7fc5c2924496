import { analyse } from '../../src/analysis/analyse.ts';
import { respond } from '../../src/core/runtime/respond.ts';
import { workspace } from '../../src/workspace/index.ts';

/** A made-up agent program that shares no format with Claude Code. Its reply is Belay's outcome as it stands. */
export function plainHost(can = {}) {
  return {
    id: 'plain',
    recognises: () => false,
    name: 'Plain Agent',
    agentName: 'Plain',
    can: { ask: true, rewriteOutput: true, batch: true, ...can },
    receive,
    projectFolder: (env) => env.PLAIN_PROJECT,
    pluginFolder: () => undefined,
    option: () => undefined,
    hasTerminal: () => false,
    command: (line) => `plain belay ${line}`,
    isMedia: () => false,
    withhold: () => ({ replacement: 'withheld' }),
  };
}

const EVENTS = {
  will: { serves: ['call'], decode: (call) => ({ name: 'call', event: call() }) },
  did: {
    serves: ['output'],
    decode: (call, value = '') => ({ name: 'ended', call: call(), result: 'succeeded', output: { value } }),
  },
  paused: { serves: ['edits'], decode: () => ({ name: 'batch' }) },
  done: { serves: ['stop'], decode: () => ({ name: 'stop', event: { lastMessage: '', again: false, busy: false } }) },
};

function receive({ when, operation, result }) {
  if (!EVENTS[when]) return undefined;
  const callOf = ({ kind, text, path }) => ({
    id: 'call-1',
    tool: kind,
    input: operation,
    command: text,
    file: path,
    operations: () => [operation],
  });
  return {
    name: when,
    cwd: undefined,
    session: 'plain-session',
    agent: undefined,
    timeout: 60,
    guarded: when === 'will',
    serves: EVENTS[when].serves,
    content: result,
    decode: (complete) => EVENTS[when].decode(() => complete(callOf(operation)), result),
    encode: (outcome) => outcome,
  };
}

/** A function that puts an event of the made-up agent before `hooks`, and returns the reply. */
export function plainSession(box, hooks, can) {
  const runtime = { hooks, hosts: [plainHost(can)], workspace, analyse };
  const env = { ...box.env, PLAIN_PROJECT: box.project };
  return async (event) =>
    (await respond(runtime, { read: () => JSON.stringify(event), env, transport: 'script' })).reply;
}
