import type { Fields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import { CRASHED, failedReply, GIT_DIR_ARGS, isEmptySwitch, switchFiles } from '../launch/failure.ts';
import type { Engine } from './engine.ts';

const PROBE_TIMEOUT_MS = 5000;

async function isSwitchedOff($: Engine, env: Record<string, string>): Promise<boolean> {
  const argv = ['git', '-C', env.CLAUDE_PROJECT_DIR ?? '.', ...GIT_DIR_ARGS];
  const git = await $.process.run(argv, { env, stdin: '', timeoutMs: PROBE_TIMEOUT_MS }).catch(() => undefined);
  for (const file of switchFiles(env, git?.stdout ?? '')) {
    if (await $.fs.read(file).then(isEmptySwitch, () => false)) return true;
  }
  return false;
}

/** A Node that is too old is not among these: the script says that itself. */
async function causeOf($: Engine, env: Record<string, string>): Promise<string> {
  const init = { env, stdin: '', timeoutMs: PROBE_TIMEOUT_MS };
  const node = await $.process.run(['node', '--version'], init).catch(() => undefined);
  if (!node) return 'node is not on the PATH';
  return node.exitCode === 0 ? CRASHED : `node exits with code ${node.exitCode}`;
}

/** The reply to an event that neither the worker nor the script has answered. */
export async function replyWithoutScript($: Engine, event: Fields): Promise<Reply> {
  const env = await $.process.hookEnv();
  if (await isSwitchedOff($, env)) return {};
  return failedReply(event, await causeOf($, env), { guards: true, screensOutput: true });
}
