import { describe, expect, test } from 'vitest';
import { markerFor } from '../../../../src/lib/secrets/markers.ts';
import { after, bash, prompt, sendInProcess } from '../../../support/events.ts';
import { fill, randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

const value = randomRun('alnum', 28, 'shapes');
const chosen = 'HarbourGull7';
const hear = (box, event) => sendInProcess(box, event, { only: ['redact'] });
const replacementOf = ({ reply }) => reply.hookSpecificOutput?.updatedToolOutput;
const shown = async (box, stdout, command = 'make') =>
  replacementOf(await hear(box, after('Bash', { command }, { stdout, stderr: '' })))?.stdout ?? stdout;

describe('a likely value', () => {
  const line = `api_token = "${value}"`;

  test.each([
    ['ls', false],
    ['curl -s https://api.example.com/keys', false],
    ['curl -s localhost:3000/health; cat terraform.tfvars', false],
    ['curl -s localhost:3000/health && docker inspect api', false],
    ['curl -s http://localhost.example.com/login', false],
    ['curl -s http://127.0.0.1:3000/login | jq .', true],
    [`node make-fixture.js ${value}`, true],
  ])('after %s is left: %s', async (command, isLeft) => {
    expect((await shown(sandbox(), line, command)).includes(value)).toBe(isLeft);
  });

  test('is left once the last commit holds it, and not before', async () => {
    const box = sandbox();
    box.write('src/fixture.py', line);
    box.sh('git add src/fixture.py');
    expect(await shown(box, line)).not.toContain(value);
    box.sh('git commit -qm Fixture');
    expect(await shown(box, line)).toBe(line);
  });

  test.each([
    '{"name":"DB_PASSWORD","value":"§"}',
    '{"value":"§","type":"plain","key":"DB_PASSWORD"}',
    '{\n "Name": "/shop/db_password",\n "Type": "SecureString",\n "Value": "§"\n}',
    '{"password":{"S":"§"}}',
    '  ~ password = "old" -> "§"',
    '["password"]=>\n  string(28) "§"',
    'Your API key is: §',
    ' id | api_key | ref\n----+---------+----\n  1 | § | ¶\n(1 row)',
    '+----+\r\n| ref | api_key |\r\n+----+\r\n| ¶ | § |\r\n+----+',
    'ref,note,api_key\n¶,,§',
    'ID   API KEY   AGE\n¶    §   3d',
    '| `API_KEY` | `§` |',
    '| DB_PASSWORD | production | § |',
  ])('is hidden, and the id beside it is left, in %j', async (layout) => {
    const text = layout.replace('¶', randomRun('alnum', 28, 'id'));
    expect(await shown(sandbox(), text.replace('§', value))).toBe(text.replace('§', markerFor('named-secret')));
  });

  test.each([
    '[{"name":"DB_PASSWORD"},{"name":"BUILD","value":"§"}]',
    'name | api_key\nada | none\n\nbuild | §',
    'password-service\t§',
    'token_id,name\n§,ada',
    'NAME   CREATED   ID\napi-token   today   §',
  ])('is left in %j', async (layout) => {
    const text = layout.replace('§', value);
    expect(await shown(sandbox(), text)).toBe(text);
  });

  test("is hidden in a tool's structured result", async () => {
    const reply = await hear(sandbox(), after('mcp__db__query', {}, { password: value, nextPageToken: `x${value}` }));
    expect(replacementOf(reply)).toEqual({ password: markerFor('named-secret'), nextPageToken: `x${value}` });
  });
});

describe('a secret file', () => {
  test.each([
    ['.pypirc', `[pypi]\nusername = shop\npassword = ${chosen}`],
    ['.my.cnf', `[client]\r\npassword="${chosen}"\r\n`],
    ['.git-credentials', `https://shop:${chosen}@git.example.com\n`],
    ['.netrc', `machine a.example.com\n  login shop\n  password ${chosen}\n`],
    ['.npmrc', `//npm.example.com/:_password=${chosen}\n`],
    ['secrets.json', `{ "db_password": "${chosen}" }`],
    ['.boto', `[Credentials]\ngs_secret_access_key = ${chosen}\n`],
    ['node_modules/x/.env', `DB_PASSWORD=${chosen}`],
  ])('%s is read when the output names it', async (file, content) => {
    const box = sandbox();
    box.write(file, content);
    expect(await shown(box, `${file}:2:${chosen}`)).not.toContain(chosen);
  });

  test('keeps its ordinary settings in sight', async () => {
    const box = sandbox();
    const settings =
      'shamefully-hoist=true\nauth-type=legacy\nregistry=https://npm.example.com/\n//npm.example.com/:_authToken=$NPM_TOKEN';
    box.write('.npmrc', settings);
    expect(await shown(box, settings, 'cat .npmrc')).toBe(settings);
  });

  test('that is made during the session is known from the next prompt, or from a call that names it', async () => {
    const box = sandbox({ setup: 'mkdir -p packages/p{10..60}' });
    await hear(box, prompt('Go.'));
    box.write('packages/p59/.env', `DB_PASSWORD=${chosen}`);
    await hear(box, bash('node --env-file=packages/p59/.env app.js'));
    expect(await shown(box, chosen)).toBe(markerFor('DB_PASSWORD'));
    box.write('packages/p60/.env', `STORE=${value}`);
    await hear(box, prompt('Go on.'));
    expect(await shown(box, value)).toBe(markerFor('STORE'));
  });

  test('keeps a password that is also a name only from standing beside its variable', async () => {
    const box = sandbox({ setup: 'mkdir kestrel_v2x' });
    const url = (password) => `DATABASE_URL=postgres://shop_api_v2:${password}@localhost/shop_api_v2`;
    box.write('.env', `${url('shop_api_v2')}\nSMTP_PASSWORD=kestrel_v2x`);
    expect(await shown(box, `${url('shop_api_v2')}\nkestrel_v2x/a.ts\nSMTP_PASSWORD: kestrel_v2x`)).toBe(
      `${url(markerFor('DATABASE_URL'))}\nkestrel_v2x/a.ts\nSMTP_PASSWORD: ${markerFor('SMTP_PASSWORD')}`,
    );
  });
});

test("the environment's ids and paths are left", async () => {
  const box = sandbox();
  const ordinary = fill({
    TERM_SESSION_ID: '{{alnum:24}}',
    PWD: '/srv/Kx81mQz7Lp/shop',
    SSH_AUTH_SOCK: '/tmp/ssh-{{alnum:12}}/agent.81',
    GOOGLE_APPLICATION_CREDENTIALS: '/etc/shop/gcp.json',
    DB_INSTANCE: '{{alnum:22}}',
  });
  Object.assign(box.env, ordinary);
  const text = Object.values(ordinary).join('\n');
  expect(await shown(box, text)).toBe(text);
});

test.each([
  ['pass', `grep -rn STORE --include='*.ts' --include='*.env' .`],
  ['pass', `rg STORE -g '*.{ts,env}'`],
  ['pass', `grep -rhoE 'STORE[A-Z_]*' .`],
  ['pass', `grep -rhoE 'STORE=.*' .`],
  ['pass', `grep -rhoE 'STORE=.{12}' .`],
  ['ask', `grep -rhoE 'STORE=.{10}' .`],
  ['pass', 'grep -rn STORE . | cut -c1-200'],
  ['ask', 'grep -rn STORE . | cut -c1-30'],
  ['ask', 'grep -rn STORE . | rev'],
  ['ask', 'grep -r HUGE .'],
  ['deny', `grep -rn STORE --include='.env*' --include='*.env' .`],
])('%s: %s', async (decision, command) => {
  const box = sandbox();
  box.write('app.env', `STORE=${value}\n`);
  if (command.includes('HUGE')) box.write('build/.env', `HUGE=${value}\n`.repeat(100_000));
  expect((await sendInProcess(box, bash(command))).decision).toBe(decision);
});
