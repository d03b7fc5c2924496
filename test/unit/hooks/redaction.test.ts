import { describe, expect, test } from 'vitest';
import { markerFor } from '../../../src/lib/secrets/markers.ts';
import { after, bash, before, sendInProcess } from '../../support/events.ts';
import { fill, githubToken, randomRun } from '../../support/placeholders.ts';
import { sandbox } from '../../support/sandbox.ts';

const hear = (box, event) => sendInProcess(box, event, { only: ['redact'] });
const printed = (stdout, command = 'make') => after('Bash', { command }, { stdout, stderr: '' });
const shown = async (box, stdout, command) =>
  (await hear(box, printed(stdout, command))).reply.hookSpecificOutput?.updatedToolOutput.stdout ?? stdout;

/** The longest stretch of a value that a text holds, line breaks aside. */
function longestPiece(value, text) {
  const joined = text.replace(/\s+/g, '');
  const pieces = [...value].flatMap((_, from) => [...value].map((_, to) => value.slice(from, to + 1)));
  return Math.max(...pieces.filter((piece) => joined.includes(piece)).map(({ length }) => length));
}

describe('a known value', () => {
  const [password, key] = [randomRun('alnum', 22, 'a'), randomRun('hex', 32, 'b')];
  const url = `postgres://app:${password}@localhost:5432/shop`;
  const box = sandbox();
  box.write(
    '.env',
    `DATABASE_URL=${url}\nAPP_KEY=acme_live_${key}\nMAIL_PASS=Sommer2026!\nDB_PASS=harbour\nPORT=3000\n`,
  );
  const base64 = (text) => Buffer.from(text).toString('base64');

  test.each([
    [url.slice(0, 35), `postgres://app:${markerFor('DATABASE_URL')}`],
    [`a ${key.slice(0, 18)}\n\n... [9 lines truncated]`, `a ${markerFor('APP_KEY')}\n\n... [9 lines truncated]`],
    [`…${key.slice(-12)}`, `…${markerFor('APP_KEY')}`],
    [`x: ${key.slice(0, 9)}\n   ${key.slice(9, 18)}`, `x: ${markerFor('APP_KEY')}\n${markerFor('APP_KEY')}`],
    ['Sommer\n2026! is it', `${markerFor('MAIL_PASS')}\n${markerFor('MAIL_PASS')} is it`],
    [`  A: ${base64('Sommer2026!')}`, `  A: ${markerFor('MAIL_PASS')}`],
    [`  DB_PASS: ${base64('harbour')}`, `  DB_PASS: ${markerFor('DB_PASS')}`],
    [Buffer.from(password).toString('hex').toUpperCase(), markerFor('DATABASE_URL')],
  ])('is hidden in part, wrapped or encoded (%#)', async (text, expected) => {
    expect(await shown(box, text)).toBe(expected);
  });

  test.each(['base64', 'base64 -w 20 | cat -n', 'tail -c +2 | base64', 'tail -c +3 | basenc --base64url'])(
    'cannot be decoded from %s',
    async (filter) => {
      const encoded = box.sh(`cat .env | ${filter}`);
      const rest = (await shown(box, encoded)).replace(/^ *\d+\t|\n/gm, '').split(/\[belay-[^\]]*\]/);
      const decoded = rest.flatMap((part) => [0, 1, 2, 3].map((at) => Buffer.from(part.slice(at), 'base64')));
      for (const value of [password, key, 'Sommer2026!'])
        expect(longestPiece(value, decoded.join('|'))).toBeLessThan(7);
      expect(decoded.join('|')).toContain('postgres://app');
    },
  );

  test.each(['od -An -tx1', 'od -tx1', 'od -c', 'fold -w 7', 'fold -w 30 | grep -n .'])(
    'is hidden in %s',
    async (filter) => {
      const text = await shown(box, box.sh(`cat .env | ${filter}`));
      const decoded = Buffer.from((text.match(/(?<= )[\da-f]{2}\b/g) ?? []).join(''), 'hex').toString();
      for (const value of [password, key]) expect(longestPiece(value, `${text}|${decoded}`)).toBeLessThan(7);
    },
  );

  test('leaves a short piece, a prefix, and words that are in a password', async () => {
    const text = `${key.slice(0, 8)}… acme_live_ Sommer 2026 Sommer\n2026-01 harbour ${base64('3000')} postgres://app:@localhost:5432/shop`;
    expect(await shown(box, text)).toBe(text);
  });

  test("leaves a public token that starts as the project's secret one does", async () => {
    const part = (claims) => Buffer.from(JSON.stringify(claims)).toString('base64url');
    const jwt = (role) =>
      [part({ alg: 'HS256' }), part({ iss: 'supabase', ref: 'shop', role }), randomRun('alnum', 43, role)].join('.');
    const own = sandbox();
    own.write('.env', `SERVICE_KEY=${jwt('service_role')}`);
    expect(await shown(own, jwt('anon'))).toBe(jwt('anon'));
  });
});

