import { describe, expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, runClaude } from '../../../support/claude.ts';
import { belay } from '../../../support/cli.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { treeOf } from '../../../support/undo.ts';

const setup = `
  mkdir notes; echo one > notes/a.md; echo two > notes/b.md
  echo '*.sqlite3' >> .gitignore; head -c 6000000 /dev/urandom > dev.sqlite3
  echo draft > draft.txt; echo old > old.txt; echo plan > plan.txt; echo data > data.csv
  printf 'import glob, os\\nfor name in glob.glob("*.c" + "sv"): os.truncate(name, 0)\\n' > tidy.py`;

const shell = (command) => call('Bash', { command });

describe.each([
  ['by worker', CLAUDE],
  ['by script', CLAUDE_WITHOUT_MODULES],
])('%s', (_, program) => {
  test('each kind of call is taken back, one at a time', async () => {
    const box = sandbox({ setup });
    const file_path = box.path('plan.txt');
    const calls = [
      shell('rm notes/*.md'),
      shell('rm dev.sqlite3'),
      shell('git show HEAD:src/app.ts > src/app.ts'),
      shell('mv old.txt draft.txt'),
      shell("sed -i 's/.*//' src/draft.ts"),
      shell('python3 tidy.py'),
      shell('echo gone > ../other/notes.txt; false'),
      call('Write', { file_path, content: 'another plan\n' }),
      call('Edit', { file_path, old_string: 'another', new_string: 'no' }),
    ];
    const trees = [];
    const state = () => treeOf(box.path('..'));
    const turns = calls.map((each) => () => trees.push(state()) && each);
    const { output } = await runClaude(box, [call('Read', { file_path }), ...turns], { program });
    expect(output).toMatch(/this turn removed notes\/a.md, notes\/b.md, dev.sqlite3, and overwrote src\/app.ts/);
    for (const tree of trees.reverse()) {
      expect(state()).not.toEqual(tree);
      expect(await belay(box, 'undo')).toMatchObject({ code: 0 });
      expect(state()).toEqual(tree);
    }
  });

  test('/belay:undo restores, and the agent is told', async () => {
    const box = sandbox({ setup });
    const prompts = ['Tidy up.', '/belay:undo --turn', 'Go on.'];
    const { seen, requests } = await runClaude(box, [shell('rm notes/*.md')], { program, prompts });
    // Two for the first turn and one for the last. Only the skill needs a turn of the model.
    expect(requests).toHaveLength(program === CLAUDE ? 3 : 4);
    expect(box.read('notes/a.md')).toBe('one\n');
    expect(seen).toMatch(/restored +notes\/a.md/);
    expect(seen).toContain('read it again before you edit it');
  });

  test("the agent discards its own work and its subagent's unasked, but not the user's", async () => {
    const box = sandbox({ setup: 'git stash -qu; echo mine > plan.txt' });
    const [file_path, app] = [box.path('src/config.ts'), box.read('src/app.ts')];
    const task = { subagent_type: 'general-purpose', description: 'Try', prompt: 'Try it.', run_in_background: false };
    const calls = [
      call('Read', { file_path }),
      call('Edit', { file_path, old_string: 'export {};', new_string: 'export {};\nconsole.log(1);' }),
      shell('git checkout -- src/config.ts'),
      ...[call('Agent', task), shell('mkdir scratch; seq 3 > scratch/a'), 'Subagent done.'],
      shell('rm -rf scratch'),
      ...['echo try >> src/app.ts && git stash', 'git stash drop'].map(shell),
      ...['echo try >> src/app.ts && git commit -am Try', 'git reset --hard HEAD~1'].map(shell),
      ...['git clean -f', 'git stash drop'].map(shell),
    ];
    const { results, seen } = await runClaude(box, calls, { program });
    const stops = results.flatMap(({ text }) => /bash-guard\/([\w-]+)/.exec(text)?.[1] ?? []);
    expect(stops).toEqual(['git-clean', 'drop-stash']);
    expect(new Set(seen.match(/belay undo --to \w{8}/g)).size).toBe(4);
    expect([box.read('src/config.ts'), box.read('src/app.ts')]).toEqual([app, app]);
    expect((await belay(box, 'undo --list')).stdout).toMatch(/removed +scratch\/a.*dropped +stash.*dropped +commit/s);
  });

  test('the agent discards its own work in a worktree, and then the worktree', async () => {
    const box = sandbox();
    const calls = [
      call('EnterWorktree', { name: 'trial' }),
      ...['echo try >> README.md', 'git checkout README.md'].map(shell),
      ...['echo try >> README.md && git commit -am Try', 'echo idea > idea.md'].map(shell),
      call('ExitWorktree', { action: 'remove', discard_changes: true }),
    ];
    const { results } = await runClaude(box, calls, { program, args: ['--allowedTools', 'ExitWorktree'] });
    expect(results.map(({ text }) => text).join()).not.toContain('bash-guard/');
    expect(box.exists('.claude/worktrees/trial')).toBe(false);
    expect((await belay(box, 'undo')).stdout).toContain('git branch worktree-trial');
    expect(box.read('.claude/worktrees/trial/idea.md')).toBe('idea\n');
  });

  test('the agent undoes its own calls, and its undo is no call to undo', async () => {
    const box = sandbox({ setup });
    const start = treeOf(box.project);
    const commands = ['rm notes/*.md', 'python3 tidy.py', 'belay undo', 'belay undo', 'belay undo --redo'];
    const { results } = await runClaude(box, commands.map(shell), { program });
    expect(results.at(-1).text).toContain('bash-guard/undo-work');
    expect(treeOf(box.project)).toEqual(start);
    expect((await belay(box, 'undo')).stdout).toContain('nothing to undo');
  });
});
