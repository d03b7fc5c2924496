import { join } from 'node:path';
import { statOf } from '../../lib/files.ts';
import { digest } from '../../lib/text.ts';
import { ignoringStateErrors, writeRecord } from './records.ts';

/** The debounce: a marker file's time says when a key last passed. */
export class Debounce {
  constructor(
    private readonly folder: string,
    private readonly seconds: number,
  ) {}

  isOpen(key: string): boolean {
    const passedAt = statOf(this.markerOf(key))?.mtimeMs;
    // The absolute value, so that a clock that was set back cannot hold work up for long.
    return passedAt === undefined || Math.abs(Date.now() - passedAt) >= this.seconds * 1000;
  }

  close(key: string): void {
    writeRecord(this.markerOf(key), null);
  }

  /** Whether the key passed within the window; if not, it does now. Where state cannot be kept, nothing is a repeat. */
  isRepeat(key: string): boolean {
    if (!this.isOpen(key)) return true;
    ignoringStateErrors(() => this.close(key));
    return false;
  }

  private markerOf(key: string): string {
    return join(this.folder, digest(key));
  }
}
