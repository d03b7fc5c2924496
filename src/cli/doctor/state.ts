import { closeSync, constants, openSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Finding, ok, problem, warning } from '../../core/finding.ts';
import type { HostChecks } from '../../core/host.ts';
import type { Setup } from '../../core/runtime/setup.ts';
import { journalDays, journalFile } from '../../core/state/journal.ts';
import { logFolder } from '../../core/state/log.ts';
import { readRecord } from '../../core/state/records.ts';
import { telemetryFolder } from '../../core/state/telemetry.ts';
import { namesIn, readBytes, statOf } from '../../lib/files.ts';
import { upwardFrom } from '../../lib/folders.ts';
import { LineReader, parseJsonLine } from '../../lib/lines.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { firstFew, plural } from '../../lib/text.ts';
import { codeOf, messageOf, unique } from '../../lib/values.ts';

/** A real write, since permissions say nothing of a full disk. Nothing is left behind. */
function tryWriting(path: string): void {
  if (path.endsWith('.jsonl')) {
    closeSync(openSync(path, constants.O_RDWR | constants.O_NONBLOCK));
    return;
  }
  const probe = join(path, `probe.${process.pid}`);
  try {
    writeFileSync(probe, 'probe');
  } finally {
    if (statOf(probe)) rmSync(probe);
  }
}

/** What is not there yet will be made in the nearest folder that is. */
const nearestExisting = (path: string): string => [...upwardFrom(path)].find((above) => statOf(above)) ?? path;

/** Why a folder or a journal cannot be written. Undefined where it can. */
export function writeFault(path: string): string | undefined {
  try {
    tryWriting(nearestExisting(path));
    return undefined;
  } catch (error) {
    return String(codeOf(error) ?? messageOf(error));
  }
}

function unwritable(place: Place): Finding[] {
  const journals = [logFolder(place), telemetryFolder(place)];
  const folders = namesIn(place.stateDir)
    .map((name) => join(place.stateDir, name))
    .filter((path) => statOf(path)?.isDirectory());
  const paths = [place.stateDir, ...folders, ...journals.map((folder) => journalFile(folder))];
  return unique(paths.map(nearestExisting)).flatMap((path) => {
    const cause = writeFault(path);
    if (!cause) return [];
    const text = `${shownPath(path, place)} cannot be written (${cause}). Guards still work, but the log, the budget and the hooks that run after edits may not.`;
    return problem(
      text,
      'Check its owner and permissions, remove any file that blocks the path, or free some disk space.',
    );
  });
}

function corruptRecords({ place, host }: Setup): Finding[] {
  const names = statOf(place.stateDir)?.isDirectory() ? readdirSync(place.stateDir, { recursive: true }) : [];
  const records = names.map((name) => join(place.stateDir, String(name))).filter((file) => file.endsWith('.json'));
  const corrupt = records.filter(
    (file) => readRecord(file) === undefined && (readBytes(file)?.toString() ?? 'null') !== 'null',
  );
  if (corrupt.length === 0) return [];
  const files = firstFew(corrupt.map((file) => shownPath(file, place)));
  const fix = `Delete them. For one in trust/, run ${host.command('trust')} again.`;
  return [problem(`These files are corrupt and are ignored: ${files}.`, fix)];
}

function damagedLines(folder: string, place: Place): Finding[] {
  const file = journalFile(folder, journalDays(folder).at(-1));
  let count = 0;
  for (const line of new LineReader(file).lines()) if (line && !parseJsonLine(line)) count++;
  if (count === 0) return [];
  return [warning(`${shownPath(file, place)} has ${plural(count, 'damaged line')}, which Belay skips.`)];
}

export function state(setup: Setup, { sandboxed }: HostChecks): Finding[] {
  const { place } = setup;
  const blocked = sandboxed ? [] : unwritable(place);
  if (blocked.length > 0) return blocked;
  const damaged = [logFolder(place), telemetryFolder(place)].flatMap((folder) => damagedLines(folder, place));
  const writable = sandboxed ?? ok(`${shownPath(place.stateDir, place)} can be written.`);
  return [writable, ...corruptRecords(setup), ...damaged];
}
