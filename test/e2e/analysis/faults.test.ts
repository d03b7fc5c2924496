import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, before, send } from '../../support/events.ts';
import { ROOT, sandbox } from '../../support/sandbox.ts';

const capped = { nodeArgs: ['--max-old-space-size=512', '--require', join(ROOT, 'test/support/no-deadline.cjs')] };
const decisionOn = async (box, event) => {
  const { decision, toAgent = '' } = await send(box, event, capped);
  return toAgent.includes('could not check') ? toAgent : decision;
};

describe('where a file is expected', () => {
  const box = sandbox({
    setup:
      'mkfifo pipe.sh .env.pipe key.pem && ln -s loop loop && ln -s /dev/zero zero.sh && ln -s .env.new dangling && ln -s . self',
  });

  test.each([
    ['bash pipe.sh; ./pipe.sh; source pipe.sh; cat pipe.sh | sh', 'pass'],
    ['bash zero.sh; xargs echo < /dev/zero', 'pass'],
    ['cat loop; bash loop; echo 1 > loop; ls loop/*', 'pass'],
    ['find . -name "*.log" -delete; ls **/*.md', 'pass'],
    ['cat .env.pipe', 'deny'],
    ['cat key.pem', 'deny'],
    ['echo PORT=1 > dangling', 'ask'],
    ['cat self/self/.env', 'deny'],
    ['rm -rf self/', 'deny'],
  ])('a FIFO, a device or a link in `%s` gives %s', async (command, decision) => {
    expect(await decisionOn(box, bash(command))).toBe(decision);
  });
});

test('a deleted working folder changes no verdict', async () => {
  const box = sandbox();
  const inGone = (command) => decisionOn(box, { ...bash(command), cwd: 'gone' });
  expect(await inGone('ls *; npm test; rm -rf dist')).toBe('pass');
  expect(await inGone('cat ../.env')).toBe('deny');
});

test.each([
  ['Bash', { command: ['ls'] }, 'command is not a string'],
  ['Read', {}, 'has no file_path'],
  ['Write', { file_path: 'a', content: 1 }, 'content is not a string'],
  ['MultiEdit', { file_path: 'a', edits: 'b' }, 'edits is not a list'],
  ['Grep', { pattern: 'a', path: 1 }, 'path is not a string'],
])('a malformed %s call is stopped, and the field named', async (tool, input, cause) => {
  expect(await decisionOn(sandbox(), before(tool, input))).toContain(cause);
});

test('unknown tools and fields pass', async () => {
  const box = sandbox();
  expect(await decisionOn(box, before('constructor', { command: 1 }))).toBe('pass');
  expect(await decisionOn(box, before('Bash', { command: 'ls', colour: 1 }))).toBe('pass');
});

describe('large input', () => {
  const box = sandbox();
  const line = (n) => `export V${n}="dist/${n}"; if [ -d "$V${n}" ]; then cp -r "$V${n}" /tmp/out${n} | tee -a log; fi`;
  const script = (lines) => Array.from({ length: lines }, (_, n) => line(n)).join('\n');

  test('the last line of a 5,000-line script counts', async () => {
    box.write('long.sh', `${script(5000)}\ncat .env`);
    expect(await decisionOn(box, bash('bash long.sh'))).toBe('deny');
  });

  test('a 10 MB file can be written by either tool', async () => {
    const content = 'A line of an ordinary file.\n'.repeat(380_000);
    expect(await decisionOn(box, before('Write', { file_path: 'big.txt', content }))).toBe('pass');
    expect(await decisionOn(box, bash(`cat > big.txt <<END\n${content}END`))).toBe('pass');
  });

  test('a node_modules of 10,000 files can be searched and removed', async () => {
    for (let folder = 0; folder < 500; folder++) {
      mkdirSync(box.path(`node_modules/p${folder}`));
      for (let file = 0; file < 20; file++) writeFileSync(box.path(`node_modules/p${folder}/${file}.js`), '');
    }
    const command = `find . -name '*.js' | xargs grep -n x; for f in node_modules/*/*; do wc -l "$f"; done
      find node_modules -name '*.js' -delete; rm -rf node_modules/*`;
    expect(await decisionOn(box, bash(command))).toBe('pass');
    rmSync(box.path('node_modules'), { recursive: true });
  });

  test.each([
    ['a long command', `echo ${'a'.repeat(17 * 1024 * 1024)}`],
    ['nesting', `${'echo $('.repeat(150)}ls${')'.repeat(150)}`],
    ['wrappers', `${'sudo '.repeat(300)}ls`],
    ['braces', `echo ${'{a,b}'.repeat(30)}`],
    ['a value that doubles', `x=ab; ${'x=$x$x; '.repeat(40)}`],
    ['loops', `${'for n in {1..99}; do '.repeat(4)}x=1${'; done'.repeat(4)}`],
    [
      'scripts that run scripts',
      `${Array.from({ length: 40 }, (_, n) => `echo 'bash ${n + 1}.sh' > ${n}.sh`).join('; ')}; bash 0.sh`,
    ],
  ])('past the limit on %s, the call is stopped and the limit named', async (_, command) => {
    expect(await decisionOn(box, bash(command))).toContain("past Belay's limit of");
  });
});

test.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['a byte order mark', (text) => `\ufeff${text}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
])('files saved with %s give the same verdicts', async (_, saved) => {
  const box = sandbox();
  box.write('.env', saved('PORT=3000\nexport HOST="a\nb"\n'));
  box.write('package.json', saved('{\n"scripts": { "show": "bash show.sh" }\n}\n'));
  box.write('show.sh', saved('if npm test; then\n  cat .env\nfi\n'));
  expect((await send(box, bash('npm run show'))).toAgent).toContain('It sets PORT=3000, HOST (hidden).');
});
