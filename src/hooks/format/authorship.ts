import { lstatSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { journalFile } from '../../core/state/journal.ts';
import { type TelemetryEntry, telemetryFolder } from '../../core/state/telemetry.ts';
import { DAY_MS } from '../../lib/clock.ts';
import { isInside, namesIn, readBytes, statOf } from '../../lib/files.ts';
import { askGit } from '../../lib/git/query.ts';
import type { Place } from '../../lib/paths/place.ts';
import { localDay } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { packageAround } from './code.ts';

// No analysis tells what every command writes. The telemetry tells when calls ran, and a file when it last changed.

/** An event is recorded just after its reply, so a quick call may be ahead of its own record. */
const RECORD_LAG_MS = 100;
/** How long after a package's manifest an install may still write the rest. */
const INSTALL_MS = 60_000;

const BY_USER = /^(SessionStart|UserPromptSubmit)$/;
const CALL_ENDS = /^PostToolUse/;

interface Moment {
  event: string;
  at: number;
}

function momentIn(line: string, { mainProject }: Place): Moment | undefined {
  const { project, event, time, runs }: TelemetryEntry = JSON.parse(line);
  const isHere = isInside(project, mainProject) || isInside(mainProject, project);
  const counts = isHere && event !== 'Notification' && runs[0]?.result !== 'started';
  return counts ? { event, at: Date.parse(time) } : undefined;
}

function momentsAround(time: number, place: Place): Moment[] {
  return [time - DAY_MS, time, time + DAY_MS].flatMap((day) => {
    const lines = readBytes(journalFile(telemetryFolder(place), localDay(new Date(day))), 512)?.toString() ?? '';
    return lines.split('\n').flatMap((line) => (line && orUndefined(() => momentIn(line, place))) || []);
  });
}

/** Whether a call of the agent's was running in this project at some time in `span` milliseconds from `time`. */
export function wasDuringCall(time: number, place: Place, span = 0): boolean {
  const moments = momentsAround(time, place);
  const next = moments.find(({ at }) => at > time);
  // A call that the user has interrupted leaves no end.
  if (next ? BY_USER.test(next.event) : Date.now() - time > DAY_MS) return false;
  let open = 0;
  let isInTurn = false;
  for (const { event } of moments.filter(({ at }) => at <= time)) {
    isInTurn = event !== 'SessionStart' && !event.startsWith('Stop');
    if (event === 'PreToolUse') open++;
    else if (CALL_ENDS.test(event)) open = Math.max(0, open - 1);
    else if (!isInTurn || BY_USER.test(event)) open = 0;
  }
  return open > 0 || (isInTurn && next?.event === 'PreToolUse' && next.at <= time + span + RECORD_LAG_MS);
}

/** Whether git only brought the file out, by a checkout, a pull or the like, of an earlier commit of someone else's. */
export function isFromHistory(path: string, place: Place): boolean {
  const git = (...args: string[]): string => askGit({ cwd: dirname(path), env: place.env }, args)?.trim() ?? '';
  try {
    const name = `./${basename(path)}`;
    const blob = git('rev-parse', `HEAD:${name}`);
    const lines = (text = ''): string => text.replaceAll('\r\n', '\n').trim();
    if (!blob || lines(git('cat-file', 'blob', blob)) !== lines(readBytes(path)?.toString())) return false;
    const first = git('log', '--format=%at', `--find-object=${blob}`, '--', name).split('\n').at(-1);
    // Git keeps whole seconds.
    const madeAt = Number(first) * 1000;
    const wasAgent = wasDuringCall(madeAt, place, 1000) || wasDuringCall(madeAt + 999, place);
    return madeAt > 0 && madeAt + 1000 <= lstatSync(path).ctimeMs && !wasAgent;
  } catch {
    return false;
  }
}

/** The records that pip and its like keep of the package that has a virtualenv's program. */
function recordsOf(program: string): string[] {
  const root = dirname(dirname(program));
  const libraries = [join(root, 'Lib'), ...namesIn(join(root, 'lib')).map((name) => join(root, 'lib', name))];
  const prefix = `${basename(program, '.exe').replaceAll('-', '_')}-`;
  return libraries.flatMap((library) => {
    const folder = join(library, 'site-packages');
    return namesIn(folder).flatMap((name) => (name.startsWith(prefix) ? join(folder, name, 'RECORD') : []));
  });
}

/** Whether a file is as a package manager leaves it. */
export function isInstalled(path: string): boolean {
  const real = realpathSync(path);
  const folder = packageAround(real);
  if (!folder && basename(dirname(real)) === '.bin')
    return real.endsWith('.exe') || /^basedir=|%~?dp0/m.test(readBytes(real)?.toString() ?? '');
  const manifests = folder ? [join(folder, 'package.json')] : recordsOf(real);
  const writtenAt = lstatSync(real).mtimeMs;
  return manifests.some((manifest) => writtenAt <= (statOf(manifest)?.ctimeMs ?? 0) + INSTALL_MS);
}
