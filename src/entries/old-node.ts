import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { WORKER_FLAG } from '../hosts/claude-code/frames.ts';
import {
  failedReply,
  GIT_DIR_ARGS,
  GUARD_FLAG,
  isEmptySwitch,
  type Protections,
  problemOf,
  switchFiles,
  tooOld,
} from '../hosts/claude-code/launch/failure.ts';
import { linesOf } from '../hosts/copilot/reply.ts';
import { isCopilotEvent, isCursorEvent, isVsCodeEvent } from '../hosts/shapes.ts';
import { type Fields, orUndefined } from '../lib/values.ts';

// The head of every program, which runs in place of the rest on a Node that is too old.

/** JSON, set by the build. The command has none. */
declare const PROTECTIONS: string;

const turnsAllOff = (file: string): boolean | undefined => orUndefined(() => isEmptySwitch(readFileSync(file, 'utf8')));

const cause = tooOld(Number.parseInt(process.versions.node, 10));
const protections: Protections | null = JSON.parse(PROTECTIONS);
if (!protections || process.argv[2] === WORKER_FLAG) {
  const fix = 'Install that, or switch Belay off with an empty file, .claude/hooks/disabled.';
  writeFileSync(2, `${problemOf(cause, false)} ${fix}\n`);
  process.exit(1);
}

// The plugin's hook line looks for a newer Node, and needs the event unread.
const plugin = process.env.CLAUDE_PLUGIN_ROOT;
if (process.argv[2] && plugin && resolve(plugin, 'dist/belay.cjs') === process.argv[1]) process.exit(1);

const input = orUndefined(() => JSON.parse(readFileSync(0, 'utf8')));
const [wiredTo, agent] = (process.argv[2] ?? 'PreToolUse').split(':').reverse();
const event: Fields = { hook_event_name: wiredTo, ...input };
if (isCursorEvent(event) || isVsCodeEvent(event, process.env)) process.exit(0);
// The other agents' manifests start Belay through a script, which answers in their own form.
if (agent) process.exit(1);
const gitDir = spawnSync('git', GIT_DIR_ARGS, { cwd: process.env.CLAUDE_PROJECT_DIR, encoding: 'utf8' }).stdout ?? '';
if (!switchFiles(process.env, gitDir).some(turnsAllOff)) {
  const guards = protections.guards || process.argv.includes(GUARD_FLAG);
  const held = { ...protections, guards };
  // For Copilot's sake, the output is taken for one text.
  const lines = isCopilotEvent(event)
    ? (linesOf(failedReply({ ...event, tool_response: 'text' }, cause, held, 'Copilot CLI')) ?? [])
    : [failedReply(event, cause, held)];
  writeFileSync(1, lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}
process.exit(0);
