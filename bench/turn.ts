// The time that each contender adds to a whole turn in a real repository, from the agent's launch to its exit.
// Usage: turn.ts CHECKOUT... Each must have its formatter installed, and is copied first. AGENTS selects agents,
// and UNTRACKED adds that many untracked data files.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, runClaude } from '../test/support/claude.ts';
import { patch } from '../test/support/codex.ts';
import { printMachine, printTable, Samples } from './support/figures.ts';
import { AGENTS as OTHER_AGENTS } from './support/other-agents.ts';
import { type Box, makeBox, put } from './support/project.ts';
import { wirings } from './support/wirings.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);
const UNTRACKED = Number(process.env.UNTRACKED ?? 0);
const THINKING_MS = 300;
const CONTENDERS = ['nothing', 'cc-safety-net', 'Belay'];

type Agent = (typeof OTHER_AGENTS)[string] & { edit(path: string, line: string, added: string): unknown };

const AGENTS: Record<string, Agent> = {
  'Claude Code': {
    install: async () => {},
    async run(box, turns, plugins) {
      const { results } = await runClaude(box, turns, { plugins });
      return { results: results.map(({ text }: { text: string }) => text) };
    },
    write: (file_path, content) => call('Write', { file_path, content }),
    bash: (command) => call('Bash', { command }),
    read: (file_path) => call('Read', { file_path }),
    edit: (file_path, line, added) => call('Edit', { file_path, old_string: line, new_string: `${added}\n${line}` }),
  },
  Codex: {
    ...OTHER_AGENTS.Codex,
    edit: (path, line, added) => patch(`*** Update File: ${path}`, '@@', `+${added}`, ` ${line}`),
  },
  'Copilot CLI': {
    ...OTHER_AGENTS['Copilot CLI'],
    edit: (path, line, added) => ({ name: 'edit', input: { path, old_str: line, new_str: `${added}\n${line}` } }),
  },
};

