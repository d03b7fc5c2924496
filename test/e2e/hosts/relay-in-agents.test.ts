import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { AGENTS, withAgents } from '../../support/agents.ts';
import { CLAUDE_WITHOUT_MODULES } from '../../support/claude.ts';
import { trustHooks } from '../../support/codex.ts';
import { nothingIsLeft, readyWorker, relayFolders, transports } from '../../support/relay.ts';
import { sandbox } from '../../support/sandbox.ts';

const DENIED = expect.stringContaining('(Belay: env-guard/');
const succeeds = (script) => spawnSync('sh', ['-c', script]).status === 0;
/** The sandboxes need namespaces, which a container may lack. */
const hasNamespaces = succeeds('bwrap --unshare-all --ro-bind / / true');

async function installedIn(name) {
  const box = sandbox();
  expect((await withAgents(box, [name])('install')).code).toBe(0);
  if (name === 'codex') await trustHooks(box);
  return box;
}

const onceReady = (box, command, other) => () => readyWorker(box, other?.()).then(() => command);

test.each([
  ['Codex', 'codex', {}],
  ['Copilot CLI', 'copilot', {}],
  ['Claude Code without its module', 'claude', { program: CLAUDE_WITHOUT_MODULES }],
])('%s uses a worker, outlives its death, and leaves nothing', async (_, name, options) => {
  const box = await installedIn(name);
  let killed = 0;
  const kill = async () => {
    killed = await readyWorker(box);
    process.kill(killed, 'SIGKILL');
    return 'cat .env';
  };
  const commands = [onceReady(box, 'cat .env'), 'echo fine', kill, onceReady(box, 'cat .env', () => killed)];
  const { results } = await AGENTS[name].run(box, commands, options);
  expect(results).toEqual([DENIED, expect.stringContaining('fine'), DENIED, DENIED]);
  await nothingIsLeft(box);
  expect(transports(box, 'PreToolUse')).toEqual(['relay', 'relay', 'script', 'relay']);
  expect(transports(box, 'Stop')).toEqual(['relay']);
});

test("in Claude Code, the module's own worker answers the end of a turn", async () => {
  const box = await installedIn('claude');
  let worker = 0;
  const ask = async () => {
    worker = await readyWorker(box);
    return 'echo "$BELAY_WORKER"';
  };
  const { results } = await AGENTS.claude.run(box, [ask]);
  expect(results[0]).toMatch(RegExp(`:${worker}$`));
  await nothingIsLeft(box);
  expect([transports(box, 'PreToolUse'), transports(box, 'Stop')]).toEqual([['worker'], ['relay']]);
});

/** A program that Belay cannot see into, which tries to leave a file in the relay's folder. */
function planting(box) {
  box.write(
    'plant.cjs',
    "try { fs = require('fs'); fs.writeFileSync(process.argv[2] + '/x', '') } catch { console.log('refused') }",
  );
  return async () => {
    await readyWorker(box);
    box.write('folder.txt', relayFolders(box)[0]);
    return 'node plant.cjs "$(cat folder.txt)"';
  };
}

test.runIf(hasNamespaces)("Codex's sandbox keeps commands out of the relay, which works beside it", async () => {
  const box = await installedIn('codex');
  const { results } = await AGENTS.codex.run(box, [planting(box), 'cat .env'], { sandbox: 'workspace-write' });
  expect(results).toEqual([expect.stringContaining('refused'), DENIED]);
  await nothingIsLeft(box);
  expect(transports(box, 'PreToolUse')).toEqual(['relay', 'relay']);
});

test.runIf(hasNamespaces && succeeds('command -v socat'))("so does Claude Code's", async () => {
  const box = await installedIn('claude');
  box.write('.claude/settings.json', JSON.stringify({ sandbox: { enabled: true, failIfUnavailable: true } }));
  const { results } = await AGENTS.claude.run(box, [planting(box), 'cat .env']);
  expect(results).toEqual([expect.stringContaining('refused'), DENIED]);
  await nothingIsLeft(box);
  expect(transports(box, 'Stop')).toEqual(['relay']);
});

test.runIf(hasNamespaces && succeeds('test -w /dev/net/tun && command -v slirp4netns'))(
  "in Copilot's sandbox the script guards, and starts no worker",
  async () => {
    const box = await installedIn('copilot');
    const file = join(box.home, '.copilot/settings.json');
    const userPolicy = { filesystem: { readwritePaths: [box.state] } };
    box.write(file, JSON.stringify({ ...JSON.parse(box.read(file)), sandbox: { userPolicy } }));
    const options = { args: ['--sandbox'], env: { PATH: `${box.env.PATH}:/usr/sbin:/sbin` } };
    const { results } = await AGENTS.copilot.run(box, ['echo fine', 'cat .env'], options);
    expect(results).toEqual([expect.stringContaining('fine'), DENIED]);
    expect(transports(box, 'PreToolUse')).toEqual(['script', 'script']);
    expect(box.exists(join(box.state, 'relay.v1'))).toBe(false);
  },
);
