import { importHook } from '../cli/own-hooks.ts';
import type { Hook } from '../core/hook.ts';
import { runScript } from '../core/runtime/script.ts';
import { readSetup } from '../core/runtime/setup.ts';
import type { Verdict } from '../core/verdict.ts';
import { analyse } from '../hooks/analyse.ts';
import { claudeCode } from '../hosts/claude-code/host.ts';
import { GUARD_FLAG } from '../hosts/claude-code/launch/failure.ts';
import { hosts } from '../hosts/index.ts';
import { placeOf } from '../lib/paths/place.ts';
import { messageOf } from '../lib/values.ts';

// `belay new` copies this program beside a user's hook, and wires it as: EVENT NAME [--guard]
const [name = '', flag] = process.argv.slice(3);

/** Takes the place of a hook that could not be loaded, and fails as that kind of hook must. */
function standIn(error: unknown): Hook {
  const message = `.claude/hooks/${name}.mjs cannot be loaded: ${messageOf(error)}`;
  const fail = (): Verdict => ({ failure: { message }, toUser: `Belay: ${message}` });
  if (flag !== GUARD_FLAG)
    return { name, summary: '', on: { start: fail, prompt: fail, call: fail, stop: fail, attention: fail } };
  const match = (): never => {
    throw new Error(message);
  };
  const examples = { stops: [], passes: [] };
  return { name, summary: '', rules: [{ id: 'broken', action: 'deny', reason: '', instead: '', examples, match }] };
}

/** Runs `<folder>/<name>.mjs` as a command hook. */
async function runOwnHook(folder: string): Promise<void> {
  // The switch is read before any of the hook's code runs, so that it also turns off a hook that hangs as it loads.
  const place = placeOf(folder, process.env, claudeCode.projectFolder(process.env));
  if (!readSetup([{ name, summary: '' }], claudeCode, place).isOn(name)) return;
  const hook = await importHook(folder, name).catch(standIn);
  await runScript({ hooks: [hook], hosts, analyse });
}

// Standard output belongs to the reply.
console.log = console.info = console.debug = console.error;

void runOwnHook(__dirname);
