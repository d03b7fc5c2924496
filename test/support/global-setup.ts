import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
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
  project.provide('scratch', scratch);
  project.provide('fixture', fixture);
  return () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
