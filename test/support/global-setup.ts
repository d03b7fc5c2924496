import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Guards treat /tmp as disposable, and a folder inside this checkout would belong to its repository.
export const SCRATCH_PARENT = process.env.BELAY_TEST_SCRATCH ?? '/var/tmp';

/** Makes the folder that holds a run's sandboxes. `env` is added to their environment. */
export function makeScratch(project, parent, env = {}) {
  const scratch = mkdtempSync(join(parent, 'belay-test-'));
  const fixture = join(scratch, 'fixture');
  mkdirSync(fixture);
  const script = fileURLToPath(new URL('fixture.sh', import.meta.url));
  execFileSync('bash', [script], { env: { PATH: process.env.PATH, HOME: fixture } });
  // No test's alert reaches the developer's desktop.
  const silencers = join(scratch, 'bin');
  mkdirSync(silencers);
  for (const name of ['notify-send', 'osascript']) writeFileSync(join(silencers, name), '#!/bin/sh\n', { mode: 0o755 });
  project.provide('silencers', silencers);
  project.provide('scratch', scratch);
  project.provide('fixture', fixture);
  project.provide('env', env);
  return { programs: silencers, remove: () => rm(scratch, { recursive: true, force: true, maxRetries: 5 }) };
}

export default function setup(project) {
  return makeScratch(project, SCRATCH_PARENT).remove;
}
