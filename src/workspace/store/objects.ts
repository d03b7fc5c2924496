import { createHash } from 'node:crypto';
import { readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { creatingFolderOf, rename } from '../../lib/replace-file.ts';
import { newId } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';

export const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** Copies of files, each named by the hash of its bytes. All projects share them. */
export class Objects {
  /** How many bytes this instance has added. */
  added = 0;

  constructor(readonly folder: string) {}

  has(hash: string): boolean {
    return statOf(join(this.folder, hash)) !== undefined;
  }

  put(bytes: Buffer): string {
    const hash = hashOf(bytes);
    const file = join(this.folder, hash);
    // A power cut can leave a copy short. The new time keeps a cleanup that is under way from taking it.
    if (statOf(file)?.size === bytes.length) {
      utimesSync(file, new Date(), new Date());
      return hash;
    }
    const draft = `${file}.${newId()}.draft`;
    try {
      creatingFolderOf(file, 0o700, () => writeFileSync(draft, bytes, { mode: 0o600, flag: 'wx' }));
      rename(draft, file);
    } catch (error) {
      rmSync(draft, { force: true });
      throw error;
    }
    this.added += bytes.length;
    return hash;
  }

  /** Undefined where the copy is gone or damaged. */
  get(hash: string): Buffer | undefined {
    const bytes = orUndefined(() => readFileSync(join(this.folder, hash)));
    return bytes && hashOf(bytes) === hash ? bytes : undefined;
  }
}
