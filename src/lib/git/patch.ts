import { join } from 'node:path';

export interface FileText {
  /** Absolute. */
  path: string;
  /** Runs of added lines, each with the number of its first. */
  added: { line: number; text: string }[];
  removed: string;
}

export interface PatchedFile extends FileText {
  /** For a file that git takes for binary and does not show: the ids of its content before and after. */
  blobs?: [before: string, after: string];
}

export interface CommitText {
  /** Undefined for a commit that the command line has yet to make. */
  id: string | undefined;
  message: string;
  files: FileText[];
}

/** Flags under which no configuration changes the shape of a patch. */
export const PATCH_FLAGS = '-p -U0 --inter-hunk-context=0 --no-color --no-prefix --full-index --find-renames';

const C_ESCAPES: Record<string, string> = { a: '\x07', b: '\b', t: '\t', n: '\n', v: '\v', f: '\f', r: '\r' };

/** Undoes the C quoting that git gives to a path with unusual characters. */
export function unquoted(path: string): string {
  if (!path.startsWith('"')) return path;
  const byteOf = (_: string, code: string): string =>
    code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : (C_ESCAPES[code] ?? code);
  const bytes = Buffer.from(path.slice(1, -1))
    .toString('latin1')
    .replace(/\\([0-7]{3}|.)/g, byteOf);
  return Buffer.from(bytes, 'latin1').toString();
}

function nameIn(header: string): string {
  const stated = /^(?:rename to|copy to|diff --cc) (.*)$/m.exec(header)?.[1];
  if (stated) return unquoted(stated);
  // Without a rename, the line holds the same name twice.
  const names = header.split('\n', 1)[0]?.slice('diff --git '.length) ?? '';
  return unquoted(names.slice(0, (names.length - 1) / 2));
}

/** In the patch of a merge, each line has one sign for each parent, and is new only if it is new to them all. */
function readHunk(hunk: string, file: FileText): void {
  const [heading = '', ...lines] = hunk.split('\n');
  const parents = heading.indexOf(' ') - 1;
  let number = Number(/ \+(\d+)/.exec(heading)?.[1]);
  let run: FileText['added'][number] | undefined;
  for (const line of lines) {
    const signs = line.slice(0, parents);
    if (signs.includes('-')) file.removed += `${line.slice(parents)}\n`;
    if (signs.includes('-') || line.startsWith('\\')) continue;
    if (signs === '+'.repeat(parents)) {
      run ??= { line: number, text: '' };
      if (run.text === '') file.added.push(run);
      run.text += `${line.slice(parents)}\n`;
    } else run = undefined;
    number++;
  }
}

/** Reads a patch made with `PATCH_FLAGS`. */
export function parsePatch(patch: string, root: string): PatchedFile[] {
  const sections = patch.split(/\n(?=diff --)/).filter((section) => section.startsWith('diff --'));
  return sections.map((section) => {
    const [header = '', ...hunks] = section.split(/\n(?=@@)/);
    const file: PatchedFile = { path: join(root, nameIn(header)), added: [], removed: '' };
    for (const hunk of hunks) readHunk(hunk, file);
    const [, before, after] = (header.includes('\nBinary files ') && /^index (\w+)\S*\.\.(\w+)/m.exec(header)) || [];
    return before && after ? { ...file, blobs: [before, after] } : file;
  });
}
