import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, sandbox } from './sandbox.ts';

const FOLDERS = [join(ROOT, 'node_modules/.bin'), join(ROOT, 'node_modules/.cache/formatters/bin')];

/** A test of a formatter that `.ci/install-formatters` has not installed is skipped, except in CI, where it fails. */
export const lacks = (program) => !process.env.CI && !FOLDERS.some((folder) => existsSync(join(folder, program)));

export const realProgram = (program) => FOLDERS.map((folder) => join(folder, program)).find(existsSync);

/** A sandbox that holds `files`, and has the real formatters on its PATH. */
export function formattingSandbox(files = {}, options = {}) {
  const box = sandbox(options);
  box.env.PATH = [...FOLDERS, box.env.PATH].join(':');
  for (const [file, content] of Object.entries(files)) box.write(file, content);
  return box;
}

/** Installs a shell script as a program of the project's. */
export const install = (box, path, script) => box.write(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
