import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { bash, sendInProcess } from '../../support/events.ts';
import { sandbox } from '../../support/sandbox.ts';

const box = sandbox();
box.settings({ redact: false });
const padding = '# a comment\n'.repeat(100_000);
box.write('big/.env', `${padding}SIGNING="first\nsecond"\n`);
box.write('big/.npmrc', `${padding}_authToken=abc\n`);
box.write('big/server.pem', `${padding}PRIVATE KEY\n`);
box.write('big/roots.pem', padding);
// Past the most that Belay reads. The file is sparse, so it takes no room.
truncateSync(box.write('huge/server.pem', ''), 65 * 2 ** 20);

test.each([
  ['cut -d= -f1 big/.env', 'deny'],
  ['cat big/.npmrc', 'deny'],
  ['cat big/server.pem', 'deny'],
  ['cat huge/server.pem', 'deny'],
  ['grep -r SIGNING big', 'ask'],
  ['grep -r anything huge', 'ask'],
  ['ssh host cut -d= -f1 .env', 'deny'],
  ['cat big/roots.pem', 'pass'],
  ['grep -r absent big', 'pass'],
  ['cut -d= -f1 .env', 'pass'],
])('%s: %s', async (command, expected) => {
  const { decision, toAgent = '' } = await sendInProcess(box, bash(command), { only: ['env-guard'] });
  expect(decision).toBe(expected);
  expect(toAgent).not.toContain('could not check');
});
