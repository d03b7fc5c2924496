import type { Setup } from '../../core/runtime/setup.ts';
import { type FilePlan, willChange } from '../../hooks/undo/restore/plan.ts';
import { contentsInGit } from '../../hooks/undo/restore/restore.ts';
import { readBytes } from '../../lib/files.ts';
import type { Version } from '../../workspace/history/version.ts';
import { hashOf } from '../../workspace/store/objects.ts';
import type { Store } from '../../workspace/store/store.ts';
import { diffOf, isSmallFile } from '../output/diff.ts';
import { bold, dim, print, type Span, type Style, styled } from '../output/print.ts';
import { nameOf } from './names.ts';

type Reader = (file: Version & { kind: 'file' }) => Buffer | undefined;

const STYLES: Record<string, Style> = { '+': 'green', '-': 'red', '@': 'cyan' };

function linesOf(file: FilePlan, readSaved: Reader, setup: Setup): Span[] {
  const read: Reader = (version) =>
    version === file.before ? readBytes(file.source ?? file.path) : readSaved(version);
  const diff = diffOf(file, read, setup);
  if (typeof diff === 'string') return [dim(diff)];
  return diff.map((line) => {
    const style = STYLES[line.charAt(0)];
    return style ? styled(style, line) : line;
  });
}

/** From what each file holds now to what it would hold. */
export function printDiffs(files: readonly FilePlan[], store: Store, setup: Setup): void {
  const small = files.filter(({ after }) => isSmallFile(after));
  const inGit = new Map([...contentsInGit(small, store)].map((bytes) => [hashOf(bytes), bytes]));
  const readSaved: Reader = ({ hash }) => inGit.get(hash) ?? store.objects.get(hash);
  for (const file of files.filter(willChange)) {
    const { path, before, after } = file;
    print(bold(nameOf(path, setup.place)));
    if (before.kind === 'file' && after.kind === 'file' && before.mode !== after.mode)
      print(`mode ${before.mode.toString(8)} becomes ${after.mode.toString(8)}`);
    for (const line of linesOf(file, readSaved, setup)) print(line);
    print();
  }
}
