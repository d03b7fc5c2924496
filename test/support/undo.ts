import { createHash } from 'node:crypto';
import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { bash, prompt, sendInProcess, stop } from './events.ts';

/** A session whose calls really run, between the hook's events. Its commands must be harmless. */
export function session(box, id = 'session-1', only = ['undo', 'summary']) {
  const send = async (event) => {
    // File times are coarse, and tell the agent's changes from the user's.
    await pause(12);
    return sendInProcess(box, { ...event, session_id: id }, { only });
  };
  const call = async (command, mayRun, meanwhile = '') => {
    const event = bash(command);
    const answer = await send(event);
    if (!mayRun(answer)) return answer;
    box.sh(`${meanwhile}\n${command}`);
    await send({ ...event, hook_event_name: 'PostToolUse', tool_response: {} });
    await pause(12);
    return answer;
  };
  return {
    prompt: (words = 'Go.') => send(prompt(words)),
    stop: (more) => send(stop(more)),
    /** Starts a call in the background. Its command has done nothing yet. */
    async start(command) {
      const event = bash(command);
      await send(event);
      await send({ ...event, hook_event_name: 'PostToolUse', tool_response: { backgroundTaskId: 'b1' } });
    },
    /** Runs a call, if it passes, after it has returned. */
    async attemptInBackground(command) {
      const event = bash(command);
      if ((await send(event)).decision !== 'pass') return;
      await send({ ...event, hook_event_name: 'PostToolUse', tool_response: { backgroundTaskId: 'b1' } });
      await this.meanwhile(command);
    },
    /** Runs a call whatever the guards say, as if the user agreed. */
    run: (command) => call(command, () => true),
    /** Runs it only if it passes. `meanwhile` is what the user does while it runs. */
    attempt: (command, meanwhile) => call(command, ({ decision }) => decision === 'pass', meanwhile),
    /** The user's own command, outside any call. */
    meanwhile: (command) => pause(12).then(() => box.sh(command)),
    async turn(...commands) {
      await this.prompt();
      for (const command of commands) await this.run(command);
      return this.stop();
    },
  };
}

/** A command in a form that Belay cannot read, so that only a snapshot covers it. */
export const hidden = (command) =>
  `awk 'BEGIN { exit system(sprintf("${'%c'.repeat(Buffer.byteLength(command))}", ${[...Buffer.from(command)]})) }'`;

/** HEAD, the branches, the index, the stash and any operation in progress, as git itself tells them. */
export const gitStateOf = (box, cwd = box.project, flags = '') =>
  box.sh(
    `export GIT_OPTIONAL_LOCKS=0; git status ${flags}; git rev-parse -q --verify HEAD || true; git for-each-ref refs/heads refs/bisect
    git ls-files --stage; git stash list --format='%H %gs'`,
    cwd,
  );

export const guardedSession = (box, id) => session(box, id, ['bash-guard', 'undo']);

/** Every file and link below a folder, but for git's own, with its mode and content. */
export function treeOf(folder, prefix = '') {
  const entries = readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = lstatSync(path);
    if (name === '.git') return [];
    if (stats.isDirectory()) return Object.entries(treeOf(path, `${prefix}${name}/`));
    if (stats.isSymbolicLink()) return [[prefix + name, `link ${readlinkSync(path)}`]];
    return [
      [prefix + name, `${stats.mode.toString(8)} ${createHash('sha1').update(readFileSync(path)).digest('hex')}`],
    ];
  });
  return Object.fromEntries(entries);
}
