import { runOwnHook } from '../cli/own-hooks/run.ts';
import { GUARD_FLAG } from '../core/settings/own-hooks.ts';

// `belay new` copies this program beside a user's hook, and wires it as: EVENT NAME [--guard]
const [name = '', flag] = process.argv.slice(3);

// Standard output belongs to the reply.
console.log = console.info = console.debug = console.error;

void runOwnHook(__dirname, name, flag === GUARD_FLAG);
