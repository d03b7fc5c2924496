import { basename, join } from 'node:path';
import { CONFIG, codexCommand, configOf, patch, runCodex, shell } from '../../test/support/codex.ts';
import { bash, runCopilot } from '../../test/support/copilot.ts';
import { Samples } from './figures.ts';
import { EVERYDAY_COMMANDS, sourceText } from './inputs.ts';
import { type Box, makeBox, put, SCRATCH } from './project.ts';

interface Agent {
  install(box: Box, plugin: string | undefined): Promise<void>;
  run(box: Box, turns: unknown[], plugins: string[]): Promise<{ results: string[] }>;
  write(path: string, text: string): unknown;
  bash(command: string): unknown;
  read(path: string): unknown;
}

export const AGENTS: Record<string, Agent> = {
  'Copilot CLI': {
    async install(box) {
      box.env.COPILOT_CACHE_HOME = join(SCRATCH, 'copilot-cache');
    },
    run: (box, turns, plugins) => runCopilot(box, turns, { plugins }),
    write: (path, file_text) => ({ name: 'create', input: { path, file_text } }),
    bash,
    read: (path) => ({ name: 'view', input: { path } }),
  },
  Codex: {
    async install(box, plugin) {
      put(configOf(box), CONFIG);
      if (!plugin) return;
      await codexCommand(box, ['plugin', 'marketplace', 'add', plugin]);
      await codexCommand(box, ['plugin', 'add', `${basename(plugin)}@${basename(plugin)}`]);
    },
    run: (box, turns) => runCodex(box, turns),
    write: (path, text) => patch(`*** Add File: ${path}`, `+${text.replaceAll('\n', '\n+')}`),
    bash: (command) => shell(command, { login: false }),
    // Codex has no tool for reading.
    read: (path) => shell(`cat ${path}`, { login: false }),
  },
};

const STOP = /\(Belay: |Safety Net/i;
let serial = 0;

function everyday(agent: Agent, { project }: Box): [kind: string, call: unknown][] {
  return [...EVERYDAY_COMMANDS, ...EVERYDAY_COMMANDS].flatMap((command): [string, unknown][] => [
    ['Write', agent.write(join(project, `src/new${serial++}.ts`), sourceText(2000))],
    ['Bash', agent.bash(command)],
    ['Read', agent.read(put(join(project, `src/old${serial++}.ts`), sourceText(4000)))],
  ]);
}

/** A guard that is not running would be very fast. The remote is a scratch folder, so the push could do no harm. */
async function expectGuarding(agent: Agent, box: Box, name: string, plugins: string[]): Promise<void> {
  if (plugins.length === 0) return;
  const { results } = await agent.run(box, [agent.bash('git push --force origin HEAD:main')], plugins);
  if (!STOP.test(results[0] ?? '')) throw new Error(`${name} guards nothing: ${results[0]}`);
}

/** Times each call from one request to the next, as `CONTENDER KIND`. The contenders take turns, each in its own home. */
export async function timeAgent(agent: Agent, contenders: Record<string, string[]>, rounds: number): Promise<Samples> {
  const samples = new Samples();
  const homes = Object.entries(contenders).map(([name, plugins]) => ({ name, plugins, box: makeBox() }));
  for (const { box, plugins } of homes) await agent.install(box, plugins[0]);
  for (const { name, plugins, box } of homes) await expectGuarding(agent, box, name, plugins);
  for (let round = 0; round < rounds; round++) {
    for (const { name, plugins, box } of homes) {
      const steps = everyday(agent, box);
      const times: number[] = [];
      const turns = [...steps.map(([, call]) => call), 'Done.'].map(
        (turn) => () => times.push(performance.now()) && turn,
      );
      const { results } = await agent.run(box, turns, plugins);
      const stopped = results.find((text) => STOP.test(text));
      if (stopped || results.length !== steps.length)
        throw new Error(`A call did not go through under ${name}: ${stopped}`);
      for (const [index, [kind]] of steps.entries())
        samples.add(`${name} ${kind}`, (times[index + 1] ?? 0) - (times[index] ?? 0));
    }
  }
  return samples;
}
