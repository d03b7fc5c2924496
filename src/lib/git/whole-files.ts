import { lstatSync } from 'node:fs';
import { decodeText, readText } from '../files.ts';
import { MEGABYTE } from '../limits.ts';
import { readTail } from '../lines.ts';
import type { FileText, PatchedFile } from './patch.ts';
import { bytesFromGit } from './query.ts';
import type { Repository } from './repository.ts';

/** A larger file that git calls binary is not checked for text. */
const BINARY_BYTES = MEGABYTE;

const onlyText = (text = ''): string => (text.includes('\0') ? '' : text);

/** A file whose whole text replaces another. */
export function wholeFile(path: string, text: string | undefined, removed = ''): FileText {
  return { path, added: text ? [{ line: 1, text }] : [], removed };
}

/** Git's own test: a zero among the first 8,000 bytes. */
const startsAsBinary = (path: string): boolean => readTail(path, 0, 8000).includes(0);

/** The text that git would record for a file. For a symbolic link, that is not what the link leads to. */
export function textOnDisk(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return '';
  return stats.size > BINARY_BYTES && startsAsBinary(path) ? '' : onlyText(readText(path, 128));
}

function textsOf(repo: Repository, ids: string[]): Map<string, string> {
  const sizes = repo.lines(['cat-file', '--batch-check'], { input: ids.join('\n') }).map((line) => line.split(' '));
  const small = sizes.filter(([, type, size]) => type === 'blob' && Number(size) <= BINARY_BYTES);
  const texts = new Map<string, string>();
  // In batches, so that no answer passes the limit however many images a history holds.
  while (small.length > 0) {
    const batch = small.splice(0, 100);
    const bytes = bytesFromGit(repo.folder, ['cat-file', '--batch'], { input: batch.map(([id]) => id).join('\n') });
    let offset = 0;
    for (const [id = '', , size] of batch) {
      const start = (bytes?.indexOf('\n', offset) ?? 0) + 1;
      offset = start + Number(size) + 1;
      texts.set(id, onlyText(bytes && decodeText(bytes.subarray(start, offset - 1))));
    }
  }
  return texts;
}

/** Fills in the text of files that git does not show: UTF-16, and those that `.gitattributes` marks `-diff`. */
export function fillInBinaryText(repo: Repository, files: PatchedFile[], isOnDisk = false): void {
  const hidden = files.filter((file) => file.blobs);
  if (hidden.length === 0) return;
  const ids = hidden.flatMap((file) => file.blobs ?? []);
  const texts = textsOf(repo, ids);
  for (const file of hidden) {
    const [before = '', after = ''] = file.blobs ?? [];
    Object.assign(file, wholeFile(file.path, isOnDisk ? textOnDisk(file.path) : texts.get(after), texts.get(before)));
  }
}
