import { lstatSync } from 'node:fs';
import { decodeText, readText, statOf } from '../files.ts';
import { MEGABYTE } from '../limits.ts';
import { readTail } from '../lines.ts';
import { unique } from '../values.ts';
import type { FileText, PatchedFile } from './patch.ts';
import { bytesFromGit } from './query.ts';
import type { Repository } from './repository.ts';

/** A larger file that git calls binary is read only if the working tree shows that it is text. */
const BINARY_BYTES = MEGABYTE;
/** The most that is read of such larger files in one call. */
const LARGE_TEXT_BYTES = 64 * MEGABYTE;

const onlyText = (text = ''): string => (text.includes('\0') ? '' : text);

/** A file whose whole text replaces another. */
export function wholeFile(path: string, text: string | undefined, removed = ''): FileText {
  return { path, added: text ? [{ line: 1, text }] : [], removed };
}

/** Git's own test, a zero among the first 8,000 bytes, but after decoding, so that UTF-16 is text. */
const startsAsBinary = (path: string): boolean => decodeText(readTail(path, 0, 8000)).includes('\0');

/** The text that git would record for a file. For a symbolic link, that is not what the link leads to. */
export function textOnDisk(path: string): string {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return '';
  return stats.size > BINARY_BYTES && startsAsBinary(path) ? '' : onlyText(readText(path, 128));
}

function textsOf(repo: Repository, ids: string[], knownText: Set<string>): Map<string, string> {
  const sizes = repo.lines(['cat-file', '--batch-check'], { input: ids.join('\n') }).map((line) => line.split(' '));
  let room = LARGE_TEXT_BYTES;
  const wanted = sizes.filter(([id = '', type, size]) => {
    if (type !== 'blob' || Number(size) <= BINARY_BYTES) return type === 'blob';
    if (knownText.has(id)) room -= Number(size);
    return knownText.has(id) && room >= 0;
  });
  const texts = new Map<string, string>();
  // In batches, so that no answer passes the limit however many images a history holds.
  while (wanted.length > 0) {
    const batch = wanted.splice(0, 100);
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
  const isText = (path: string): boolean => !!statOf(path)?.isFile() && !startsAsBinary(path);
  const blobsOf = (some: PatchedFile[]): string[] => some.flatMap((file) => file.blobs ?? []);
  const knownText = new Set(blobsOf(hidden.filter(({ path }) => isText(path))));
  const texts = textsOf(repo, unique(blobsOf(hidden)), knownText);
  for (const file of hidden) {
    const [before = '', after = ''] = file.blobs ?? [];
    Object.assign(file, wholeFile(file.path, isOnDisk ? textOnDisk(file.path) : texts.get(after), texts.get(before)));
  }
}
