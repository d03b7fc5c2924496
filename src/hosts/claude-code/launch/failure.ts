import type { Fields } from '../../../lib/values.ts';
import type { Reply } from '../../reply.ts';
import { WITHHELD, WITHHELD_FROM_ANY_TOOL, withheld } from '../withheld.ts';

// The replies that are given when Belay cannot run. This file runs on old versions of Node, and in the hooks module, which has none.

export const OLDEST_NODE = 20;
export const CANNOT_RUN = 'Belay cannot run';
export const CRASHED = 'its program crashed';
export const FOLDER_GONE = 'its folder has been moved or deleted';
export const PROMPT_HELD = 'Your prompt was blocked, because it could not be checked for secrets.';
/** Tells the runtime file that a user's hook has rules, for when it cannot be loaded to find out. */
export const GUARD_FLAG = '--guard';
export const GIT_DIR_ARGS = ['rev-parse', '--path-format=absolute', '--git-common-dir'];

type Env = Record<string, string | undefined>;

export const tooOld = (major: number): string => `Node ${major} is too old`;

/** The kill switch of the home folder, the project, its repository, and the main checkout of a worktree. */
export function switchFiles(env: Env, gitDir: string): string[] {
  const home = env.USERPROFILE || env.HOME;
  const roots = [env.CLAUDE_PROJECT_DIR, gitDir.trim().replace(/[^/]*$/, '')].filter(Boolean);
  const folders = [env.CLAUDE_CONFIG_DIR || `${home}/.claude`, ...roots.map((root) => `${root}/.claude`)];
  return folders.map((folder) => `${folder}/hooks/disabled`);
}

/** A byte order mark is no content, whichever encoding it is in. */
export const isEmptySwitch = (text: string): boolean => !/[!-~]/.test(text);

export function noticeOf(cause: string, stopsCalls: boolean, app = 'Claude Code'): string {
  const remedy = cause === CRASHED || cause === FOLDER_GONE ? 'Reinstall Belay' : 'Install that';
  const turnOff = 'switch Belay off with an empty file: mkdir -p .claude/hooks && touch .claude/hooks/disabled';
  return `${problemOf(cause, stopsCalls)} ${remedy} and restart ${app}, or ${turnOff}`;
}

export function problemOf(cause: string, stopsCalls: boolean): string {
  const needs = cause === FOLDER_GONE ? '' : ` It needs Node ${OLDEST_NODE} or later.`;
  return `${CANNOT_RUN} because ${cause}${stopsCalls ? ', so it stops every tool call' : ''}.${needs}`;
}

/** The cause stands beside each marker, since the text that is withheld may be the denial of a call. */
function withheldBecause(problem: string, output: unknown): unknown {
  const explain = (_: string, value: unknown): unknown => (value === WITHHELD ? `${WITHHELD} ${problem}` : value);
  return JSON.parse(JSON.stringify(withheld(output ?? WITHHELD_FROM_ANY_TOOL)), explain);
}

/** What the hooks that cannot run would have done. */
export interface Protections {
  guards: boolean;
  screensOutput: boolean;
}

/** The reply to an event that Belay could not look at. Only the user is told of the switch. */
export function failedReply(event: Fields, cause: string, { guards, screensOutput }: Protections, app?: string): Reply {
  const hookEventName = String(event.hook_event_name);
  const problem = problemOf(cause, guards);
  const systemMessage = noticeOf(cause, guards, app);
  if (guards && /^Pre(ToolUse|SkillShellCommand)$/.test(hookEventName)) {
    const permissionDecisionReason = `${problem} Tell the user.`;
    return {
      systemMessage,
      hookSpecificOutput: { hookEventName, permissionDecision: 'deny', permissionDecisionReason },
    };
  }
  if (screensOutput && hookEventName === 'PostToolUse') {
    const updatedToolOutput = withheldBecause(problem, event.tool_response);
    return { systemMessage, hookSpecificOutput: { hookEventName, updatedToolOutput } };
  }
  if (screensOutput && hookEventName === 'UserPromptSubmit') {
    const reason = `${systemMessage}\n${PROMPT_HELD}`;
    return { decision: 'block', reason, hookSpecificOutput: { hookEventName, suppressOriginalPrompt: true } };
  }
  // With guards, the user is told at the start and at each call, which is enough.
  return guards && cause !== CRASHED && hookEventName !== 'SessionStart' ? {} : { systemMessage };
}
