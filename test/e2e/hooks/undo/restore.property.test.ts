import { rmSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { belay } from '../../../support/cli.ts';
import { propertyRuns } from '../../../support/property.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';
import { gitStateOf, session, treeOf } from '../../../support/undo.ts';

// Few names, so that files, folders and links take each other's places.
const path = fc.constantFrom('a', 'b', 'a/x', 'a/y z', 'b/x', 'b/é/deep', 'data.db').map((name) => `t/${name}`);
const content = fc.constantFrom('', 'one\\n', 'one\\r\\ntwo\\r\\n', '\\0\\377\\376', 'no end');
const file = fc.record({ path, content, state: fc.constantFrom('clean', 'changed', 'untracked') });

const write = (to, text) => `mkdir -p "$(dirname '${to}')" && printf '${text}' > '${to}'`;
const command = fc.oneof(
  fc.tuple(path, content).map(([to, text]) => write(to, `${text}new`)),
  path.map((to) => `rm -rf '${to}'`),
  path.map((to) => `chmod 700 '${to}'`),
  path.map((to) => `sed -i s/o/0/ '${to}'`),
  fc.tuple(path, path).map(([from, to]) => `mv -f '${from}' '${to}'`),
  fc.tuple(path, content).map(([to, text]) => `rm -rf '${to}' && ${write(to, text)}`),
  path.map((to) => `rm -rf '${to}' && ln -s ../docs '${to}'`),
  path.map((to) => `rm -rf '${to}' && ${write(`${to}/x`, 'inner')}`),
  fc.constantFrom('git checkout -q -- t', 'git clean -qfdx t', 'rm -rf t/*', 'git add -A && git commit -qm next'),
);
/** A hidden command runs where Belay cannot read it, so that only a snapshot covers it. */
const step = fc.record({ command, isHidden: fc.boolean(), endsTurn: fc.boolean() });
const fault = fc.record({
  kind: fc.constantFrom('kill', 'full'),
  at: fc.integer({ min: 1, max: 9 }),
  reverses: fc.boolean(),
});

function project(files) {
  const put = (state, suffix) =>
    files
      .filter((each) => state.includes(each.state))
      .map((each) => `(${write(each.path, each.content + suffix)}) || true`);
  const commit = "echo '*.db' >> .gitignore; git add -A; git commit -qm files";
  return sandbox({
    setup: ['mkdir t', ...put('clean changed', ''), commit, ...put('changed untracked', 'mine')].join('\n'),
  });
}

const stateOf = (box) => ({ files: treeOf(box.project), git: gitStateOf(box) });

/** Returns the state before each step that changed it. */
async function play(box, steps) {
  const agent = session(box);
  const points = [];
  await agent.prompt();
  for (const [index, { command, isHidden, endsTurn }] of steps.entries()) {
    const before = stateOf(box);
    // A script's commit is not taken back.
    const script = isHidden && !command.includes('commit') && box.write(join(box.home, `step-${index}`), command);
    await agent.run(`: ${index}; (${script ? `awk 'BEGIN { system("sh " ARGV[1]) }' ${script}` : command}) || true`);
    if (JSON.stringify(before) !== JSON.stringify(stateOf(box))) points.push({ index, before });
    if (endsTurn) await agent.stop().then(agent.prompt);
  }
  return points;
}

const listed = async (box) => (await belay(box, 'undo --list --json')).entries();

/** Runs a restore into a fault, and then finishes it or, first, reverses it. */
async function restoreThrough(box, args, opposite, { kind, at, reverses }) {
  const start = stateOf(box);
  const env = { FS_FAULT: `${kind}:${at}`, NODE_OPTIONS: `--require "${join(ROOT, 'test/support/fs-fault.cjs')}"` };
  const first = await belay(box, args, { env });
  if (first.code === 0) return;
  // Saves the ten seconds that a killed process's lock takes to lapse.
  rmSync(join(box.state, 'locks'), { recursive: true, force: true });
  if (!(await listed(box)).some(({ state }) => state === 'interrupted')) expect(stateOf(box)).toEqual(start);
  else if (reverses) {
    expect(await belay(box, opposite)).toMatchObject({ code: 0 });
    expect(stateOf(box)).toEqual(start);
  }
  expect(await belay(box, args)).toMatchObject({ code: 0 });
}

test('undo to any point gives that point, and redo the later one, through kills and a full disk', async () => {
  const property = fc.asyncProperty(
    fc.array(file, { minLength: 3, maxLength: 8 }),
    fc.array(step, { minLength: 3, maxLength: 7 }),
    fc.array(fc.tuple(fc.nat(), fault, fault), { minLength: 1, maxLength: 2 }),
    async (files, steps, jumps) => {
      const box = project(files);
      const points = await play(box, steps);
      const calls = await listed(box);
      expect(calls.map(({ subject }) => Number(subject.split(/[ ;]/)[1]))).toEqual(points.map(({ index }) => index));

      const later = [];
      let reached = points.length;
      for (const [pick, undoFault, redoFault] of jumps) {
        if (reached === 0) break;
        reached = pick % reached;
        later.unshift({ state: stateOf(box), redoFault });
        await restoreThrough(box, ['undo', '--to', calls[reached].id], 'undo --redo', undoFault);
        expect(stateOf(box)).toEqual(points[reached].before);
      }
      for (const { state, redoFault } of later) {
        await restoreThrough(box, 'undo --redo', 'undo', redoFault);
        expect(stateOf(box)).toEqual(state);
      }
    },
  );
  await fc.assert(property, { ...propertyRuns(8), endOnFailure: true });
}, 0);
