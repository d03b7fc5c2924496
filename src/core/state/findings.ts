import { basename, join } from 'node:path';
import { namesIn, statOf } from '../../lib/files.ts';
import type { Place } from '../../lib/paths/place.ts';
import { unique } from '../../lib/values.ts';
import { ignoringStateErrors, readRecord, sessionFolder, sessionsFolder, writeRecord } from './records.ts';

/** What the user was told of a value. It never holds the value. */
export interface ShownFinding {
  fingerprint: string;
  kind: string;
  file?: string;
}

const recordIn = (folder: string, fingerprint: string): string => join(folder, 'findings', `${fingerprint}.json`);

/** Keeps a finding with its session, so that `belay allow` can say what a fingerprint stands for. */
export function saveFinding(place: Place, session: string, { fingerprint, kind, file }: ShownFinding): void {
  ignoringStateErrors(() =>
    writeRecord(recordIn(sessionFolder(place, session), fingerprint), { v: 1, kind, file, project: place.mainProject }),
  );
}

/** The finding as it was last shown, in any session. */
export function lastShown(place: Place, fingerprint: string): ShownFinding | undefined {
  const folder = sessionsFolder(place);
  const [latest] = namesIn(folder)
    .map((session) => recordIn(join(folder, session), fingerprint))
    .map((path) => ({ path, time: statOf(path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  const { kind, file } = (latest && readRecord<Partial<ShownFinding>>(latest.path)) ?? {};
  return typeof kind === 'string'
    ? { fingerprint, kind, file: typeof file === 'string' ? file : undefined }
    : undefined;
}

/** The findings that were shown in this project, the latest first. */
export function shownInProject(place: Place): ShownFinding[] {
  const folders = namesIn(sessionsFolder(place)).map((session) => join(sessionsFolder(place), session, 'findings'));
  const records = folders
    .flatMap((folder) => namesIn(folder).map((name) => join(folder, name)))
    .map((path) => ({ path, time: statOf(path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time)
    .filter(({ path }) => readRecord<{ project?: string }>(path)?.project === place.mainProject);
  return unique(records.map(({ path }) => basename(path, '.json'))).flatMap((each) => lastShown(place, each) ?? []);
}
