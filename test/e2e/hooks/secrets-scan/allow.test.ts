import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../../src/lib/secrets/hit.ts';
import { belay } from '../../../support/cli.ts';
import { after, bash, before, send } from '../../../support/events.ts';
import { githubToken, randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { privateKey } from '../../../support/secrets/keys.ts';

const part = (fields) => Buffer.from(JSON.stringify(fields)).toString('base64url');
const jwt = [part({ alg: 'HS256', typ: 'JWT' }), part({ sub: 'shop', role: 'admin' }), randomRun('alnum', 43)].join(
  '.',
);
const offeredIn = (text) => [...text.matchAll(/\/belay:allow ([\da-f ]+)/g)].map(([, words]) => words);
const allowed = (box) => JSON.parse(box.read('.claude/belay.local.json'))['secrets-scan'].allow;

test('a push names each value once, worst first, and allowing the JWT leaves the key stopped', async () => {
  const box = sandbox();
  box.write('a.test.ts', `${jwt}\n${jwt}\n${jwt}\n`);
  box.write('z.ts', privateKey());
  box.sh('git add a.test.ts z.ts && git commit -qm More');
  const push = () => send(box, bash('git push origin HEAD:topic'));
  const { toAgent, toUser } = await push();
  expect(toAgent).toMatch(
    /: private-key in z.ts:\d of commit \w+, jwt in a.test.ts:1 of commit \w+ \(and 2 other places\)\./,
  );
  expect(toAgent).not.toContain(fingerprintOf(jwt));
  expect(offeredIn(toUser)).toEqual([expect.stringMatching(/^\w{16}$/), fingerprintOf(jwt)]);

  const allow = () => belay(box, ['allow', fingerprintOf(jwt)]);
  expect((await allow()).stdout).toContain('(jwt in a.test.ts)');
  await allow();
  expect(allowed(box)).toEqual([{ fingerprint: fingerprintOf(jwt), kind: 'jwt', file: 'a.test.ts' }]);
  expect((await push()).toAgent).toMatch(/: private-key in z.ts:\d of commit \w+\./);
  expect(box.sh(`grep -rlF ${jwt} ~/.claude .claude || true`)).toBe('');
});

test('a stop offers only the values that it shows, on one line', async () => {
  const tokens = ['a', 'b', 'c', 'd', 'e'].map((seed) => githubToken(seed));
  const box = sandbox();
  const { toUser } = await send(box, before('Write', { file_path: box.path('a.ts'), content: tokens.join('\n') }));
  expect(toUser).toContain('and 2 more');
  expect(offeredIn(toUser.split('\n').at(-1))).toEqual(tokens.slice(0, 3).map(fingerprintOf));
});

test('a hidden value is recorded with its file, beside plain fingerprints, which still count', async () => {
  const [old, found] = [githubToken('old'), githubToken('found')];
  const box = sandbox();
  box.write('.claude/belay.local.json', JSON.stringify({ 'secrets-scan': { allow: [fingerprintOf(old)] } }));
  const read = () => send(box, after('Read', { file_path: box.path('a.ts') }, { content: `${old} ${found}` }));
  expect((await read()).toUser).toContain('/belay:allow --hidden');
  const { stdout } = await belay(box, ['allow', '--hidden']);
  expect(stdout).toContain(`${fingerprintOf(found)} (github-token in a.ts)`);
  await belay(box, ['allow', fingerprintOf(found)]);
  expect(allowed(box)).toEqual([
    fingerprintOf(old),
    { fingerprint: fingerprintOf(found), kind: 'github-token', file: 'a.ts' },
  ]);
  expect((await read()).stdout).toBe('');
});
