// The time that Belay adds to Claude Code's start and to each prompt.
import { runClaude } from '../test/support/claude.ts';
import { printMachine, printTable, Samples } from './support/figures.ts';
import { makeBox } from './support/project.ts';
import { wirings } from './support/wirings.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 31);
const box = makeBox();
const samples = new Samples();

async function measure(event: string, rounds: number, prompts: string[]): Promise<string[]> {
  const { 'cc-safety-net': _, ...contenders } = wirings(event);
  for (let round = 0; round < rounds; round++) {
    for (const [name, plugins] of Object.entries(contenders)) {
      const { timings, startedAt, promptedAt } = await runClaude(box, [], { plugins, prompts, hookEvents: false });
      if (timings.length !== prompts.length) throw new Error(`A prompt did not go through under ${name}`);
      if (prompts.length === 1) samples.add(`${name} ${event}`, timings[0].arrivedAt - startedAt);
      for (let turn = 1; turn < prompts.length; turn++)
        samples.add(`${name} ${event}`, timings[turn].arrivedAt - promptedAt[turn]);
    }
  }
  return Object.keys(contenders).slice(1);
}

printMachine();
const names = await measure('SessionStart', ROUNDS, ['Hello.']);
await measure('UserPromptSubmit', Math.ceil(ROUNDS / 8), Array(16).fill('Go on with the next step, please.'));
const added = (name: string, event: string): number =>
  samples.median(`${name} ${event}`) - samples.median(`nothing ${event}`);
const rows = names.map((name) => [name, added(name, 'SessionStart'), added(name, 'UserPromptSubmit')]);
printTable('Milliseconds added', ['Wiring', 'Start, up to the first request', 'Each later prompt'], rows);
