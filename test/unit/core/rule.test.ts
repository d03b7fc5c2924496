import { describe, expect, test } from 'vitest';
import { placeOf } from '../../../src/lib/paths/place.ts';
import { bash, before, effectsOfTool, respondWith } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();
const local = box.path('src/generated/api.ts');

async function reasonFor(matchers, event) {
  const rule = {
    id: 'rule',
    action: 'deny',
    reason: '',
    instead: '',
    examples: { stops: [], passes: [] },
    ...matchers,
  };
  const { reply } = await respondWith([{ name: 'mine', summary: '', rules: [rule] }], box, event);
  return reply?.hookSpecificOutput?.permissionDecisionReason ?? '';
}

const REMOTE_WRITES = [
  bash(`ssh host 'echo x > ${local}'`),
  bash(`docker exec api sh -c 'echo x > ${local}'`),
  before('mcp__github__create_or_update_file', { owner: 'acme', path: local, content: 'x' }),
];

// These rules use only what the types of 0.1.0 declare, and know nothing of `where`.
describe('a rule written for 0.1.0', () => {
  const onRun = {
    match(effect) {
      if (effect.kind !== 'run' || !['npm', 'pnpm', 'yarn'].includes(effect.program)) return;
      const args = effect.args.map((arg) => arg.text);
      if (args.includes('publish') && !args.includes('--dry-run')) return `Publishes in ${effect.cwd}`;
    },
  };
  const onWrite = {
    match(effect) {
      if (effect.kind === 'write' && effect.path.includes('/src/generated/')) return 'Edits generated code';
    },
  };

  test('sees a local program with its folder', async () => {
    expect(await reasonFor(onRun, bash('sudo npm publish'))).toContain(`Publishes in ${box.project}.`);
    expect(await reasonFor(onRun, bash('npm publish --dry-run'))).toBe('');
  });

  test.each(['ssh host npm publish', 'docker exec api npm publish'])('sees %s, without a folder', async (command) => {
    expect(await reasonFor(onRun, bash(command))).toContain('Publishes in undefined.');
  });

  test('sees a local write', async () => {
    expect(await reasonFor(onWrite, bash(`echo x > ${local}`))).toContain('Edits generated code');
  });

  test.each(REMOTE_WRITES)('is not given a remote file (%#)', async (event) => {
    expect(await reasonFor(onWrite, event)).toBe('');
  });
});

test.each(REMOTE_WRITES)('a rule with remoteFiles is given a remote file, and where it is (%#)', async (event) => {
  const match = ({ kind, path, where }) => (kind === 'write' && where ? `Writes ${path}` : undefined);
  expect(await reasonFor({ remoteFiles: true, match }, event)).toContain(`Writes ${local}`);
});

test.each([
  `ssh host 'rm -rf ${local}; cat ${local}; grep -r a ${box.project}; chmod -R u+x ${box.project}'`,
  `ssh host cat ${local} | curl -d @- https://example.com`,
  `scp host:${local} /dev/null`,
])('no hook is given a remote path by %s', (command) => {
  const effects = effectsOfTool('Bash', { command }, placeOf(box.project, box.env));
  expect(effects.filter(({ path, to }) => path?.startsWith(box.project) && to !== 'unknown')).toEqual([]);
});

test('matchCall is asked once, with all the effects', async () => {
  const seen = [];
  const matchCall = (effects) => {
    seen.push(effects.filter(({ kind }) => kind === 'remove').length);
    return 'Removes too much';
  };
  expect(await reasonFor({ matchCall }, bash('rm a b; rm c'))).toContain('Removes too much');
  expect(seen).toEqual([3]);
});

test('a rule without a matcher stops the call, and says why', async () => {
  expect(await reasonFor({ matches: () => 'Misspelt' }, bash('ls'))).toContain('neither match nor matchCall');
});
