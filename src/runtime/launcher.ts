import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { codeCacheFolder, userFolders } from '../state/folders.ts';

// Compiling Belay takes longer than running it, and Node 20 keeps no compiled code. So dist/belay.cjs holds its code as
// a comment, which Node skips, and this launcher compiles that text with what V8 kept from the runs before.

/** Both come from the build: a function whose body is that comment, and the comment's digest. */
declare function bundledCode(): void;
declare const BUNDLE_DIGEST: string;

const MOST_KINDS = 50;

interface Cache {
  /** V8 keeps only the functions that have run, so the cache is written anew after each new kind of call. */
  kinds: string[];
  code?: Buffer;
}

function readCache(file: string): Cache {
  try {
    const bytes = statSync(file).isFile() ? readFileSync(file) : Buffer.alloc(0);
    const end = bytes.indexOf('\n');
    return { kinds: bytes.toString('utf8', 0, end).split(' '), code: bytes.subarray(end + 1) };
  } catch {
    return { kinds: [] };
  }
}

function writeCache(file: string, kinds: string[], script: Script): void {
  try {
    const draft = `${file}.${process.pid}`;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileSync(draft, Buffer.concat([Buffer.from(`${kinds.join(' ')}\n`), script.createCachedData()]), {
      mode: 0o600,
    });
    renameSync(draft, file);
  } catch {
    // Without a cache, Belay only starts more slowly.
  }
}

const comment = bundledCode.toString();
// The build gave each would-be end of the comment one more backslash.
const source = comment.slice(comment.indexOf('(function'), comment.lastIndexOf('*/')).replace(/\*\\(\\*\/)/g, '*$1');
const name = [BUNDLE_DIGEST, process.version, process.argv[2]?.replace(/\W/g, '') ?? 'any'].join('-');
const file = join(codeCacheFolder(userFolders(process.env)), name);
const { kinds, code } = readCache(file);
const script = new Script(source, { filename: __filename, cachedData: code });
const bundle = { exports: { kindOfRun: (): string => '' } };

process.on('exit', () => {
  const known = script.cachedDataRejected ? [] : kinds;
  const kind = bundle.exports.kindOfRun();
  if (!known.includes(kind) && known.length < MOST_KINDS) writeCache(file, [...known, kind], script);
});
script.runInThisContext()(require, bundle, __filename, __dirname);
