import { structuredPatch } from 'diff';
import type { Setup } from '../../core/runtime/setup.ts';
import { decodeText } from '../../lib/files.ts';
import { MEGABYTE } from '../../lib/limits.ts';
import { classify } from '../../workspace/classify.ts';
import type { Change } from '../../workspace/history/step.ts';
import type { Version } from '../../workspace/history/version.ts';

const MOST_EDITS = 5000;
export const SECRET_FILE = 'A secret file is not shown.';

type FileVersion = Version & { kind: 'file' };

export const isSmallFile = (version: Version): version is FileVersion =>
  version.kind === 'file' && version.size <= MEGABYTE;

/** Undefined for what is no text, or too much of it. */
function textOf(version: Version, read: (file: FileVersion) => Buffer | undefined): string | undefined {
  if (version.kind === 'absent') return '';
  if (version.kind === 'link') return `a link to ${version.target}\n`;
  const bytes = isSmallFile(version) ? read(version) : undefined;
  const text = bytes && decodeText(bytes);
  return text?.includes('\0') ? undefined : text;
}

/** An empty range names the line before it. */
const range = (start: number, count: number): string => `${count === 0 ? start - 1 : start},${count}`;

/** The masked lines of a unified diff, or a sentence that says why there are none. */
export function diffOf(
  { path, before, after }: Pick<Change, 'path' | 'before' | 'after'>,
  read: (file: FileVersion) => Buffer | undefined,
  setup: Setup,
): string[] | string {
  if (classify(path, setup).secret) return SECRET_FILE;
  const [old, present] = [textOf(before, read), textOf(after, read)];
  if (old === undefined || present === undefined) return 'A binary, large or missing file is not shown.';
  // Each text is masked whole, because a hunk may hold only a part of a key.
  const { mask } = setup.secrets();
  const patch = structuredPatch('', '', mask(old), mask(present), '', '', { context: 3, maxEditLength: MOST_EDITS });
  if (!patch) return `More than ${MOST_EDITS} lines differ.`;
  if (patch.hunks.length === 0) return 'There are no line changes to show.';
  return patch.hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
}
