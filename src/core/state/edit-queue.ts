import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn } from '../../lib/files.ts';
import { isAlive } from '../../lib/process/table.ts';
import { rename } from '../../lib/replace-file.ts';
import { digest } from '../../lib/text.ts';
import { codeOf } from '../../lib/values.ts';
import { readRecord, writeRecord } from './records.ts';

export interface Edit {
  file: string;
  agent: string | undefined;
}

interface Claim extends Edit {
  marker: string;
}

const MARKER = /^([0-9a-f]+)(?:\.(\d+)-\d+)?$/;
let claimsMade = 0;

/**
 * The edits that one hook has yet to see, as one marker file each. A process claims a marker by renaming it, which only
 * one can do, and deletes it after the work. So there is no lock, and the claims of a killed process are taken up again.
 */
export class EditQueue {
  constructor(private readonly folder: string) {}

  add(edit: Edit): void {
    writeRecord(join(this.folder, digest(edit.file)), { file: edit.file, agent: edit.agent });
  }

  isEmpty(): boolean {
    return namesIn(this.folder).length === 0;
  }

  claim(isDue: (edit: Edit) => boolean): Claim[] {
    return namesIn(this.folder).flatMap((name) => {
      const [, key, owner] = MARKER.exec(name) ?? [];
      if (!key || (owner && isAlive(Number(owner)))) return [];
      const edit = readRecord<Edit>(join(this.folder, name));
      if (typeof edit?.file !== 'string' || !isDue(edit)) return [];
      const marker = join(this.folder, `${key}.${process.pid}-${claimsMade++}`);
      try {
        rename(join(this.folder, name), marker);
      } catch (error) {
        if (codeOf(error) === 'ENOENT') return [];
        throw error;
      }
      return [{ ...edit, marker }];
    });
  }

  finish(claim: Claim): void {
    rmSync(claim.marker, { force: true });
  }

  putBack(claim: Claim): void {
    rename(claim.marker, join(this.folder, digest(claim.file)));
  }
}
