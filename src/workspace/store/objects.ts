import { createHash } from 'node:crypto';
import { linkSync, readFileSync, rmSync, type Stats, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, statOf } from '../../lib/files.ts';
import { creatingFolderOf, rename } from '../../lib/replace-file.ts';
import { newId } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { type Content, cloneFile, contentOf, SMALL_BYTES } from './contents.ts';

export const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** It no longer fits once the file has been written to. */
const linkName = (hash: string, { ino, mtimeMs }: Stats): string => `${hash}.${ino}.${mtimeMs}`;

/** Copies of files, each named by the hash of its bytes. All projects share them. */
export class Objects {
  readonly folder: string;
  /**
   * Hard links, named by `linkName`. One is no copy while the user's file is there, since that can still change, so
   * nothing else may rely on it, and its mode and times are left alone.
   */
  readonly linksFolder: string;
  /** How many bytes this instance has added. */
  added = 0;

  constructor(store: string) {
    this.folder = join(store, 'objects');
    this.linksFolder = join(store, 'links');
  }

  fileOf(hash: string): string | undefined {
    const file = join(this.folder, hash);
    if (statOf(file)) return file;
    const link = namesIn(this.linksFolder).find((name) => name.startsWith(hash));
    return link && join(this.linksFolder, link);
  }

  has(hash: string): boolean {
    return this.fileOf(hash) !== undefined;
  }

  /** Undefined where the copy is gone or damaged. */
  get(hash: string): Buffer | undefined {
    const file = this.fileOf(hash);
    const bytes = file ? orUndefined(() => readFileSync(file)) : undefined;
    return bytes && hashOf(bytes) === hash ? bytes : undefined;
  }

  put(bytes: Buffer): string {
    const content = { hash: hashOf(bytes), size: bytes.length };
    if (this.renew(content)) return content.hash;
    this.withDraft(
      (draft) => writeFileSync(draft, bytes, { mode: 0o600, flag: 'wx' }),
      (draft) => this.take(draft, content),
    );
    return content.hash;
  }

  /** `size` is what the file had at the last look. The copy is hashed, since the original may be changing. */
  putFile(path: string, size: number): Content {
    if (size <= SMALL_BYTES) {
      const bytes = readFileSync(path);
      return { hash: this.put(bytes), size: bytes.length };
    }
    return this.putWritten((draft) => cloneFile(path, draft));
  }

  /** Has a new file written, and keeps it if `isWanted`. */
  putWritten(write: (draft: string) => void, isWanted = (_: Content): boolean => true): Content {
    return this.withDraft(write, (draft) => {
      const content = contentOf(draft);
      if (isWanted(content) && !this.renew(content)) this.take(draft, content);
      return content;
    });
  }

  link(path: string, stats: Stats): Content {
    const content = contentOf(path);
    const link = join(this.linksFolder, linkName(content.hash, stats));
    if (!this.renew(content) && !statOf(link)) creatingFolderOf(link, 0o700, () => linkSync(path, link));
    return content;
  }

  /**
   * Turns the links whose files are gone into copies, and drops those whose files have changed or survived their calls.
   * Returns whether there were any.
   */
  settleLinks(isAwaited: (hash: string) => boolean): boolean {
    const settled = namesIn(this.linksFolder).filter((name) => {
      const [link, hash = ''] = [join(this.linksFolder, name), ...name.split('.')];
      const stats = statOf(link);
      const isIntact = !!stats && name === linkName(hash, stats);
      if (isIntact && stats.nlink > 1 && isAwaited(hash)) return false;
      if (isIntact && stats.nlink === 1)
        creatingFolderOf(join(this.folder, hash), 0o700, () => this.take(link, { hash, size: stats.size }));
      rmSync(link, { force: true });
      return true;
    });
    return settled.length > 0;
  }

  /** Whether the copy is there. A power cut can leave one short. The new time keeps a running cleanup from taking it. */
  private renew({ hash, size }: Content): boolean {
    const file = join(this.folder, hash);
    if (statOf(file)?.size !== size) return false;
    utimesSync(file, new Date(), new Date());
    return true;
  }

  private take(file: string, { hash, size }: Content): void {
    rename(file, join(this.folder, hash));
    this.added += size;
  }

  private withDraft<T>(write: (draft: string) => void, finish: (draft: string) => T): T {
    const draft = join(this.folder, `${newId()}.draft`);
    try {
      creatingFolderOf(draft, 0o700, () => write(draft));
      return finish(draft);
    } finally {
      rmSync(draft, { force: true });
    }
  }
}
