import type { Finding } from '../../core/finding.ts';
import type { AgentChecks, HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { codexChecks } from '../../hosts/codex/doctor.ts';
import { codex } from '../../hosts/codex/host.ts';
import { copilotChecks } from '../../hosts/copilot/doctor.ts';
import { copilot } from '../../hosts/copilot/host.ts';
import { hasFiredLately } from './activity.ts';
import { versionOf } from './setup.ts';

export interface Agent {
  setup: Setup;
  checks: AgentChecks;
}

const OTHERS = [
  { host: copilot, checksOf: copilotChecks },
  { host: codex, checksOf: codexChecks },
];

/** The agents that Belay is meant to guard, and the rest. Where it is in none, it is meant for Claude Code. */
export function agentsOf(setup: Setup, checks: HostChecks): { guarded: Agent[]; others: Agent[] } {
  const first: Agent = { setup, checks };
  const all = [
    first,
    ...OTHERS.map(({ host, checksOf }) => ({
      setup: { ...setup, host: { ...host, command: setup.host.command } },
      checks: checksOf(setup.place),
    })),
  ];
  // Claude Code can also run a plugin that is not installed.
  const found = all.filter((agent) => agent.checks.hasPlugin || (agent === first && hasFiredLately(setup)));
  const guarded = found.length > 0 ? found : [first];
  return { guarded, others: all.filter((agent) => !guarded.includes(agent)) };
}

/** An agent without Belay is the user's choice, and so only worth a note. */
export async function withoutBelay({ setup, checks }: Agent): Promise<Finding[]> {
  const version = await versionOf(checks.program, setup.place);
  if (!version) return [];
  const fix = (await checks.installation(false))[0]?.fix;
  return [{ level: 'note', text: `${setup.host.name} ${version} is installed without Belay.`, fix }];
}
