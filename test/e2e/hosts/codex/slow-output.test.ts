import { expect, test } from 'vitest';
import { installInCodex, runCodex, shell } from '../../../support/codex.ts';
import { randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

test('nothing that counts on redaction runs beside a slow command, and no interactive shell opens', async () => {
  const box = sandbox();
  await installInCodex(box);
  const [password, token] = [box.read('.env').trim().split('=')[1], randomRun('alnum', 24)];
  const { seen, results } = await runCodex(
    box,
    [
      shell('grep -rn DB_PASSWORD . ; sleep 3', { yield_time_ms: 500 }),
      shell('grep -rn DB_PASSWORD . | head'),
      shell('env; sleep 3', { yield_time_ms: 500 }),
      shell('bash', { tty: true, yield_time_ms: 500 }),
    ],
    { env: { SHOP_PASSWORD: token } },
  );
  expect(results).toEqual(
    [
      '(Belay: env-guard/search-secrets)',
      'DB_PASSWORD=[belay-redacted',
      '(Belay: env-guard/print-credential)',
      '(Belay: env-guard/interactive-shell)',
    ].map((text) => expect.stringContaining(text)),
  );
  expect(seen).not.toContain(password);
  expect(seen).not.toContain(token);
});
