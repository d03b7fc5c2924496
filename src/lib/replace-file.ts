import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { statOf } from './files.ts';

/** Writes in one step: a switch file that was empty for a moment would turn every hook off. A link is replaced. */
export function replaceFile(file: string, content: string | Buffer): void {
  const draft = `${file}.${process.pid}.draft`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, content, { mode: statOf(file)?.mode, flag: 'wx' });
  renameSync(draft, file);
}
