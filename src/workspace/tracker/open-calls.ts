import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { readRecord, writeRecord } from '../../core/state/records.ts';
import { namesIn } from '../../lib/files.ts';
import type { Position } from '../history/journal.ts';
import type { Dropped, Move, Step } from '../history/step.ts';
import type { Snapshot } from '../snapshots/snapshot.ts';
import { readSnapshot, writeSnapshot } from '../snapshots/stored.ts';
import type { FoundFiles } from '../store/saved-files.ts';
import type { FolderModes } from './folder-modes.ts';
import type { WatchedRepository } from './git-changes.ts';

/** A call whose files are saved, and whose changes are not all worked out yet. */
export interface OpenCall {
  step: Omit<Step, 'changes'>;
  /** The files that it names. */
  files: FoundFiles;
  /** Folders that it names, all of whose files are among those. */
  folders: string[];
  /** The folders that it names, and those in them. */
  modes?: FolderModes;
  /** The moves that it is about to make. */
  moves?: Move[];
  repositories?: WatchedRepository[];
  /** Set where it may write anywhere: where the journal ended when its snapshot was taken. */
  position?: Position;
  /** The commits and stashes that it is about to drop. */
  dropped?: Dropped[];
  /** It runs in another worktree, and nothing in it points to this one. */
  isNearby?: true;
  /** When it returned. What became of the files that it names is then in the journal, unless it `lingers`. */
  endedAt?: number;
  /**
   * The stored format's name for a command that went on in the background.
   * With `endedAt`, it lets the call be settled after its session's record has expired.
   */
  lingers?: boolean;
}

/** One project's open calls. Each has a record, and beside it its snapshot if it has one. */
export class OpenCalls {
  readonly folder: string;

  constructor(private readonly project: string) {
    this.folder = join(project, 'open');
  }

  keys(): string[] {
    return namesIn(this.folder).flatMap((name) => /^(.*)\.json$/.exec(name)?.[1] ?? []);
  }

  get(key: string): OpenCall | undefined {
    return readRecord(join(this.folder, `${key}.json`));
  }

  snapshotOf(key: string): Snapshot | undefined {
    return readSnapshot(this.project, join(this.folder, `${key}.snapshot`));
  }

  set(key: string, call: OpenCall, snapshot?: Snapshot): void {
    if (snapshot) writeSnapshot(snapshot, this.project, join(this.folder, `${key}.snapshot`));
    writeRecord(join(this.folder, `${key}.json`), call);
  }

  delete(key: string, { position }: OpenCall): void {
    rmSync(join(this.folder, `${key}.json`), { force: true });
    if (position) rmSync(join(this.folder, `${key}.snapshot`), { force: true });
  }
}
