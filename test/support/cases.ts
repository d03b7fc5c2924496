import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, join } from 'node:path';
import { claudeCode } from '../../src/hosts/claude-code/host.ts';
import { codex } from '../../src/hosts/codex/host.ts';
import { before, sendInProcess } from './events.ts';
import { reusingGitAnswers } from './git-answers.ts';
import { fill } from './placeholders.ts';
import { ROOT, sandbox } from './sandbox.ts';

/** The other agents whose events and replies are like Claude Code's. */
const HOSTS = { codex: { ...codex, projectFolder: claudeCode.projectFolder } };

const boxes = new Map();

/** The decisions that each label allows. */
export const ACCEPTED = { deny: ['deny'], ask: ['ask'], stop: ['deny', 'ask'], pass: ['pass'] };

/** Calls with the same setup share a sandbox, which nothing changes afterwards. */
export function sandboxFor({ setup = '', settings }) {
  const key = JSON.stringify([setup, settings]);
  if (!boxes.has(key)) {
    boxes.set(key, sandbox({ setup }));
    if (settings) boxes.get(key).settings(settings);
  }
  return boxes.get(key);
}

/** Judges a call. Its command is only ever data: nothing here runs it. */
export function judgeCase({ command, tool = 'Bash', input = { command }, setup, settings, cwd, agent }) {
  const box = sandboxFor({ setup, settings });
  const event = { ...before(tool, fill(input, { ...box, plugin: ROOT })), cwd, session_id: 'case' };
  // No call ever ends here, and thousands of open ones would slow each next case. Sessions that a setup made stay.
  for (const folder of ['sessions/case', 'undo/v1']) rmSync(join(box.state, folder), { recursive: true, force: true });
  return reusingGitAnswers(() => sendInProcess(box, event, { host: HOSTS[agent] }));
}

/** The files of `test/cases/`, each as its name and its cases. */
export function caseFiles() {
  const folder = join(ROOT, 'test/cases');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.jsonl'))
    .map((file) => {
      const lines = readFileSync(join(folder, file), 'utf8')
        .split('\n')
        .filter((line) => line.trim());
      return { name: basename(file, '.jsonl'), cases: lines.map((line) => JSON.parse(line)) };
    });
}
