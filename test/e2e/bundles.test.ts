import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { bash, send, start } from '../support/events.ts';
import { publishedRepository } from '../support/published.ts';
import { ROOT, sandbox } from '../support/sandbox.ts';

function bundlesIn(root) {
  const files = readdirSync(join(root, 'dist')).filter((file) => /\.c?js$/.test(file));
  return Object.fromEntries(files.map((file) => [file, readFileSync(join(root, 'dist', file), 'utf8')]));
}

const bundles = bundlesIn(ROOT);

test.each(['context', 'notify', 'budget'])('%s holds no analyser', (name) => {
  expect(bundles['bash-guard.cjs']).toContain('// src/analysis/');
  expect(bundles[`${name}.cjs`].match(/^\/\/ src\/analysis\/.*/gm)).toBeNull();
});

test.each(Object.keys(bundles))('%s has a true table of contents, then Belay, then packages and licences', (file) => {
  const lines = bundles[file].split('\n');
  const rows = [...bundles[file].matchAll(/^\/\/ +(\d+) +\d+ {2}(the package |(?=src\/|scripts\/))(.+)/gm)];
  expect(rows.length).toBeGreaterThan(0);
  for (const [, line, isPackage, name] of rows) {
    expect(lines[line - 1]).toContain(isPackage ? `node_modules/${name}/` : `// ${name}`);
    if (isPackage) expect(bundles[file].split('/*! Bundled packages')[1]).toContain(`\n${name} `);
  }
  const lastOwn = lines.findLastIndex((line) => /^\/\/ (src|scripts)\//.test(line));
  expect(lines.slice(0, lastOwn).filter((line) => /^\/\/ \S*node_modules\//.test(line))).toEqual([]);
});

test('a new rule and a new setting rewrite only the bundles that hold their hook', () => {
  const fork = publishedRepository();
  symlinkSync(join(ROOT, 'node_modules'), join(fork, 'node_modules'));
  const built = () => {
    execFileSync(join(ROOT, 'node_modules/.bin/tsx'), ['build/main.ts'], { cwd: fork });
    return bundlesIn(fork);
  };
  const before = built();
  const script = join(fork, 'scripts/push-guard.ts');
  writeFileSync(
    script,
    `${readFileSync(script, 'utf8').replace('export default', 'const hook =')}
    export default {
      ...hook,
      rules: [...hook.rules, { ...hook.rules[0], id: 'new-rule' }],
      settings: { ...hook.settings, fresh: { description: 'New.', type: 'boolean' } },
    };`,
  );
  const after = built();
  const changed = Object.keys(after).filter((file) => after[file] !== before[file]);
  expect(changed).toEqual(['all-hooks.cjs', 'cli.cjs', 'push-guard.cjs']);
});

describe('a script that holds one hook', () => {
  const script = 'push-guard';

  test("has no complaint about other hooks' rules and settings, and obeys its own", async () => {
    const box = sandbox();
    box.settings({
      'bash-guard': { rules: { 'discard-changes': 'warn' } },
      'secrets-scan': { allowPaths: ['keys/**'], rules: {} },
      'stop-gate': { command: 'true' },
      format: false,
      'push-guard': { branches: ['release'] },
    });
    box.write('.claude/hooks/disabled', 'bash-guard/discard-changes\nnotify\n');
    expect((await send(box, bash('ls'), { script })).stdout).toBe('');
    expect((await send(box, bash('git push origin HEAD:release'), { script })).decision).toBe('deny');
  });

  test("reports an unknown hook, and slips in its own and the scanner's settings", async () => {
    const box = sandbox();
    box.settings({ formatt: false, 'push-guard': { branchs: [] }, 'secrets-scan': { patterns: 'x' } });
    box.write('.claude/hooks/disabled', 'push-guard/nothing\nbash-gaurd/clean\n');
    const { toUser } = await send(box, start(), { script });
    for (const slip of [
      'formatt is not a hook',
      'push-guard.branchs is not a setting',
      'secrets-scan.patterns must be array',
      '"push-guard/nothing" is not a hook or rule',
      '"bash-gaurd/clean" is not a hook or rule',
    ])
      expect(toUser).toContain(slip);
  });
});
