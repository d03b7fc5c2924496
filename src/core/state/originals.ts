import { realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { readBytes, statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { rename } from '../../lib/replace-file.ts';
import { digest } from '../../lib/text.ts';
import { codeOf, orUndefined } from '../../lib/values.ts';
import { readRecord, sessionFolder, writeRecord } from './records.ts';

/** Empty where the first edit was seen only after it had been made. */
export interface Original {
  /** The file's bytes in Base64. A new file has none. */
  bytes?: string;
  /** Takes the place of the bytes once they have been judged. */
  wasFormatted?: boolean;
}

/** The bytes of a file that is small enough to keep or compare, and readable. */
export function bytesIfReadable(file: string): Buffer | undefined {
  return orUndefined(() => readBytes(file, 16));
}

/** What files held before the agent's first edit of the session. */
export class Originals {
  private readonly folder: string;

  constructor(place: Place, session: string) {
    this.folder = join(sessionFolder(place, session), 'originals');
  }

  /** Before a call. It may yet be refused or change nothing, so the copy counts only once `confirm` follows. */
  propose(file: string): void {
    const exists = statOf(file) !== undefined;
    if (exists && statOf(this.recordOf(file))) return;
    const bytes = exists ? bytesIfReadable(file)?.toString('base64') : '';
    writeRecord(this.proposalOf(file), { bytes } satisfies Original);
  }

  withdraw(file: string): void {
    rmSync(this.proposalOf(file), { force: true });
  }

  confirm(file: string): void {
    if (statOf(this.recordOf(file))) return;
    try {
      rename(this.proposalOf(file), this.recordOf(file));
    } catch (error) {
      if (codeOf(error) !== 'ENOENT') throw error;
      if (!statOf(this.recordOf(file))) writeRecord(this.recordOf(file), {});
    }
  }

  of(file: string): Original {
    return readRecord<Original>(this.recordOf(file)) ?? {};
  }

  settle(file: string, wasFormatted: boolean): void {
    writeRecord(this.recordOf(file), { wasFormatted } satisfies Original);
  }

  private recordOf(file: string): string {
    return join(this.folder, digest(realpathSync.native(file)));
  }

  private proposalOf(file: string): string {
    return join(this.folder, `${digest(file)}.proposed`);
  }
}
