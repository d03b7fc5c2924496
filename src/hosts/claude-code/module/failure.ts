import type { Fields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import { CRASHED, FOLDER_GONE, failedReply, GIT_DIR_ARGS, isEmptySwitch, switchFiles } from '../launch/failure.ts';
import type { Engine, Result } from './engine.ts';
import { CannotRun, isFolderGone } from './node.ts';

const PROBE_TIMEOUT_MS = 5000;
/** How Claude Code reports that Belay's own command hook has failed. */
const OWN_HOOK_FAILED = /\/hooks\/launch\.sh.*\]: failed; blocking because onFailure/;

async function isSwitchedOff($: Engine): Promise<boolean> {
  const env = await $.process.hookEnv();
  const argv = ['git', '-C', env.CLAUDE_PROJECT_DIR ?? '.', ...GIT_DIR_ARGS];
  const git = await $.process.run(argv, { env, stdin: '', timeoutMs: PROBE_TIMEOUT_MS }).catch(() => undefined);
  for (const file of switchFiles(env, git?.stdout ?? '')) {
    if (await $.fs.read(file).then(isEmptySwitch, () => false)) return true;
  }
  return false;
}

/** The reply to an event that neither the worker nor the script has answered. */
export async function replyWithoutScript($: Engine, event: Fields, error: unknown): Promise<Reply> {
  if (await isSwitchedOff($)) return {};
  const cause = error instanceof CannotRun ? error.message : CRASHED;
  return failedReply(event, cause, { guards: true, screensOutput: true });
}

/**
 * Claude Code starts no command hook of a plugin whose folder is gone, and blocks the call without a look at the kill
 * switch. This gives the reply that the hook would have given, if that is what has happened.
 */
export async function replyForMissingFolder($: Engine, { deny }: Result): Promise<Reply | undefined> {
  if (!OWN_HOOK_FAILED.test(String(deny)) || !(await isFolderGone($))) return undefined;
  return replyWithoutScript($, { hook_event_name: 'PreToolUse' }, new CannotRun(FOLDER_GONE));
}
