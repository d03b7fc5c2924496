import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findCredentials } from '../../../../src/lib/secrets/scanner.ts';
import { after, bash, before, prompt, send, stop } from '../../../support/events.ts';
import { randomRun } from '../../../support/placeholders.ts';
import { propertyRuns } from '../../../support/property.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { credentials } from '../../../support/secrets/credentials.ts';

const box = sandbox();
const envValue = randomRun('alnum', 20);
box.write('.env', `STORE=${envValue}`);

test('no reply, log or state file of Belay holds a planted secret', async () => {
  const property = fc.asyncProperty(fc.constantFrom(...credentials), async (credential) => {
    const text = `${credential}\n${envValue}`;
    const events = [
      bash(`cat .env; deploy '${text}'`),
      before('Write', { file_path: box.path(`${envValue}.ts`), content: text }),
      after('Bash', { command: 'make' }, { stdout: text }),
      prompt(text),
      stop({ last_assistant_message: text }),
    ];
    const replies = await Promise.all(events.map((event) => send(box, event)));
    const files = readdirSync(box.state, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    // Undo's exact copy of .env is the one file that must hold its value.
    const kept = files
      .map(({ parentPath, name }) => ({ parentPath, text: readFileSync(join(parentPath, name), 'utf8') }))
      .filter(({ parentPath, text }) => !(parentPath.endsWith('undo/v1/objects') && text === box.read('.env')))
      .map(({ text }) => text);
    const written = [...replies.map(({ stdout, stderr }) => stdout + stderr), ...kept].join('\n');
    const planted = findCredentials(credential).map(({ start, end }) => credential.slice(start, end));
    expect([envValue, ...planted].filter((secret) => written.includes(secret))).toEqual([]);
  });
  await fc.assert(property, propertyRuns(4));
});
