import { CRASHED, FOLDER_GONE } from '../launch/failure.ts';
import type { Engine } from './engine.ts';

type Env = Record<string, string>;
type Ending = Awaited<ReturnType<Engine['process']['run']>>;

const SEARCH_TIMEOUT_MS = 20_000;
const SEARCH =
  '. "$0" && find_working_node; found=$?; if [ $found = 0 ]; then echo "$node"; else echo "$cause"; fi; exit $found';

/** Belay could not be run. The message completes "Belay cannot run because". */
export class CannotRun extends Error {}

let knownNode: string | undefined;

export function isFolderGone($: Engine): Promise<boolean> {
  return $.fs.read(`${$.plugin.root}/plugin.json`).then(
    () => false,
    () => true,
  );
}

/** Searches as the command hooks do, with their script. Throws `CannotRun` if there is no Node that works. */
export async function findNode($: Engine, env: Env): Promise<string> {
  knownNode = undefined;
  if (await isFolderGone($)) throw new CannotRun(FOLDER_GONE);
  const script = `${$.plugin.root}/hooks/find-node`;
  const argv = script.startsWith('/')
    ? ['/bin/sh', '-c', SEARCH, `${script}.sh`]
    : ['powershell.exe', '-NoProfile', '-NonInteractive', '-File', `${script}.ps1`];
  const ending = await $.process.run(argv, { env, stdin: '', timeoutMs: SEARCH_TIMEOUT_MS }).catch(() => undefined);
  const answer = ending?.stdout.trim();
  if (answer && ending?.exitCode !== 0) throw new CannotRun(answer);
  // A policy can forbid PowerShell's scripts, and the PATH may serve all the same.
  knownNode = answer || 'node';
  return knownNode;
}

/** Runs one of Belay's programs. After a failure it looks for Node again, since that may have been upgraded or removed. */
export async function runNode(
  $: Engine,
  args: string[],
  init: { env: Env; stdin: string; timeoutMs: number },
): Promise<Ending> {
  const runWith = (node: string): Promise<Ending | undefined> =>
    $.process.run([node, ...args], init).catch(() => undefined);
  const node = knownNode ?? (await findNode($, init.env));
  let ending = await runWith(node);
  if (ending?.exitCode !== 0) {
    const other = await findNode($, init.env);
    if (other !== node) ending = await runWith(other);
  }
  if (!ending) throw new CannotRun(CRASHED);
  return ending;
}
