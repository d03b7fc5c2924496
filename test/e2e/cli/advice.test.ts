import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SLASH_COMMANDS } from '../../../src/core/slash-commands.ts';
import { BELAY, belay, pinnedPath } from '../../support/cli.ts';
import { bash, before, send } from '../../support/events.ts';
import { githubToken } from '../../support/placeholders.ts';
import { ROOT, sandbox } from '../../support/sandbox.ts';

const NAMES = Object.keys(SLASH_COMMANDS);

test('every subcommand is a slash command, but for those that need a terminal', async () => {
  const { stdout } = await belay(sandbox(), '--help');
  expect(stdout.match(/(?<=^ {2})[a-z]+/gm).sort()).toEqual([...NAMES, 'install', 'uninstall'].sort());
});

test('no message spells out a belay command, which a user of the plugin does not have', () => {
  // Comments, a rule's examples and the reference's `code spans` are no advice. `instead` and `toAgent` are for the agent, whose shell has `belay`.
  const notAdvice =
    /\/\*.*?\*\/|^\s*(\/\/|instead:|toAgent:)[^\n]*|^ {2}examples: \{\n.*?^ {2}\},|`belay [a-z -]+`(?=[ ,.])/gms;
  const advice = RegExp(`\\bbelay (${NAMES.join('|')})\\b.*`, 'g');
  const files = ['src', 'scripts'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
  );
  const texts = files.filter((file) => file.endsWith('.ts')).map((file) => readFileSync(file, 'utf8'));
  expect(texts.flatMap((text) => text.replace(notAdvice, '').match(advice) ?? [])).toEqual([]);
});

test('a slash command advises slash commands', async () => {
  const box = sandbox();
  const { stdout } = await belay(box, 'off --from-skill', { input: `${box.project}\naudit\n` });
  expect(stdout).toContain('To undo: /belay:on audit');
});

test('a terminal is advised `belay` where that is on the PATH, and otherwise the path of the program', async () => {
  const box = sandbox();
  box.write('.claude/belay.json', JSON.stringify({ 'stop-gate': { command: 'true' } }));
  expect((await belay(box, 'config')).stdout).toContain('until you run belay trust.');
  rmSync(join(pinnedPath(box), 'belay'));
  const { stdout } = await belay(box, 'config');
  expect(stdout.replaceAll("'", '')).toContain(`until you run node ${BELAY} trust.`);
});

test('the step that a notice names allows a folder of test keys in both guards, and no other folder', async () => {
  const box = sandbox();
  box.write('test/keys/.env', 'A=1\n');
  const write = (folder) => before('Write', { file_path: box.path(`${folder}/a.txt`), content: githubToken() });
  const calls = [bash('cat test/keys/.env'), write('test/keys'), bash('cat .env'), write('src')];
  const replies = () => Promise.all(calls.map((call) => send(box, call)));
  const offered = (await replies()).map(({ toUser }) => /\/belay:(allow --path .*)/.exec(toUser)?.[1]);
  expect(offered).toEqual(['allow --path test/keys/', 'allow --path test/keys/', undefined, undefined]);
  await belay(box, offered[0]);
  expect((await replies()).map(({ decision }) => decision)).toEqual(['pass', 'pass', 'deny', 'deny']);
  expect((await belay(box, 'allow --path .')).code).toBe(2);
});