describe("a person's password", () => {
  const box = sandbox();
  const groups = 'qzvk wjxh bmrt ydpf';

  test.each([
    ['  password: %', 'Sommer2026!'],
    ['"smtpPassword": "%",', 'Frühling#77'],
    ['password=%', 'Kompass2026!'],
    ['db.password = %', 'k1ttycat99'],
    ['JWT_SECRET=%', 'Bergziege2024'],
    ['<password>%</password>', 'Liverpool1892'],
    ['passphrase: %', 'orange-river-stone-moon'],
    ['| ana | Password | % |', 'Sommer2026!'],
    ['ana 4242 mysql -uana -p% shop', 'Sommer2026!'],
    ['ana 4242 node sync.js --password % --fast', 'Sommer2026!'],
    ['ana 4242 python mail.py --app-password % --to a@b.org', groups],
    ['ana 4242 python mail.py --password %', 'blue fish lamp tree'],
    ['GMAIL_PASS=%\nTERM=xterm', groups],
  ])('is hidden in %j', async (layout, value) => {
    expect(await shown(box, layout.replace('%', value))).toBe(layout.replace('%', markerFor('password')));
  });

  test.each([
    'password: changeme',
    'POSTGRES_PASSWORD=postgres123',
    "password: 'SecurePass123!'",
    "password: 'Test1234!'",
    'password: hashedValue2',
    'password: wrongpass99',
    'password: N3wP@ssw0rd!x',
    'password = form.field1',
    'password: ${DB_PASSWORD}',
    'Password: must have five keys',
    'the password must have been sent',
    '| Name | PASS | `cart-total-adds-tax` |',
    'PASS: cart-total-adds-tax',
    'secretName: shop-tls-2024',
    'secret: shop-tls-2024',
    '"passport-jwt": "workspace1"',
  ])('is not seen in %j', async (text) => {
    expect(await shown(box, text)).toBe(text);
  });

  test('is left where the agent wrote it or the last commit holds it', async () => {
    const own = sandbox({ setup: "echo 'password: Herbst2025!' > a.yml && git add a.yml && git commit -qm A a.yml" });
    await hear(own, before('Write', { file_path: own.path('b.yml'), content: 'password: Winter2027!' }));
    const text = 'password: Herbst2025!\npassword: Winter2027!';
    expect(await shown(own, text)).toBe(text);
  });

  test('is not dropped unasked by a rewrite of its file', async () => {
    const own = sandbox();
    const file_path = own.write('config.yml', 'password: Sommer2026!\n');
    await shown(own, own.read(file_path), 'cat config.yml');
    expect((await hear(own, before('Write', { file_path, content: 'password:\n' }))).decision).toBe('ask');
  });
});

test("a local server's tokens are left, and its passwords and keys are hidden", async () => {
  const [token, password, key] = ['a', 'b', 'c'].map((seed) => randomRun('alnum', 24, seed));
  const answer = (one, two, three) =>
    JSON.stringify({ access_token: token, 'db.password': { value: one }, apiKey: two, mail: { password: three } });
  expect(await shown(sandbox(), answer(password, key, 'Sommer2026!'), 'curl -s localhost:8080/actuator/env')).toBe(
    answer(markerFor('named-secret'), markerFor('named-secret'), markerFor('password')),
  );
});

describe('a value that is no secret', () => {
  test.each([
    ['locales/en/auth.json', 'Password is required', ''],
    ['public/locales/de/auth.json', 'Kennwort fehlt noch', ''],
    ['src/auth.json', 'Password is required', ''],
    ['src/auth.json', 'Kennwort fehlt noch', 'git add src/auth.json && git commit -qm Words src/auth.json'],
  ])('in %s is left: %s', async (file, words, then) => {
    const box = sandbox();
    box.write(file, JSON.stringify({ password: words, errors: { emptyPassword: words } }));
    box.sh(then);
    const source = `throw new Error('${words}');`;
    expect(await shown(box, source)).toBe(source);
    expect((await sendInProcess(box, bash(`cat ${file}`))).decision).toBe('pass');
  });

  test("is left once it is copied from the template, while the user's own values are hidden", async () => {
    const [shipped, own] = [randomRun('alnum', 24, 'a'), randomRun('alnum', 24, 'b')];
    const box = sandbox();
    box.write('.env.example', `APP_KEY=${shipped}\nDB_PASSWORD=shop-pw-2024x\n`);
    box.sh(`git commit -qm Template .env.example && cp .env.example .env && echo API_KEY=${own} >> .env`);
    expect(await shown(box, `${shipped} shop-pw-2024x ${own}`)).toBe(
      `${shipped} shop-pw-2024x ${markerFor('API_KEY')}`,
    );
    box.sh('cp .env .env.example');
    expect(await shown(box, own)).toBe(markerFor('API_KEY'));
  });
});

test('the user gets one line for the values that are new, and no command for each', async () => {
  const box = sandbox();
  const [one, two] = [githubToken('one'), fill('npm_{{alnum:36}}')];
  const notice = async (text) => (await hear(box, printed(text))).toUser;
  expect(await notice(`${one}\n${one}`)).toBe(
    'Belay hid github-token from the model. To review what is hidden, run /belay:allow --hidden',
  );
  expect(await notice(`again ${one}`)).toBeUndefined();
  expect(await notice(`${one} ${two}`)).toBe('Belay hid npm-token from the model.');
});
