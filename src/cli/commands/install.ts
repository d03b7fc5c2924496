import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { version } from '../../../package.json';
import { type Finding, problem, warning } from '../../core/finding.ts';
import { AWAITS_TRUST } from '../../hosts/codex/doctor.ts';
import { rememberNode } from '../../hosts/last-node.ts';
import { nodeCommand } from '../../hosts/terminal-command.ts';
import { currentCopy } from '../../lib/install-folder.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { type Agent, allAgents, isPresent } from '../doctor/agents.ts';
import { samples } from '../doctor/samples.ts';
import { setupHere } from '../here.ts';
import { makeCopy, switchTo } from '../install/copies.ts';
import { faultIn, isAgreed, type Part, partFor } from '../install/plan.ts';
import { printFindings } from '../output/findings.ts';
import { EXIT, print } from '../output/print.ts';
import { whatIsOff } from '../what-is-off.ts';

const isProblem = ({ level }: Finding): boolean => level === 'problem';

function noAgent(agents: Agent[]): Error {
  const ways = agents.map(({ setup, installer }) => `  ${setup.host.name}: ${installer.getAgent}`);
  return new Error(['No supported agent is on the PATH. Install one, and then run this again.', ...ways].join('\n'));
}

/** A copy is put to use only once its guards have stopped their samples, so a damaged one replaces nothing. */
async function installCopy(agents: Agent[], place: Place): Promise<void> {
  const copy = makeCopy(place);
  const trials = await Promise.all(agents.map(({ setup, checks }) => samples(setup, checks, copy)));
  const fault = trials.flat().find(isProblem);
  if (fault) {
    rmSync(copy, { recursive: true, force: true });
    throw new Error(`This copy of Belay does not work, so nothing was changed. Get it again. ${fault.text}`);
  }
  switchTo(copy, place);
  rememberNode(place, place.project);
}

/** Wires one agent, and then asks what `doctor` would ask of it. */
async function resultOf(part: Part, { setup }: Agent): Promise<Finding[]> {
  const fault = await faultIn(part);
  if (fault) return [problem(fault, 'Correct that, and run this command again.')];
  const installed = allAgents(setup).find((agent) => agent.setup.host.id === setup.host.id);
  return (await installed?.checks.installation(false)) ?? [];
}

async function installBelay({ yes }: { yes?: true }): Promise<void> {
  const setup = setupHere();
  const { place } = setup;
  const all = allAgents(setup);
  const presence = await Promise.all(all.map(isPresent));
  const agents = all.filter((_, index) => presence[index]);
  if (agents.length === 0) throw noAgent(all);

  const [folder, time] = [currentCopy(place), new Date()];
  const plans: { agent: Agent; part: Part }[] = [];
  for (const agent of agents)
    plans.push({ agent, part: partFor(agent, await agent.installer.planInstall(agent.checks.program, folder), time) });
  const copying = { text: `Copy it to ${shownPath(folder, place)}.`, run: () => installCopy(agents, place) };
  if (!(await isAgreed([{ title: `Belay ${version}`, steps: [copying] }, ...plans.map(({ part }) => part)], yes)))
    return;

  await copying.run();
  const results: Finding[] = [];
  for (const { agent, part } of plans) {
    const findings = await resultOf(part, agent);
    printFindings(part.title, findings);
    results.push(...findings);
  }
  const off = whatIsOff(setup).map(({ summary, remedy }) => warning(summary, remedy));
  if (off.length > 0) printFindings('Settings', off);

  // Only the user can give Codex's trust, so its absence is the next step and no failure.
  const problems = results.filter(isProblem);
  const hasFailed = problems.some(({ fix }) => fix !== AWAITS_TRUST);
  if (hasFailed) process.exitCode = EXIT.found;
  print();
  if (hasFailed) print('Belay does not guard an agent that is marked ✗ until you fix that.');
  else if (problems.length > 0) print('One step is left: Codex is unguarded until you start it and trust the hooks.');
  print('Restart any agent that is running. You may now move or delete the folder that you installed from.');
  print(`To check Belay later: ${nodeCommand(join(folder, 'bin', 'belay'), 'doctor')}`);
}

export function install(program: Command): void {
  program
    .command('install')
    .description('Install or update Belay in each agent that is on the PATH')
    .option('-y, --yes', 'do not ask first')
    .action(installBelay);
}
