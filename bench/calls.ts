// The time that each contender adds to a tool call in real Claude Code: from the scripted API's reply to the next request.
// Claude Code reports hook events, as it does to an editor or the SDK, which makes each command hook cost more.
import { join } from 'node:path';
import { call, runClaude } from '../test/support/claude.ts';
import { mean, printMachine, printTable, Samples } from './support/figures.ts';
import { EVERYDAY_COMMANDS, shellScript, sourceText } from './support/inputs.ts';
import { AGENTS, timeAgent } from './support/other-agents.ts';
import { type Box, makeBox, put } from './support/project.ts';
import { wirings } from './support/wirings.ts';

/** A call and the kind that it is timed as; a step with no kind only prepares. */
type Step = [kind: string | undefined, call: unknown];

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const contenders = wirings();
let serial = 0;

const bash = (command: string): unknown => call('Bash', { command });
const write = (box: Box, content: string): unknown =>
  call('Write', { file_path: join(box.project, `src/new${serial++}.ts`), content });
const repeat = (times: number, steps: (index: number) => Step[]): Step[] =>
  Array.from({ length: times }, (_, index) => steps(index)).flat();

function everyday(box: Box): Step[] {
  return repeat(15, (index) => [
    ['Write', write(box, sourceText(2000))],
    ['Bash', bash(EVERYDAY_COMMANDS[index % EVERYDAY_COMMANDS.length] ?? '')],
    ['Read', call('Read', { file_path: put(join(box.project, `src/old${serial++}.ts`), sourceText(4000)) })],
  ]);
}

function large(box: Box): Step[] {
  return [
    ...repeat(3, () => [
      [undefined, bash(`echo '// ${serial++}' >> src/app.ts`)],
      ['git commit, 15,000 files', bash('git commit -qam "Change the app"')],
      ['git push, 15,000 files', bash('git push -q')],
      ['200-line script', bash(shellScript(200))],
    ]),
    // Last, since each later request would carry it.
    ['1 MB Write', write(box, sourceText(1_000_000))],
  ];
}

/** The contenders take turns, round by round, so that a change in the machine's load falls on them alike. */
async function measure(
  box: Box,
  script: (box: Box) => Step[],
  rounds: number,
): Promise<(name: string, kind: string) => number> {
  const samples = new Samples();
  for (let round = 0; round < rounds; round++) {
    for (const [name, plugins] of Object.entries(contenders)) {
      const steps: Step[] = [[undefined, bash('true')], ...script(box)];
      const { timings, results } = await runClaude(
        box,
        steps.map(([, made]) => made),
        { plugins },
      );
      const failed = results.find(({ isError }: { isError: boolean }) => isError);
      if (failed || results.length !== steps.length)
        throw new Error(`A call did not go through under ${name}: ${failed?.text}`);
      for (const [index, [kind]] of steps.entries()) {
        samples.add(`${name} ${kind}`, timings[index + 1].arrivedAt - timings[index].repliedAt);
      }
    }
  }
  return (name, kind) => samples.median(`${name} ${kind}`) - samples.median(`nothing ${kind}`);
}

const names = Object.keys(contenders).slice(1);
const parts = process.argv.length > 2 ? process.argv.slice(2) : ['everyday', 'large', 'agents'];
printMachine();

if (parts.includes('everyday')) {
  const added = await measure(makeBox(), everyday, ROUNDS);
  const kinds = ['Write', 'Bash', 'Read'];
  const overall = (name: string): number => mean(kinds.map((kind) => added(name, kind)));
  const ratio = (name: string): string => (overall(name) / overall('cc-safety-net')).toFixed(2);
  const rows = names.map((name) => [name, ...kinds.map((kind) => added(name, kind)), overall(name), ratio(name)]);
  printTable('Milliseconds added to a call', ['Wiring', ...kinds, 'Mean', 'To cc-safety-net'], rows);
}

if (parts.includes('large')) {
  const added = await measure(makeBox(15_000), large, ROUNDS + 4);
  const kinds = ['1 MB Write', '200-line script', 'git commit, 15,000 files', 'git push, 15,000 files'];
  const rows = kinds.map((kind) => [kind, ...names.map((name) => added(name, kind))]);
  printTable('Milliseconds added to a large call', ['Call', ...names], rows);
}

if (parts.includes('agents')) {
  const { nothing = [], 'cc-safety-net': peer = [], Belay: belay = [] } = contenders;
  const kinds = ['Write', 'Bash', 'Read'];
  const rows = [];
  for (const [program, agent] of Object.entries(AGENTS)) {
    const samples = await timeAgent(agent, { nothing, 'cc-safety-net': peer, Belay: belay }, ROUNDS);
    const added = (name: string): number[] =>
      kinds.map((kind) => samples.median(`${name} ${kind}`) - samples.median(`nothing ${kind}`));
    const ratio = (name: string): string => (mean(added(name)) / mean(added('cc-safety-net'))).toFixed(2);
    for (const name of ['cc-safety-net', 'Belay'])
      rows.push([`${program}, ${name}`, ...added(name), mean(added(name)), ratio(name)]);
  }
  printTable(
    'Milliseconds added to a call in the other agents',
    ['Wiring', ...kinds, 'Mean', 'To cc-safety-net'],
    rows,
  );
}
