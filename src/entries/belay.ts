import { closeSync, existsSync, mkdirSync, openSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { readStandardInput } from '../core/runtime/stdio.ts';
import { WORKER_FLAG } from '../hosts/claude-code/frames.ts';
import { rememberNode } from '../hosts/last-node.ts';
import { isCursorEvent, isVsCodeEvent } from '../hosts/shapes.ts';
import { codeCacheFolder, userFolders } from '../lib/paths/user-folders.ts';
import { replaceFile } from '../lib/replace-file.ts';
import { orUndefined } from '../lib/values.ts';

// Compiling Belay takes longer than running it, and Node 20 keeps no compiled code. So this program runs
// all-hooks.cjs, which works alone too, with the code that V8 compiled for it in earlier runs.

const MOST_KINDS = 50;
const HEAD = '(function (require, module, givenInput) {';
const TAIL = '\n})';
const LINE_FEED = 10;

interface Cache {
  /** V8 keeps only the functions that have run, so the cache is written anew after each new kind of call. */
  kinds: string[];
  code?: Buffer;
}

/** Reads a file into `bytes` from `start`, and says where it ends. */
function readInto(bytes: Buffer, start: number, file: string): number {
  const descriptor = openSync(file, 'r');
  let end = start;
  try {
    for (let count = 1; count > 0 && end < bytes.length; end += count)
      count = readSync(descriptor, bytes, end, bytes.length - end, null);
  } finally {
    closeSync(descriptor);
  }
  return end;
}

/** The program as a function. Joining the parts as strings would copy it once more. */
function readSource(file: string, bytes: Buffer): string {
  const end = readInto(bytes, bytes.write(HEAD, 'latin1'), file);
  return bytes.toString('latin1', 0, end + bytes.write(TAIL, end, 'latin1'));
}

/**
 * V8 does not check a cache's content, and crashes on a damaged one. So the file holds the code twice: comparing the
 * copies is quicker than loading a module that has a checksum. The code comes first, or V8 would copy it to align it.
 */
function readCache(file: string, bytes: Buffer): Cache {
  try {
    const size = statSync(file).isFile() ? readInto(bytes, 0, file) : 0;
    const end = bytes.lastIndexOf(LINE_FEED, size - 1);
    const code = bytes.subarray(0, end >> 1);
    if (end <= 0 || end >= size || !code.equals(bytes.subarray(end >> 1, end))) return { kinds: [] };
    return { kinds: bytes.toString('latin1', end + 1, size).split(' '), code };
  } catch {
    return { kinds: [] };
  }
}

function writeCache(file: string, kinds: string[], script: Script): void {
  try {
    const code = script.createCachedData();
    replaceFile(file, Buffer.concat([code, code, Buffer.from(`\n${kinds.join(' ')}`, 'latin1')]), { isPrivate: true });
  } catch {
    // Without a cache, Belay only starts more slowly.
  }
}

function runProgram(program: string, input: Buffer | undefined): void {
  // V8 checks no more of the source than its length, so the name must tell one build from the next.
  const { ino, ctimeMs, size } = statSync(program);
  // Commands need twice the code that other calls do, and all of a cache is loaded.
  const use = `${process.argv[2]?.replace(/\W/g, '') ?? 'any'}${input?.includes('"command"') ? '-command' : ''}`;
  const folder = codeCacheFolder(userFolders(process.env));
  const file = join(folder, [ino, ctimeMs, process.version, use].join('-'));
  // The system takes a millisecond to hand out two megabytes, but only as they are used. So one buffer serves twice.
  const bytes = Buffer.allocUnsafeSlow(4 * size + HEAD.length + TAIL.length);
  const source = readSource(program, bytes);
  const { kinds, code } = readCache(file, bytes);
  const script = new Script(source, { filename: program, cachedData: code });
  const loaded: { exports: { kindOfRun?: () => string } } = { exports: {} };

  // Not at the exit: a worker ends when the user deletes Belay's data, and must not bring that folder back.
  if (!code) orUndefined(() => mkdirSync(folder, { recursive: true, mode: 0o700 }));
  process.on('exit', () => {
    if (!existsSync(folder)) return;
    const known = script.cachedDataRejected ? [] : kinds;
    const kind = loaded.exports.kindOfRun?.() ?? 'none';
    if (!known.includes(kind) && known.length < MOST_KINDS) writeCache(file, [...known, kind], script);
  });
  script.runInThisContext()(require, loaded, input);
  // A file that is cut short may still parse, and its silence would let every call through.
  if (!loaded.exports.kindOfRun) throw new Error(`${program} is damaged`);
}

// hooks/launch.sh keeps these certificates from this process, which opens no connection.
const { env } = process;
if (env.BELAY_CA_CERTS !== undefined) {
  if (env.BELAY_CA_CERTS) env.NODE_EXTRA_CA_CERTS = env.BELAY_CA_CERTS;
  else delete env.NODE_EXTRA_CA_CERTS;
  delete env.BELAY_CA_CERTS;
}

if (process.argv[2] === WORKER_FLAG || process.argv[2]?.endsWith('SessionStart'))
  rememberNode(userFolders(env), env.CLAUDE_PROJECT_DIR ?? process.cwd());

// Where this fails, the program tries again and says why.
const input = process.argv[2] === WORKER_FLAG ? undefined : orUndefined(readStandardInput);
try {
  runProgram(join(__dirname, 'all-hooks.cjs'), input);
} catch (error) {
  // Belay has nothing to stop in these editors, and the hook line can no longer tell their events.
  const event = { ...orUndefined(() => JSON.parse(String(input))) };
  if (!isCursorEvent(event) && !isVsCodeEvent(event, env)) throw error;
}
