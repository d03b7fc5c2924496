import { execFile, type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { DeadlineError } from '../deadline.ts';
import { statOf } from '../files.ts';
import { upwardFrom } from '../folders.ts';
import { LimitError, MEGABYTE } from '../limits.ts';
import { realPath } from '../paths/paths.ts';
import { NEUTRAL_FOLDER } from '../process/neutral-folder.ts';
import { sharedAnswers } from '../shared-answers.ts';
import { codeOf, unique } from '../values.ts';
import { checkoutOf } from './checkout.ts';
import { Config } from './config.ts';
import { throwUnlessNotFound } from './failures.ts';
import { unlessHanging } from './hanging.ts';

export interface GitFolder {
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The configuration there, from a caller that keeps it. Saves a process. */
  config?: () => Config;
}

export interface QueryOptions {
  input?: string | Buffer;
  seconds?: number;
}

export const ANSWER_MEGABYTES = 128;

/** Commands that look at no file's content, and so start no filter. */
const RUNS_NO_FILTER = /^(?:branch|check-ignore|config|for-each-ref|ls-tree|rev-list|rev-parse|symbolic-ref)$/;
const LIST_CONFIG = ['config', '--list', '-z'];

const NO_DRIVERS = ['--no-ext-diff', '--no-textconv'];
// Git looks into a submodule by starting another git, which would obey the submodule's own configuration.
const NO_SUBMODULES = '--ignore-submodules=dirty';

function flagsFor(command: string): string[] {
  if (command === 'status') return [NO_SUBMODULES];
  return /^(diff(-\w+)?|log|show)$/.test(command) ? [...NO_DRIVERS, NO_SUBMODULES, '--submodule=short'] : [];
}

const STICKY_BIT = 0o1000;

/**
 * Git refuses another user's repository, such as a container's bind mount, for fear of the programs that it names.
 * Belay turns those off, so it may look. Not so at the top of a shared folder such as /tmp, where anybody could plant one.
 */
function ownershipSettings({ cwd }: GitFolder): string[] {
  const root = checkoutOf(cwd)?.root;
  return root && (statOf(root)?.mode ?? 0) & STICKY_BIT ? [] : ['safe.directory=*'];
}

const NO_PROGRAMS = [
  'core.fsmonitor=',
  'log.showSignature=false',
  // `format.pretty` can ask for a signature's check too.
  ...['gpg', 'gpg.ssh', 'gpg.x509'].map((section) => `${section}.program=`),
  // `remerge` would run merge drivers.
  'log.diffMerges=separate',
];

/** Settings under which git starts no program that the repository names, and leaves the index alone. */
function settingsFor(command: string, where: GitFolder): string[] {
  if (command === 'config') return [];
  const settings = [...NO_PROGRAMS, 'diff.autoRefreshIndex=false'];
  if (RUNS_NO_FILTER.test(command)) return settings;
  const drivers = unique((where.config?.() ?? configIn(where)).subsections('filter'));
  if (drivers.some((name) => /[=\ufffd]/.test(name)))
    throw new Error('git cannot turn off a filter whose name holds "=" or is not UTF-8');
  const off = (name: string): string[] =>
    ['clean', 'smudge', 'process', 'required'].map((key) => `filter.${name}.${key}=`);
  return [...settings, ...drivers.flatMap(off)];
}

function invocationOf(where: GitFolder, [command = '', ...rest]: readonly string[], seconds: number) {
  const settings = [...ownershipSettings(where), ...settingsFor(command, where)].flatMap((setting) => ['-c', setting]);
  return {
    argv: ['-C', where.cwd, '--no-pager', ...settings, command, ...flagsFor(command), ...rest],
    options: {
      cwd: NEUTRAL_FOLDER,
      // With no protocol allowed, a partial clone cannot fetch even where git is too old to know GIT_NO_LAZY_FETCH.
      env: { ...where.env, GIT_OPTIONAL_LOCKS: '0', GIT_NO_LAZY_FETCH: '1', GIT_ALLOW_PROTOCOL: '', LC_ALL: 'C' },
      timeout: seconds * 1000,
      killSignal: 'SIGKILL',
      maxBuffer: ANSWER_MEGABYTES * MEGABYTE,
      encoding: 'buffer',
      windowsHide: true,
    } as const,
  };
}

type Exit = Pick<SpawnSyncReturns<Buffer>, 'error' | 'status' | 'signal' | 'stdout' | 'stderr'>;

function answerOf(
  { error, status, signal, stdout, stderr }: Exit,
  [command = '']: readonly string[],
  seconds: number,
): Buffer | undefined {
  const code = codeOf(error);
  if (code === 'ENOENT') throw new Error('git is not installed, or not on the PATH');
  if (code === 'ETIMEDOUT') throw new DeadlineError(`git ${command} took over ${seconds} s`);
  if (code === 'ENOBUFS') throw new LimitError(`the output of git ${command}`, `${ANSWER_MEGABYTES} MB`);
  // A git that fails at once has not read its input.
  if (error && code !== 'EPIPE') throw error;
  if (signal) throw new Error(`git ${command} was ended by ${signal}`);
  if (status === 0) return stdout;
  throwUnlessNotFound(command, status, stderr.toString());
  return undefined;
}

/** Git has nothing to say there. On a Mac without the developer tools, starting it would fail and open a dialog. */
function isOutsideRepository({ cwd, env }: GitFolder, [command]: readonly string[]): boolean {
  if (command === 'config' || env.GIT_DIR || checkoutOf(cwd)) return false;
  const real = realPath(cwd);
  const isBare = (folder: string): boolean => !!statOf(join(folder, 'HEAD')) && !!statOf(join(folder, 'objects'));
  return !checkoutOf(real) && ![...upwardFrom(real)].some(isBare);
}

/** As `askGit`, for an answer that need not be text. */
export function bytesFromGit(
  where: GitFolder,
  args: readonly string[],
  { input, seconds = 5 }: QueryOptions = {},
): Buffer | undefined {
  if (isOutsideRepository(where, args)) return undefined;
  const { argv, options } = invocationOf(where, args, seconds);
  return unlessHanging(where.cwd, args[0] ?? '', () =>
    answerOf(spawnSync('git', argv, { ...options, input: input && Buffer.from(input) }), args, seconds),
  );
}

/**
 * What a read-only git command prints, or undefined when the repository, revision or path is not there.
 * `args` starts with the command's name. Throws when git is missing or slow, or fails for any other reason.
 */
export function askGit(where: GitFolder, args: readonly string[], options?: QueryOptions): string | undefined {
  return bytesFromGit(where, args, options)?.toString();
}

/** As `askGit`, but other hooks can work meanwhile. */
export async function askGitAsync(where: GitFolder, args: readonly string[], seconds = 5): Promise<string | undefined> {
  if (isOutsideRepository(where, args)) return undefined;
  const config = RUNS_NO_FILTER.test(args[0] ?? '') ? undefined : await askGitAsync(where, LIST_CONFIG, seconds);
  const { argv, options } = invocationOf({ ...where, config: () => Config.parse(config ?? '') }, args, seconds);
  const exit = await new Promise<Exit>((resolve) => {
    const child = execFile('git', argv, options, (failure, stdout, stderr) => {
      // An exit status other than 0 comes as an error too, with a number for its code.
      const error = typeof failure?.code === 'string' ? failure : undefined;
      resolve({ error, status: child.exitCode, signal: child.signalCode, stdout, stderr });
    });
  });
  return answerOf(exit, args, seconds)?.toString();
}

export function configIn(where: GitFolder): Config {
  const [shared, key] = [sharedAnswers<{ env: GitFolder['env']; config: Config }>(), `config\0${where.cwd}`];
  const known = shared.get(key);
  if (known?.env === where.env) return known.config;
  const config = Config.parse(askGit(where, LIST_CONFIG) ?? '');
  shared.set(key, { env: where.env, config });
  return config;
}

/** The items of an answer that was asked for with `-z`. */
export function itemsOf(answer = ''): string[] {
  return answer.split('\0').filter(Boolean);
}

/** As `askGit`, for an answer that may be too large for memory. It goes to an open file. Returns whether git had one. */
export function writeFromGit(
  where: GitFolder,
  args: readonly string[],
  file: number,
  { input, seconds = 5 }: QueryOptions = {},
): boolean {
  if (isOutsideRepository(where, args)) return false;
  const { argv, options } = invocationOf(where, args, seconds);
  const exit = spawnSync('git', argv, {
    ...options,
    input: input && Buffer.from(input),
    stdio: ['pipe', file, 'pipe'],
  });
  return answerOf(exit, args, seconds) !== undefined;
}
