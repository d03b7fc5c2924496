import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { markerFor, markersIn } from '../../../../src/lib/secrets/markers.ts';
import { call, runClaude } from '../../../support/claude.ts';
import { githubToken, randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';

const run = (command) => call('Bash', { command });
const random = (seed, length = 28) => randomRun('alnum', length, seed);
/** A password that a person chose. Only the file or variable that holds it shows it to be one. */
const chosen = (number) => `HarbourGull${number}`;

/** Runs each row's command. It must get through, show a marker, and keep the row's secret out of every request. */
async function expectHidden(box, rows, options) {
  const { seen, results } = await runClaude(
    box,
    rows.map(([command]) => run(command)),
    options,
  );
  const outcomes = rows.map(([command, secret], at) => ({
    command,
    hasMarker: markersIn(results[at].text).length > 0,
    leaks: seen.includes(secret),
  }));
  expect(outcomes).toEqual(rows.map(([command]) => ({ command, hasMarker: true, leaks: false })));
}

test('no request holds a value of the environment, of a secret file anywhere in the project, or of its history', async () => {
  const box = sandbox({ setup: 'mkdir -p packages/p{10..39}' });
  // The user has agreed to what would ask.
  box.settings({ 'env-guard': { rules: { 'print-credential': 'off' } } });
  box.write('old/.env', `OLD_PASSWORD=${chosen(10)}\nSTORE=${random('old')}\n`);
  box.sh('git add -f old && git commit -qm Add && git rm -qr old && git commit -qm Remove');
  const words = 'gravity machine north sort system female filter attitude volume fold club stay';
  const files = [
    ['.vercel/.env.production.local', 'VERCEL_PASSWORD=', chosen(11)],
    ['build/.env', 'BUILD_PASSWORD=', chosen(12)],
    ['.claude/worktrees/x/.env', 'TREE_PASSWORD=', chosen(13)],
    ['.netrc', 'machine a.example.com login shop password ', chosen(14)],
    ['.npmrc', '//npm.example.com/:_authToken=', chosen(15)],
    ['.pgpass', 'db.example.com:5432:shop:shop:', chosen(16)],
    ['.env_production', 'SITE_PASSWORD=', chosen(17)],
    ['.env-prod', 'PUB_SUB_KEY=', random('queue')],
    ['.env.local', 'MNEMONIC=', words],
  ];
  for (const [file, start, secret] of files) box.write(file, `${start}${secret === words ? `"${words}"` : secret}\n`);
  box.write('packages/p39/.env', `FAR_PASSWORD=${chosen(18)}\n`);
  box.write('log.js', 'console.log("connecting with", process.env.FAR_PASSWORD ?? process.env.MAIL_PASSWORD);');
  const rows = [
    ['env', chosen(19)],
    ['printenv | grep SHOP_', random('env')],
    ['node log.js', chosen(19)],
    ...files.map(([, start, secret]) => [`grep -rhF '${start}' .`, secret]),
    ['grep -rh BUILD_ .; exit 1', chosen(12)],
    ['node --env-file=packages/p39/.env log.js', chosen(18)],
    ['git log -p -2', chosen(10)],
    ['git show HEAD', random('old')],
  ];
  await expectHidden(box, rows, { env: { MAIL_PASSWORD: chosen(19), SHOP_TOKEN: random('env') } });
});

test("no request holds a random value under a secret's name, or a value in another spelling", async () => {
  const box = sandbox();
  const [token, signs] = [githubToken(), `Kestrel&<9>/é$"Moor'x`];
  box.write('.env', `SMTP_PASSWORD=\`${signs}\`\n`);
  const layouts = {
    'docker.txt': (value) => JSON.stringify([{ Config: { Env: ['TZ=UTC', `POSTGRES_PASSWORD=${value}`] } }], null, 4),
    'kubectl.txt': (value) => `HOSTNAME=api-7d9f\nSESSION_SECRET=${value}\n`,
    'heroku.txt': (value) => `=== shop Config Vars\n\nLANG:            en_US.UTF-8\nSECRET_KEY_BASE: ${value}\n`,
    'railway.txt': (value) => `╔═══ Variables for api ═══╗\n║ JWT_SECRET      │ ${value}   ║\n╚═══╝\n`,
    'config/.mcp.json': (value) => JSON.stringify({ mcpServers: { crm: { env: { CRM_API_KEY: value } } } }, null, 2),
    'terraform.tfvars': (value) => `region      = "eu-west-1"\ndb_password = "${value}"\n`,
    'psql.txt': (value) => ` id | api_key\n----+--------\n  1 | ${value}\n`,
    'outputs.txt': (value) => JSON.stringify({ rds_admin: { sensitive: true, type: 'string', value } }, null, 2),
    'output.txt': (value) => JSON.stringify({ db_password: { sensitive: true, type: 'string', value } }, null, 2),
  };
  for (const [file, layout] of Object.entries(layouts)) box.write(file, layout(random(file)));
  // A guard would stop `cat` for some of these files.
  box.write(
    'print.js',
    `console.log(require('fs').readFileSync(${JSON.stringify(Object.keys(layouts))}[process.argv[2]], 'utf8'));`,
  );
  const spellings = {
    'go.txt': String.raw`Kestrel\u0026\u003c9\u003e/é$\"Moor'x`,
    'php.txt': String.raw`Kestrel&<9>\/\u00e9$\"Moor'x`,
    'html.txt': 'Kestrel&amp;&lt;9&gt;/é$&quot;Moor&#039;x',
    'export.txt': String.raw`Kestrel&<9>/é\$\"Moor'x`,
  };
  for (const [file, spelling] of Object.entries(spellings)) box.write(file, `using "${spelling}"\n`);
  box.write('src/client.ts', `const t = '${token}';\n`);
  await expectHidden(box, [
    ...Object.keys(layouts).map((file, at) => [`node print.js ${at}`, random(file)]),
    ...Object.keys(spellings).map((file) => [`cat ${file}`, 'Kestrel']),
    [`grep --color=always ${token.slice(0, 8)} src/client.ts`, token.slice(8)],
  ]);
});

/** A login with a CSRF token, and a list in two pages. It refuses a value that it did not give out. */
async function shopServer() {
  const [csrf, session, page] = ['csrf', 'session', 'page'].map((seed) => random(seed, 32));
  const answers = {
    '/form undefined': { csrf_token: csrf },
    [`/login?csrf=${csrf} undefined`]: { access_token: session },
    [`/orders Bearer ${session}`]: { orders: [1], nextPageToken: page },
    [`/orders?page=${page} Bearer ${session}`]: { orders: ['last order'] },
  };
  const server = createServer(({ url, headers }, response) =>
    response.end(JSON.stringify(answers[`${url} ${headers.authorization}`] ?? { error: 'refused' })),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test('an agent logs in, pages, writes a fixture and uses ordinary names, and no marker replaces a value', async () => {
  const box = sandbox({ setup: 'mkdir shop_api_v2' });
  // The user has agreed to the fixture's password.
  box.settings({ 'secrets-scan': { rules: { 'likely-secret': 'off' } } });
  const url = await shopServer();
  const commit = box.sh('git rev-parse HEAD').trim();
  const names = `shop_api_v2 queue:jobs api-tls-2024 ${commit}`;
  box.write(
    '.env',
    `DATABASE_URL=postgres://shop_api_v2:shop_api_v2@localhost/shop_api_v2\nREDIS_KEY=queue:jobs\nTLS_SECRET=api-tls-2024\nSENTRY_RELEASE=${commit}\n`,
  );
  box.write('names.txt', names);
  const stored = box.read(box.write('a.json', JSON.stringify({ token: githubToken() })));
  /** A field's value, taken from what the model has been sent. */
  const got = ({ messages }, field) => new RegExp(`${field}\\W+([^\\\\"]+)`).exec(JSON.stringify(messages))[1];
  const orders = (body, query = '') =>
    run(`t=${got(body, 'access_token')}; curl -s -H "Authorization: Bearer $t" '${url}/orders${query}'`);
  const fixture = `{ "password": "${random('fixture')}" }\n`;
  const { results } = await runClaude(box, [
    run(`curl -s ${url}/form`),
    (body) => run(`curl -s '${url}/login?csrf=${got(body, 'csrf_token')}'`),
    (body) => orders(body),
    (body) => orders(body, `?page=${got(body, 'nextPageToken')}`),
    call('Write', { file_path: box.path('user.json'), content: fixture }),
    run('cat user.json; exit 1'),
    run('cd shop_api_v2 && pwd && cd .. && cat names.txt'),
    run(`echo '{"token":"${markerFor('github-token')}"}' | python3 -m json.tool > a.json`),
  ]);
  const texts = results.map(({ text }) => text);
  expect(texts[3]).toContain('last order');
  expect(texts[5]).toContain(random('fixture'));
  expect(texts[6]).toContain(`/shop_api_v2\n${names}`);
  expect(texts[7]).toContain('would use a redaction marker');
  expect(box.read('a.json')).toBe(stored);
});
