import { importHook, standIn } from '../cli/own-hooks.ts';
import { runScript } from '../core/runtime/script.ts';
import { readSetup } from '../core/runtime/setup.ts';
import { analyse } from '../hooks/analyse.ts';
import { claudeCode } from '../hosts/claude-code/host.ts';
import { GUARD_FLAG } from '../hosts/claude-code/launch/failure.ts';
import { hosts } from '../hosts/index.ts';
import { placeOf } from '../lib/paths/place.ts';
import { workspace } from '../workspace/index.ts';

// `belay new` copies this program beside a user's hook, and wires it as: EVENT NAME [--guard]
const [name = '', flag] = process.argv.slice(3);

/** Runs `<folder>/<name>.mjs` as a command hook. */
async function runOwnHook(folder: string): Promise<void> {
  // The switch is read before any of the hook's code runs, so that it also turns off a hook that hangs as it loads.
  const place = placeOf(folder, process.env, claudeCode.projectFolder(process.env));
  if (!readSetup([{ name, summary: '' }], claudeCode, place).isOn(name)) return;
  const hook = await importHook(folder, name).catch((error) => standIn(name, error, flag === GUARD_FLAG));
  await runScript({ hooks: [hook], hosts, workspace, analyse });
}

void runOwnHook(__dirname);
