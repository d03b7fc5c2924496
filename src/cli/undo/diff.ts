import { structuredPatch } from 'diff';
import type { Setup } from '../../core/runtime/setup.ts';
import { type FilePlan, willChange } from '../../hooks/undo/restore/plan.ts';
import { contentsInGit } from '../../hooks/undo/restore/restore.ts';
import { readBytes } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { classify } from '../../workspace/classify.ts';
import type { Version } from '../../workspace/history/version.ts';
import { hashOf } from '../../workspace/store/objects.ts';
import type { Store } from '../../workspace/store/store.ts';
import { bold, dim, print, type Span, styled } from '../output/print.ts';
import { nameOf } from './names.ts';

const MOST_EDITS = 5000;

type Reader = (file: Version & { kind: 'file' }) => Buffer | undefined;

const isSmallFile = (version: Version): version is Version & { kind: 'file' } =>
  version.kind === 'file' && version.size <= MEGABYTE;

/** Undefined for what is no text, or too much of it. */
function textOf(version: Version, read: Reader): string | undefined {
  if (version.kind === 'absent') return '';
  if (version.kind === 'link') return `a link to ${version.target}\n`;
  const bytes = isSmallFile(version) ? read(version) : undefined;
  return bytes?.includes(0) ? undefined : bytes?.toString();
}

const coloured = (line: string): Span => (/^[+-]/.test(line) ? styled(line[0] === '+' ? 'green' : 'red', line) : line);

/** An empty range names the line before it. */
const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

function linesOf({ path, source = path, before, after }: FilePlan, readSaved: Reader, setup: Setup): Span[] {
  if (classify(path, setup).secret) return [dim('A secret file is not shown.')];
  const [now, then] = [textOf(before, () => readBytes(source)), textOf(after, readSaved)];
  if (now === undefined || then === undefined) return [dim('A binary, large or missing file is not shown.')];
  // Each text is masked whole, because a hunk may hold only a part of a key.
  const { mask } = setup.secrets();
  const patch = structuredPatch('', '', mask(now), mask(then), '', '', { context: 3, maxEditLength: MOST_EDITS });
  if (!patch) return [dim(`More than ${MOST_EDITS} lines differ.`)];
  if (patch.hunks.length === 0) return [dim('There are no line changes to show.')];
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    styled('cyan', `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`),
    ...lines.map(coloured),
  ]);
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
