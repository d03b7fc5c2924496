import { spawnSync } from 'node:child_process';
import { statOf } from './files.ts';
import { MEGABYTE } from './limits.ts';
import { readTail, sizeOf } from './lines.ts';
import { NEUTRAL_FOLDER } from './process/neutral-folder.ts';

const LIST_BYTES = 16 * MEGABYTE;
const LIST_MS = 3000;
const ZIP_ENTRY = 'PK\x01\x02';

/** A zip file ends with its directory. Each entry has the length of its name at byte 28, and the name at byte 46. */
function namesInZip(path: string): string[] {
  const tail = readTail(path, Math.max(0, sizeOf(path) - LIST_BYTES));
  const names: string[] = [];
  for (let at = tail.indexOf(ZIP_ENTRY); at >= 0 && at + 46 < tail.length; at = tail.indexOf(ZIP_ENTRY, at + 1))
    names.push(tail.toString('utf8', at + 46, at + 46 + tail.readUInt16LE(at + 28)));
  return names;
}

function namesInTar(path: string, { PATH }: NodeJS.ProcessEnv): string[] {
  // Windows looks for a program in the working folder first, and TAR_OPTIONS could name one to run.
  const options = { cwd: NEUTRAL_FOLDER, env: { PATH }, timeout: LIST_MS, maxBuffer: LIST_BYTES };
  return String(spawnSync('tar', ['-tf', path], { ...options, windowsHide: true }).stdout ?? '').split(/\r?\n/);
}

/** The paths in a zip or tar file, or the first of them in a huge one. None for any other file. */
export function namesInArchive(path: string, env: NodeJS.ProcessEnv): string[] {
  const kind = /\.(?:(zip)|tar(?:\.\w+)?|t[gx]z|tbz2?)$/i.exec(path);
  if (!kind || !statOf(path)?.isFile()) return [];
  return kind[1] ? namesInZip(path) : namesInTar(path, env);
}
