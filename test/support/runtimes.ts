import { existsSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch } from './sandbox.ts';

const installed = (folder, program) => join(ROOT, 'node_modules/.cache/runtimes', folder, 'bin', program);

export const PWSH = installed('pwsh', '../powershell/pwsh');
/** The oldest that conda-forge has. macOS has 3.2, of which neither it nor Debian has a build. */
export const OLD_BASH = installed('bash', 'bash');
export const oldNode = (major) => installed(`node${major}`, 'node');

/** A test that needs what `.ci/install-runtimes` installs is skipped without it, except in CI, where it fails. */
export const lacksRuntimes = !process.env.CI && ![PWSH, oldNode(16), oldNode(18)].every(existsSync);

/** Variables whose PATH has the shells and git, and as `node` a program, a shell script's text, or nothing. */
export function withNode(box, node) {
  const bin = scratch();
  for (const tool of ['sh', 'bash', 'git', 'grep', 'sed', 'tail'])
    symlinkSync(box.sh(`command -v ${tool}`).trim(), join(bin, tool));
  symlinkSync(PWSH, join(bin, 'pwsh'));
  if (node?.startsWith('/')) symlinkSync(node, join(bin, 'node'));
  else if (node) writeFileSync(join(bin, 'node'), `#!/bin/sh\n${node}\n`, { mode: 0o755 });
  return {
    PATH: bin,
    // Belay would find this machine's own Node there.
    HOMEBREW_PREFIX: bin,
    // These tests are about starting Node, which a worker would spare.
    BELAY_SCRIPT_ONLY: '1',
    DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: '1',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
}
