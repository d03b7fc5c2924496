import { type Finding, problem, warning } from '../../../core/finding.ts';
import { regExpOf } from '../../../lib/patterns.ts';

/** `HOOK_EVENTS` of Claude Code 2.1.358. */
const EVENTS =
  `PreToolUse PostToolUse PostToolUseFailure PostToolBatch Notification UserPromptSubmit UserPromptExpansion
  SessionStart SessionEnd Stop StopFailure Interrupt SubagentStart SubagentStop PreCompact PostCompact PreModelSwitch
  PostModelSwitch PermissionRequest PermissionDenied Setup TeammateIdle TaskCreated TaskCompleted Elicitation
  ElicitationResult ConfigChange WorktreeCreate WorktreeRemove InstructionsLoaded CwdChanged FileChanged DirectoryAdded
  MessageDisplay PreSkillShellCommand`.split(/\s+/);

/** The events whose matcher is compared with a tool's name. */
const TOOL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PermissionRequest', 'PermissionDenied'];

const TOOLS =
  `Agent AskUserQuestion Bash Edit ExitPlanMode Glob Grep Monitor MultiEdit NotebookEdit PowerShell Read Skill
  Task TodoWrite WebFetch WebSearch Write`.split(/\s+/);

const letters = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, '');

export function eventFindings(event: string): Finding[] {
  if (EVENTS.includes(event)) return [];
  const meant = EVENTS.find((known) => letters(known) === letters(event));
  if (meant) return [problem('there is no such event.', `Write ${meant}.`)];
  const usual = 'The usual ones are PreToolUse, PostToolUse, UserPromptSubmit, Stop, SessionStart and Notification.';
  return [problem('Claude Code 2.1.358 has no such event.', usual)];
}

function nameFindings(name: string): Finding[] {
  const bare = name.replace(/^[(^]+|[)$]+$/g, '');
  const meant = TOOLS.find((tool) => tool.toLowerCase() === bare.toLowerCase());
  if (meant && meant !== bare)
    return [problem(`the matcher "${name}" matches no tool, because matchers are case-sensitive.`, `Write ${meant}.`)];
  if (/^mcp__(?!.*__)[\w-]+$/.test(name))
    return [warning(`the matcher "${name}" names a server, which matches none of its tools.`, `Write ${name}__.*`)];
  return [];
}

export function matcherFindings(matcher: unknown, event: string): Finding[] {
  if (matcher === undefined || matcher === '*') return [];
  if (typeof matcher !== 'string') return [problem('a matcher is not a string.', 'Write one such as "Edit|Write".')];
  if (!TOOL_EVENTS.includes(event)) return [];
  const [rule, tool = ''] = /\b(\w+)\([^)]*\)/.exec(matcher) ?? [];
  if (TOOLS.includes(tool) && !matcher.includes(')?')) {
    const fix = `Match "${tool}", and put "if": "${rule}" on the handler.`;
    return [problem(`the matcher "${matcher}" is a permission rule, but only the tool's name is compared.`, fix)];
  }
  const byName = 'Match tools by name, such as "Edit|Write".';
  if (!regExpOf(matcher)) return [problem(`the matcher "${matcher}" is not a valid regular expression.`, byName)];
  return matcher.split(/[|,]/).flatMap((name) => nameFindings(name.trim()));
}
