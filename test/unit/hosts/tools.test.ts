import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TOOLS } from '../../../src/hosts/claude-code/tools.ts';
import { ROOT } from '../../support/sandbox.ts';

/** The tools that no guard needs to judge, by the reason. */
const HARMLESS = {
  'gives only names and states':
    'Glob ListMcpResources RefreshMcpTools ReadMcpResourceDir CronList ReadNotifications TaskGet TaskList',
  "changes only the session's own plans": 'TodoWrite TaskCreate TaskUpdate TaskStop CronDelete EnterPlanMode',
  'puts something before the user':
    'AskUserQuestion ExitPlanMode ReportFindings ProposeSkills ProposeGoal ShowOnboardingRolePicker OfferChromeSetup',
  'starts agents, whose own calls are judged': 'Workflow',
  'adds a worktree, and replaces nothing': 'EnterWorktree',
};
const harmless = Object.values(HARMLESS).flatMap((tools) => tools.split(' '));

const types = readFileSync(join(ROOT, 'node_modules/@anthropic-ai/claude-code/sdk-tools.d.ts'), 'utf8');
// `FileReadInput` is the type of Read, and `McpInput` stands for every MCP tool.
const pinned = [...types.matchAll(/^export (?:interface|type) (?:File)?(\w+)Input\b/gm)]
  .map(([, tool]) => tool)
  .filter((tool) => tool !== 'Mcp');

test('each tool of the pinned Claude Code is either handled or listed as harmless', () => {
  expect(pinned).toContain('Bash');
  expect(pinned.filter((tool) => Object.hasOwn(TOOLS, tool) === harmless.includes(tool))).toEqual([]);
});

test('each tool that is listed as harmless still exists', () => {
  expect(harmless.filter((tool) => !pinned.includes(tool))).toEqual([]);
});
