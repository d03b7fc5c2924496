import { existsSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { excerptOf } from '../../../../src/lib/process/excerpt.ts';
import { invocationOf } from '../../../../src/lib/process/invocation.ts';
import { run } from '../../../../src/lib/process/run.ts';
import { isRunning, PATIENTLY } from '../../../support/processes.ts';
import { propertyRuns } from '../../../support/property.ts';
import { scratch } from '../../../support/sandbox.ts';

const options = (more) => ({ cwd: scratch(), env: { PATH: process.env.PATH }, timeoutMs: 60_000, ...more });

test.each([
  ['true', 'passed'],
  ['exit 3', 'failed'],
  ['kill -s SEGV $$', 'crashed'],
  ["sh -c 'kill -s KILL $$' && true", 'crashed'],
  ['no-such-program', 'missing'],
])('`%s` has %s', async (line, status) => {
  expect((await run({ line }, options())).status).toBe(status);
});

test('a program or a folder that is not there is missing', async () => {
  expect((await run({ program: 'no-such-program', args: [] }, options())).status).toBe('missing');
  expect((await run({ line: 'true' }, options({ cwd: join(scratch(), 'gone') }))).how).toContain('there is no folder');
});

test('a timeout ends every descendant, in other process groups and deaf to SIGTERM too', async () => {
  const script = 'trap "" TERM; sleep 100 & echo $!; set -m; sleep 100 & echo $!; echo $$; wait';
  const result = await run({ program: 'bash', args: ['-c', script] }, options({ timeoutMs: 2000 }));
  const pids = result.stdout.toString().trim().split('\n');
  expect(result).toMatchObject({ status: 'timed-out', how: 'timed out after 2 s' });
  expect(pids).toHaveLength(3);
  expect(isRunning(process.pid)).toBe(true);
  await expect.poll(() => pids.filter(isRunning), PATIENTLY).toEqual([]);
});

test('a command that exits with 0 when it is ended has still timed out', async () => {
  const line = 'trap "exit 0" TERM; sleep 100 & wait';
  expect((await run({ line }, options({ timeoutMs: 300 }))).status).toBe('timed-out');
});

test('what a command leaves running is ended, and not waited for', async () => {
  const { status, output } = await run({ line: 'sleep 100 & echo $!' }, options());
  expect(status).toBe('passed');
  await expect.poll(() => isRunning(output), PATIENTLY).toBe(false);
});

test('a daemon that holds the pipes open is not waited for', async () => {
  const { status, output } = await run({ program: 'bash', args: ['-c', 'set -m; sleep 200 & echo $!'] }, options());
  process.kill(Number(output));
  expect(status).toBe('passed');
});

test('a flood of output keeps its first and last lines, whole', async () => {
  const { output, isCut } = await run({ line: 'echo first; yes middle | head -n 3000000; echo last' }, options());
  expect(isCut).toBe(true);
  expect(output.length).toBeLessThan(300_000);
  expect([...new Set(output.split('\n'))]).toEqual(['first', 'middle', '…', 'last', '']);
});

test('input that is never read is no error', async () => {
  expect((await run({ line: 'true' }, options({ input: Buffer.alloc(4_000_000) }))).status).toBe('passed');
});

test.each(['{files}', '"{files}"', "'{file}'"])('any file name arrives through %s as it is', async (placeholder) => {
  const where = options();
  const name = fc.string({ unit: fc.constantFrom(...'ab $()`;&|*?"\'\\\n-é'), minLength: 1 });
  const arrives = fc.asyncProperty(fc.array(name), async (names) => {
    const files = ['$(touch made); -rf.ts', ...names];
    const { output } = await run({ line: `printf '%s\\0' ${placeholder}`, files }, where);
    expect(output.split('\0').slice(0, -1)).toEqual(files);
  });
  await fc.assert(arrives, propertyRuns(10));
  expect(existsSync(join(where.cwd, 'made'))).toBe(false);
});

test('on Windows, names reach cmd.exe in variables and never in its command line', () => {
  const name = 'a & %PATH% ^!.ts';
  expect(invocationOf({ line: 'eslint {files}', files: [name] }, 'win32')).toMatchObject({
    args: ['/d', '/v:off', '/s', '/c', '"eslint "%BELAY_ARG_0%""'],
    env: { BELAY_ARG_0: name },
  });
  expect(invocationOf({ program: 'C:\\bin\\prettier.CMD', args: [name] }, 'win32').args.at(-1)).toBe(
    '""%BELAY_ARG_0%" "%BELAY_ARG_1%""',
  );
  expect(() => invocationOf({ program: 'a.cmd', args: ['"'] }, 'win32')).toThrow('quote');
});

test('an excerpt starts at the first failure and ends with the summary', () => {
  const numbered = (text) => Array.from({ length: 200 }, (_, index) => `${text} ${index}`);
  const output = [
    '> shop@1.0.0 test',
    ...numbered('✓ reports an error'),
    '\x1b[31mFAIL\x1b[0m cart.test.ts',
    'expected 3 to be 4',
    '    at run (/shop/node_modules/runner/index.js:1:1)',
    ...numbered('detail'),
    '1 failed, 200 passed',
  ].join('\r\n');
  expect(excerptOf(output, 8, { mask: (text) => text }).split('\n')).toEqual([
    '… 198 lines left out',
    '✓ reports an error 198',
    '✓ reports an error 199',
    'FAIL cart.test.ts',
    'expected 3 to be 4',
    'detail 0',
    'detail 1',
    '… 197 lines left out',
    'detail 199',
    '1 failed, 200 passed',
  ]);
});
