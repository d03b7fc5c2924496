import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

// Guards treat /tmp as disposable, and a folder inside this checkout would belong to its repository.
const SCRATCH_PARENT = process.env.BELAY_TEST_SCRATCH ?? '/var/tmp';

export default function setup(project) {
  const scratch = mkdtempSync(join(SCRATCH_PARENT, 'belay-test-'));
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
  return () => rm(scratch, { recursive: true, force: true, maxRetries: 5 });
}
