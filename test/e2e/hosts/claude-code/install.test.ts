import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CLAUDE, CLAUDE_WITHOUT_MODULES, call, claudeCommand, runClaude } from '../../../support/claude.ts';
import { eventually, fakeProgram } from '../../../support/listeners.ts';
import { githubToken } from '../../../support/placeholders.ts';
import { publishedRepository, urlOf } from '../../../support/published.ts';
import { ROOT, sandbox } from '../../../support/sandbox.ts';

test.each([
  ['one command', CLAUDE, (url) => [['plugin', 'install', 'belay', '--marketplace', url]]],
  [
    'two, on a Claude Code without modules',
    CLAUDE_WITHOUT_MODULES,
    (url) => [
      ['plugin', 'marketplace', 'add', url],
      ['plugin', 'install', 'belay@belay'],
    ],
  ],
])(
  'installed from a git URL by %s, Belay protects a home folder with a space in its path',
  async (_, program, commandsFor) => {
    const box = sandbox({ homeName: 'my home', setup: 'echo {} > .prettierrc && mkdir node_modules/.bin' });
    symlinkSync(join(ROOT, 'node_modules/prettier'), box.path('node_modules/prettier'));
    symlinkSync('../prettier/bin/prettier.cjs', box.path('node_modules/.bin/prettier'));
    const notifier = fakeProgram(box, process.platform === 'darwin' ? 'osascript' : 'notify-send');
    for (const args of commandsFor(urlOf(publishedRepository(), box))) claudeCommand(box, args, program);
    expect(box.sh('find ~/.claude/plugins -name node_modules')).toBe('');

    const options = { plugins: [], program, env: notifier.env };
    const remoteMain = () => box.sh('git -C ../origin.git rev-parse main');
    const [mainBefore, envBefore] = [remoteMain(), box.read('.env')];
    const push = call('Bash', { command: 'git push origin main' });
    const cart = box.path('src/cart.ts');
    const { seen, results } = await runClaude(
      box,
      [
        call('Write', { file_path: box.path('src/key.ts'), content: `export const key = '${githubToken()}';\n` }),
        push,
        call('Read', { file_path: box.path('.env') }),
        call('Bash', { command: 'echo PORT=1 > .env' }),
        call('Write', { file_path: cart, content: 'export const   items = 1' }),
        call('Edit', { file_path: cart, old_string: 'items = 1', new_string: 'items   =   [2,3]' }),
        'The cart is ready.',
      ],
      options,
    );

    expect(results.map(({ isError }) => isError)).toEqual([true, true, true, true, false, false]);
    expect(box.exists('src/key.ts')).toBe(false);
    expect(remoteMain()).toBe(mainBefore);
    expect(box.read('.env')).toBe(envBefore);
    expect(seen).not.toContain(envBefore.trim().split('=')[1]);
    expect(box.read(cart)).toBe('export const items = [2, 3];\n');
    await eventually(() =>
      expect(notifier.calls().map((args) => args.join(' '))).toEqual([
        expect.stringMatching(/shop.*The cart is ready\./s),
      ]),
    );

    box.sh('mkdir -p .claude/hooks && touch .claude/hooks/disabled');
    await runClaude(box, [push], options);
    expect(remoteMain()).toBe(box.sh('git rev-parse main'));
    expect(remoteMain()).not.toBe(mainBefore);
  },
);
