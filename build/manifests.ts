import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import plugin from '../plugin.json';
import type { Hook } from '../src/core/hook.ts';
import { manifestOf as claudeCodeHooks } from '../src/hosts/claude-code/manifest.ts';
import { manifestOf as codexHooks } from '../src/hosts/codex/manifest.ts';
import { manifestOf as copilotHooks } from '../src/hosts/copilot/manifest.ts';
import { ROOT, writeJson } from './output.ts';

/** The other agents: where each looks for a plugin's manifest first, and the file of hooks that it is to name. */
const AGENTS = [
  // Each would load the skills and run none of their commands. Codex takes an empty list for its default folder.
  { folder: '.codex-plugin', file: 'hooks/codex.json', hooksOf: codexHooks, fields: { skills: './.codex-plugin' } },
  { folder: '.plugin', file: 'hooks/copilot.json', hooksOf: copilotHooks, fields: { skills: [] } },
];

export function writeManifests(hooks: readonly Hook[]): void {
  // Claude Code installs from the manifest at the root, but loads a plugin's name and options from this one.
  copyFileSync(join(ROOT, 'plugin.json'), join(ROOT, '.claude-plugin/plugin.json'));
  writeJson('hooks/hooks.json', claudeCodeHooks(hooks));
  const { userConfig, ...common } = plugin;
  for (const { folder, file, hooksOf, fields } of AGENTS) {
    writeJson(`${folder}/plugin.json`, { ...common, ...fields, hooks: `./${file}` });
    writeJson(file, hooksOf(hooks));
  }
}
