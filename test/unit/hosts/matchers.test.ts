import { expect, test } from 'vitest';
import { hooks } from '#generated/hooks';
import { manifestOf as claudeCode } from '../../../src/hosts/claude-code/manifest.ts';
import { manifestOf as codex } from '../../../src/hosts/codex/manifest.ts';
import { manifestOf as copilot } from '../../../src/hosts/copilot/manifest.ts';

const NAMES =
  'Bash Read Write Writer Writ TodoWrite Edit NotebookEdit create create-issue apply apply_patch apply_patches mcp__fs__Write';

test.each([
  ['Claude Code', claudeCode, ['Write', 'Edit']],
  ['Copilot', copilot, ['Write', 'create']],
  ['Codex', codex, ['Write', 'Edit', 'apply_patch']],
])("in %s, every tool's result is screened but that of an edit", (_, manifestOf, skipped) => {
  const matcher = new RegExp(manifestOf(hooks).hooks.PostToolUse[0].matcher);
  expect(NAMES.split(' ').filter((name) => !matcher.test(name))).toEqual(skipped);
});
