import type { Finding } from '../../core/finding.ts';
import type { AgentChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { claudeCodeChecks } from '../../hosts/claude-code/doctor/checks.ts';
import { claudeCodeFolder } from '../../hosts/claude-code/doctor/installation.ts';
import { claudeCode } from '../../hosts/claude-code/host.ts';
import { claudeCodeInstaller } from '../../hosts/claude-code/install.ts';
import { codexChecks, codexFolder } from '../../hosts/codex/doctor.ts';
import { codex } from '../../hosts/codex/host.ts';
import { codexInstaller } from '../../hosts/codex/install.ts';
import { copilotChecks, copilotPluginFolder } from '../../hosts/copilot/doctor.ts';
import { copilot } from '../../hosts/copilot/host.ts';
import { copilotInstaller } from '../../hosts/copilot/install.ts';
import type { Installer } from '../../hosts/installer.ts';
import { hasFiredLately } from './activity.ts';
import { versionOf } from './setup.ts';

export interface Agent {
  setup: Setup;
  checks: AgentChecks;
  installer: Installer;
  /** The folder from which the agent loads Belay, where that is known. */
  loadedFolder(): Promise<string | undefined> | string | undefined;
}

const AGENTS = [
  { host: claudeCode, checksOf: claudeCodeChecks, installerOf: claudeCodeInstaller, folderOf: claudeCodeFolder },
  { host: copilot, checksOf: copilotChecks, installerOf: copilotInstaller, folderOf: copilotPluginFolder },
  { host: codex, checksOf: codexChecks, installerOf: codexInstaller, folderOf: codexFolder },
];

/** Every supported agent, Claude Code first. */
export function allAgents(setup: Setup): Agent[] {
  return AGENTS.map(({ host, checksOf, installerOf, folderOf }) => ({
    setup: { ...setup, host: { ...host, command: setup.host.command } },
    checks: checksOf(setup.place),
    installer: installerOf(setup.place),
    loadedFolder: () => folderOf(setup.place),
  }));
}

export const isPresent = async ({ setup, checks }: Agent): Promise<boolean> =>
  (await versionOf(checks.program, setup.place)) !== undefined;

/** The agents that Belay is meant to guard, and the rest. Where it is in none, it is meant for Claude Code. */
export function agentsOf(setup: Setup): { guarded: Agent[]; others: Agent[] } {
  const all = allAgents(setup);
  // Claude Code can also run a plugin that is not installed.
  const found = all.filter(({ checks }, index) => checks.hasPlugin || (index === 0 && hasFiredLately(setup)));
  const guarded = found.length > 0 ? found : all.slice(0, 1);
  return { guarded, others: all.filter((agent) => !guarded.includes(agent)) };
}

/** An agent without Belay is the user's choice, and so only worth a note. */
export async function withoutBelay({ setup, checks }: Agent): Promise<Finding[]> {
  const version = await versionOf(checks.program, setup.place);
  if (!version) return [];
  const fix = (await checks.installation(false))[0]?.fix;
  return [{ level: 'note', text: `${setup.host.name} ${version} is installed without Belay.`, fix }];
}
