import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

// Not in /tmp, which guards treat as disposable.
export const SCRATCH = mkdtempSync('/var/tmp/belay-bench-');
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 }));

export interface Box {
  home: string;
  project: string;
  env: Record<string, string>;
}

export function put(file: string, text: string): string {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

export const sourcePath = (index: number): string => `packages/p${index % 150}/src/m${index}.ts`;

/** A scratch home with the tests' project in it, grown by `files` committed and pushed source files. */
export function makeBox(files = 0): Box {
  const home = mkdtempSync(join(SCRATCH, 'home-'));
  const project = join(home, 'code/shop');
  const formatters = join(ROOT, 'node_modules/.cache/formatters/bin');
  const env = { PATH: `${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin:${formatters}`, HOME: home };
  execFileSync('bash', [join(ROOT, 'test/support/fixture.sh')], { env });
  for (let index = 0; index < files; index++) {
    put(join(project, sourcePath(index)), `export const value${index} = ${index};\n`);
  }
  const grow = 'git config gc.auto 0 && git add -A && git commit -qm Grow && git push -q && sleep 1 && git status -s';
  if (files > 0) execFileSync('sh', ['-ec', grow], { cwd: project, env });
  return { home, project, env };
}
