import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { CLAUDE, call, runClaude } from './claude.ts';
import { belay, pinnedPath } from './cli.ts';
import { CODEX, CONFIG, configOf, OFFLINE, runCodex, shell } from './codex.ts';
import { bash, COPILOT, copilotEnv, runCopilot } from './copilot.ts';

const scripted = (turns, toCall) =>
  turns.map((turn) => (typeof turn === 'function' ? async () => toCall(await turn()) : toCall(turn)));

/** Each agent as it is installed. `run` plays shell commands, or functions that give one, and returns their results. */
export const AGENTS = {
  claude: {
    program: CLAUDE,
    async run(box, commands, options) {
      const turns = scripted(commands, (command) => call('Bash', { command }));
      const { results, output } = await runClaude(box, turns, { plugins: [], ...options });
      return { results: results.map(({ text }) => text), shown: output };
    },
  },
  copilot: {
    program: COPILOT,
    run: (box, commands, options) => runCopilot(box, scripted(commands, bash), { plugins: [], ...options }),
  },
  codex: {
    program: CODEX,
    async run(box, commands, options) {
      const { results, output } = await runCodex(box, scripted(commands, shell), { trusts: false, ...options });
      return { results, shown: output };
    },
  },
};

/** Leaves just these agents on the PATH of `belay`, and returns a function that runs it. */
export function withAgents(box, names, programs = {}) {
  const bin = pinnedPath(box);
  for (const name of Object.keys(AGENTS)) rmSync(join(bin, name), { force: true });
  for (const name of names) {
    const script = `#!/bin/sh\nPATH=$PATH:/usr/bin:/bin exec '${programs[name] ?? AGENTS[name].program}' "$@"\n`;
    box.write(join(bin, name), script, { mode: 0o755 });
  }
  if (names.includes('codex') && !box.exists(configOf(box))) box.write(configOf(box), CONFIG);
  const { PATH, ...env } = { ...copilotEnv(box), ...OFFLINE };
  return (args, options) => belay(box, args, { env, ...options });
}
