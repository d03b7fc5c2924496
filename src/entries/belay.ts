import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { codeCacheFolder, userFolders } from '../lib/paths/user-folders.ts';
import { replaceFile } from '../lib/replace-file.ts';

// Compiling Belay takes longer than running it, and Node 20 keeps no compiled code. So this program runs
// all-hooks.cjs, which works alone too, with the code that V8 compiled for it in earlier runs.

const MOST_KINDS = 50;

interface Cache {
  /** V8 keeps only the functions that have run, so the cache is written anew after each new kind of call. */
  kinds: string[];
  code?: Buffer;
}

/**
 * V8 does not check a cache's content, and crashes on a damaged one. So the file holds the code twice: comparing the
 * copies is quicker than loading a module that has a checksum.
 */
function readCache(file: string): Cache {
  try {
    const bytes = statSync(file).isFile() ? readFileSync(file) : Buffer.alloc(0);
    const end = bytes.indexOf('\n');
    const middle = (end + 1 + bytes.length) >> 1;
    const code = bytes.subarray(end + 1, middle);
    if (code.length === 0 || !code.equals(bytes.subarray(middle))) return { kinds: [] };
    return { kinds: bytes.toString('utf8', 0, end).split(' '), code };
  } catch {
    return { kinds: [] };
  }
}

function writeCache(file: string, kinds: string[], script: Script): void {
  try {
    const code = script.createCachedData();
    replaceFile(file, Buffer.concat([Buffer.from(`${kinds.join(' ')}\n`), code, code]), { isPrivate: true });
  } catch {
    // Without a cache, Belay only starts more slowly.
  }
}

const program = join(__dirname, 'all-hooks.cjs');
// V8 checks no more of the source than its length, so the name must tell one build from the next.
const { ino, ctimeMs } = statSync(program);
const name = [ino, ctimeMs, process.version, process.argv[2]?.replace(/\W/g, '') ?? 'any'].join('-');
const file = join(codeCacheFolder(userFolders(process.env)), name);
const { kinds, code } = readCache(file);
const source = `(function (require, module) {${readFileSync(program, 'latin1')}\n})`;
const script = new Script(source, { filename: program, cachedData: code });
const loaded: { exports: { kindOfRun?: () => string } } = { exports: {} };

process.on('exit', () => {
  const known = script.cachedDataRejected ? [] : kinds;
  const kind = loaded.exports.kindOfRun?.() ?? 'none';
  if (!known.includes(kind) && known.length < MOST_KINDS) writeCache(file, [...known, kind], script);
});
script.runInThisContext()(require, loaded);
// A file that is cut short may still parse, and its silence would let every call through.
if (!loaded.exports.kindOfRun) throw new Error(`${program} is damaged`);