/** A badly spaced line for each language, and the lines before which it can stand. */
const SCRIPT = { code: (name: string) => `export const ${name}=[1,2,  3]`, anchor: /^(?:export )?function \w+\(.*/gm };
const LANGUAGES: Record<string, typeof SCRIPT> = {
  '.ts': SCRIPT,
  '.js': SCRIPT,
  '.py': { code: (name) => `${name}=[1,2,  3]`, anchor: /(?<=\n\n\n)def \w+\(.*/g },
  '.go': { code: (name) => `var ${name}=[]int{1,2,  3}`, anchor: /(?<=\n\n)func \w+\(.*/g },
};

interface Source {
  path: string;
  line: string;
}

const sh = ({ project, env }: Box, script: string): string =>
  execFileSync('sh', ['-ec', script], { cwd: project, env, encoding: 'utf8', maxBuffer: 2 ** 28 });

/** Five source files of 4 to 20 kB in the repository's main language, spread over the tree. */
function sourcesIn(box: Box): Source[] {
  const names = sh(box, 'git ls-files')
    .split('\n')
    .filter((name) => extname(name) in LANGUAGES && !/test|fixture|example|script|vendor|website|\.d\.ts/.test(name));
  const counts = Object.keys(LANGUAGES).map((type) => names.filter((name) => name.endsWith(type)));
  const sources = (counts.sort((a, b) => b.length - a.length)[0] ?? []).flatMap((name) => {
    const path = join(box.project, name);
    const text = readFileSync(path, 'utf8');
    const line = text.match(LANGUAGES[extname(name)]?.anchor ?? '')?.find((each) => text.split(each).length === 2);
    return line && text.length > 4000 && text.length < 20_000 ? { path, line } : [];
  });
  return [1, 3, 5, 7, 9].flatMap((tenth) => sources[Math.floor((sources.length * tenth) / 10)] ?? []);
}

/** Twenty calls: five reads, five edits, a new file, and nine commands, of which four may write anywhere. */
function callsOf(agent: Agent, sources: Source[]): unknown[] {
  const [first, second, third] = sources as [Source, Source, Source];
  const { code } = LANGUAGES[extname(first.path)] ?? SCRIPT;
  const edit = ({ path, line }: Source, name: string): unknown => agent.edit(path, line, code(name));
  const added = join(first.path, '..', `added${extname(first.path)}`);
  const heading = /^package .*\n/m.exec(readFileSync(first.path, 'utf8'))?.[0] ?? '';
  // It stands for a test run: it does nothing, but no hook can know that.
  const program = agent.bash('getconf PAGESIZE');
  return [
    agent.bash('git status --short --untracked-files=no'),
    agent.bash(`grep -c return ${first.path}`),
    ...sources.map(({ path }) => agent.read(path)),
    edit(first, 'one'),
    edit(second, 'two'),
    program,
    agent.bash('ls'),
    edit(third, 'three'),
    agent.write(added, `${heading}${code('four')}\n`),
    program,
    edit(first, 'five'),
    edit(second, 'six'),
    program,
    agent.bash('git diff --stat'),
    agent.bash(`git add ${added} && git commit -qam "Add six values"`),
    agent.bash('git log --oneline -3'),
  ];
}

function boxWith(checkout: string): Box {
  const home = makeBox();
  const box = { ...home, project: join(home.home, 'code', basename(checkout)) };
  execFileSync('cp', ['-RPp', checkout, box.project]);
  for (let index = 0; index < UNTRACKED; index++)
    put(join(box.project, `data/${index % 100}/${index}.json`), `{"sample": ${index}}\n`);
  sh(box, 'git config gc.auto 0; git switch -qc bench; git tag bench-start; sleep 1; git status --short');
  return box;
}

/** Returns how long the turn took, and whether what it committed was formatted. */
async function playTurn(agent: Agent, box: Box, plugins: string[]): Promise<{ ms: number; isFormatted: boolean }> {
  const calls = callsOf(agent, sourcesIn(box));
  const turns = [...calls, 'Done.'].map((turn) => () => sleep(THINKING_MS, turn));
  const startedAt = performance.now();
  const { results } = await agent.run(box, turns, plugins);
  const ms = performance.now() - startedAt;
  const committed = sh(box, 'git diff bench-start HEAD');
  if (results.length !== calls.length || committed.match(/^\+.*1, ?2, +3/gm)?.length !== 6)
    throw new Error(`The turn did not go through:\n${results.map((text) => text.slice(0, 200)).join('\n')}`);
  sh(box, 'git reset -q --hard bench-start; sleep 1; git status --short');
  return { ms, isFormatted: !committed.includes('1,2,  3') };
}

printMachine();
const plugins = wirings();
const rows: (string | number)[][] = [];
for (const checkout of process.argv.slice(2)) {
  const box = boxWith(resolve(checkout));
  for (const name of process.env.AGENTS?.split(',') ?? Object.keys(AGENTS)) {
    const [agent, samples] = [AGENTS[name], new Samples()];
    // Each contender has a home folder of its own, and they take turns in one copy of the repository.
    const homes = CONTENDERS.map((contender) => ({ contender, home: { ...makeBox(), project: box.project } }));
    for (const { contender, home } of homes) await agent.install(home, plugins[contender]?.[0]);
    let isFormatted = true;
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { contender, home } of homes) {
        const turn = await playTurn(agent, home, plugins[contender] ?? []);
        samples.add(round === 0 ? `first ${contender}` : contender, turn.ms);
        if (contender === 'Belay') isFormatted &&= turn.isFormatted;
      }
    }
    const added = (key: string): number => samples.median(key) - samples.median('nothing');
    const [peer, belay] = [added('cc-safety-net'), added('Belay')];
    const first = samples.median('first Belay') - samples.median('first nothing');
    rows.push([basename(checkout), name, peer, belay, (belay / peer).toFixed(2), first, isFormatted ? 'yes' : 'no']);
  }
}
const head = ['Repository', 'Agent', 'cc-safety-net', 'Belay', 'Ratio', "Belay's first turn", 'Formatted'];
printTable('Milliseconds added to a turn of 20 calls', head, rows);
