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
