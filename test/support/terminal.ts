import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { CLAUDE, claudeEnv, TOOL_FLAGS } from './claude.ts';
import { ROOT, scratch } from './sandbox.ts';
import { scriptedApi } from './scripted-api.ts';

export const hasTmux = !spawnSync('tmux', ['-V']).error;

/** Claude Code on a terminal of its own, past the questions of a first start. */
export async function openTerminal(box, turns, { program = CLAUDE, args = [] } = {}) {
  const api = await scriptedApi(turns);
  const env = { ...claudeEnv(box, api.url), LANG: 'C.UTF-8' };
  const known = {
    hasCompletedOnboarding: true,
    customApiKeyResponses: { approved: [env.ANTHROPIC_API_KEY], rejected: [] },
    projects: { [box.project]: { hasTrustDialogAccepted: true } },
  };
  box.write(join(box.home, '.claude.json'), JSON.stringify(known));
  const socket = join(scratch(), 'tmux');
  const tmux = (...args) => execFileSync('tmux', ['-S', socket, ...args], { env, encoding: 'utf8' });
  tmux(
    'new-session',
    '-d',
    '-x',
    '200',
    '-y',
    '60',
    '-c',
    box.project,
    program,
    ...TOOL_FLAGS,
    '--plugin-dir',
    ROOT,
    ...args,
  );
  onTestFinished(() => {
    tmux('kill-server');
    api.close();
  });
  const screen = () => tmux('capture-pane', '-p');
  const shows = (text) => expect.poll(screen, { timeout: 45_000, interval: 200 }).toContain(text);
  const type = (keys) => tmux('send-keys', keys);
  async function submit(line) {
    type(line);
    await expect.poll(screen, { timeout: 45_000, interval: 200 }).toMatch(new RegExp(`─\\n❯\\s${line}`));
    type('Enter');
  }
  return { api, screen, shows, type, submit };
}
