import { describe, expect, test } from 'vitest';
import { allFormats } from '../../../../src/lib/secrets/formats/index.ts';
import { findCredentials } from '../../../../src/lib/secrets/scanner.ts';
import { fill } from '../../../support/placeholders.ts';
import { jwt, pullSecret, SAMPLES } from '../../../support/secrets/samples.ts';

const kindsIn = (text) => findCredentials(text).map(({ kind, grade }) => (grade === 'certain' ? kind : grade));
const base64 = (text) => Buffer.from(text).toString('base64');
const BYTES = [...Buffer.from(fill('{{hex:64}}'), 'hex')];
const hexBytes = (prefix) => BYTES.map((byte) => prefix + byte.toString(16).padStart(2, '0'));

test('every format has a sample', () => {
  const sampled = SAMPLES.map(([kind]) => kind);
  expect(allFormats().filter(({ kind }) => !sampled.includes(kind))).toEqual([]);
});

describe.each([
  ['alone', (key) => key],
  ['in quotes', (key) => `connect("${key}");`],
  ['at the end of a sentence, with CRLF', (key) => `Schlüssel 🔑:\r\nUse ${key}.\r\n`],
  ['after an escaped line end', (key) => `{"log":"sent\\n${key}\\n"}`],
  ['on a removed line of a diff', (key) => `@@ -1 +1 @@\n-${key}\n`],
  ['in colour', (key) => `\x1b[01;31m\x1b[K${key}\x1b[m`],
  ['in a query', (key) => `/v1/items?page=2&k=${key}&sort=name`],
])('%s', (_, dress) => {
  test('each kind is found', () => {
    const missed = SAMPLES.filter(([kind, sample]) => !kindsIn(dress(fill(sample))).includes(kind));
    expect(missed).toEqual([]);
  });
});

test('a key that has grown longer is taken whole', () => {
  const key = fill('gh{{}}p_{{alnum:90}}');
  expect(findCredentials(`"${key}"`)).toMatchObject([{ value: key }]);
});

test.each([
  'sk-{{}}proj-test1234567890123',
  'sk-{{}}test1234567890123456',
  'sk-{{}}ant-api03-test123456789012345',
  'gh{{}}p_test12345678901234567890',
  'AK{{}}IATEST123456789012',
])("a tutorial's key is found: %s", (key) => {
  expect(findCredentials(fill(`key = "${key}"`))).toMatchObject([{ grade: 'certain' }]);
});

test.each([
  ['SECRET_KEY=§', '{{lower:12}}(&{{lower:12}}=)*{{lower:12}}'],
  ['    "DB_PASSWORD=§",', '{{alnum:10}};<{{alnum:10}}]'],
  ['DB_PASSWORD:   §\r', '{{alnum:10}}:,{{alnum:10}}'],
  ['export API_KEY=§;', '{{alnum:24}}'],
  ['API_KEY=§;REGION=west', '{{alnum:24}}'],
  ['EMAIL_HOST_PASSWORD = "§"', 'xkqv{{}}dzrm{{}}wjht{{}}bpfn'],
  ["auth: { user, pass: '§' }", 'xkqv {{}}dzrm {{}}wjht {{}}bpfn'],
  ['license_key: §', '{{upper:7}}-{{upper:7}}-{{upper:7}}-{{upper:7}}'],
  ['get("https://api.example.com/now?key=§&q=Oslo")', '{{hex:31}}'],
  ['const dbPw = "§"', '{{alnum:24}}'],
  ['pw = "§"', '{{alnum:24}}'],
  ['const DEPLOYER_PK = "§"', '0x{{hex:64}}'],
  ['mail_priv = "§"', '{{alnum:40}}'],
  ['the key token = "§"', '{{alnum:32}}'],
  ['if token == "§":', '{{alnum:32}}'],
  ['let(:token) { "§" }', '{{alnum:32}}'],
  ["expect(user.apiKey).toBe('§')", '{{alnum:32}}'],
  ['func apiKey() string { return "§" }', '{{alnum:32}}'],
  ['public string ApiKey { get; set; } = "§";', '{{alnum:32}}'],
  ['def api_key, do: "§"', '{{alnum:32}}'],
  ['{password, <<"§">>}', '{{alnum:32}}'],
  ['-define(SECRET, "§").', '{{alnum:32}}'],
  ['<string name="api_key" translatable="false">§</string>', '{{alnum:32}}'],
  ['<meta-data android:name="maps.API_KEY" android:value="§"/>', '{{alnum:32}}'],
  ['<name>db.password</name>\n<value>§</value>', '{{alnum:32}}'],
  ['<password><![CDATA[§]]></password>', '{{alnum:32}}'],
  ['X-Api-Key:\n  - §', '{{alnum:32}}'],
  ['api_keys = ["§"]', '{{alnum:32}}'],
  ['password = """§"""', '{{alnum:32}}'],
  ['secret: &shared §', '{{alnum:32}}'],
  ['Token: github.Ptr("§"),', '{{alnum:32}}'],
  ['Publish-Module -NuGetApiKey §', '{{alnum:32}}'],
  ['ConvertTo-SecureString "§" -AsPlainText', '{{alnum:32}}'],
  ['new SymmetricSecurityKey(Encoding.UTF8.GetBytes("§"))', '{{alnum:32}}'],
  ['DriverManager.getConnection(url, "shop", "§")', '{{alnum:32}}'],
  ["pyotp.TOTP('§')", '{{alnum:32}}'],
  ["curl --user ada:'§' -i", '{{alnum:32}}'],
  ['git clone https://§:x-oauth-basic@git.example.com/shop', '{{alnum:32}}'],
  ['key, err := hex.DecodeString("§")', '{{hex:64}}'],
  ['{ "key": "§" }', '{{alnum:20}}+{{alnum:22}}='],
  ['client_secret: §', '{{digits:32}}'],
  ['password: "§"', 'xkqv{{}}dzrm{{}}wj'],
  ['uint8_t aes_key[32] = {\n  §\n};', hexBytes('0x').join(',\n  ')],
  ['Keypair.fromSecretKey(Uint8Array.from([§]))', BYTES.join(', ')],
  ['secret = b"§"', hexBytes('\\x').join('')],
])('the whole value, and no more, is likely in %s', (form, template) => {
  const value = fill(template);
  expect(findCredentials(`${form.replace('§', () => value)}\n`)).toMatchObject([{ value, grade: 'likely' }]);
});

test('a Basic pair is found under any name', () => {
  expect(kindsIn(`header = "Basic ${base64(fill('ada:{{alnum:12}}'))}"`)).toEqual(['authorization-header']);
});

test("a random path on Slack's webhook host is found", () => {
  expect(kindsIn(fill('hooks.slack.com/triggers/{{alnum:50}}'))).toEqual(['slack-webhook']);
});

test.each([
  ['passwords that tests make up', 'password: "wrongpwd99", password: "qazwsxedc", secret: "aws-kms-gcp-hsm"'],
  ['translated labels', 'password: "Wachtwoord", newPassword: "elfelejtett-jelszo"'],
  ['bytes that are no secret', `public_key = [${BYTES}]; keyCodes = [${BYTES}]; key = [${[...BYTES.keys()]}]`],
  ['a number under a key', 'partKey = "{{digits:30}}"'],
  ["a cache's key", 'key: {{hex:40}}'],
  ['a pull secret with a stock password', `.dockerconfigjson: ${pullSecret('user:password')}`],
  ['words run together', 'password = "correcthorsebatterystaple"\npass: "some long pass word"'],
  ['rows of the keyboard', 'SECRET_KEY=qwertyuiopasdfghjklzxcvbnm'],
  ['code under a capital name', 'API_KEY=b64d(x9Kq[0:32])\nAPI_TOKEN: z.string().min(1),'],
  ["Postman's request id", '"postman-token": "{{hex:8}}-{{hex:4}}-4{{hex:3}}-a{{hex:3}}-{{hex:12}}"'],
  ["a badge's token", '![CI](https://ci.example.com/badges/21?token={{hex:40}})'],
  ["a password's hash, by its name", 'ADMIN_SHA256_PASSWORD={{hex:64}}'],
  ['a signed link', 'https://files.example.com/a.png?X-Amz-Credential=AK{{}}IA{{base32:16}}%2F20270101'],
  ['Stripe publishable key', 'apiKey: "pk_live_51{{alnum:97}}"'],
  ['Clerk publishable key', 'CLERK_KEY=pk_test_{{alnum:50}}'],
  ['Stripe ids', 'token: "tok_1{{alnum:23}}", refund: "re_3{{alnum:23}}", priceKey: "price_1{{alnum:23}}"'],
  ['Supabase publishable key', 'SUPABASE_KEY=sb_publishable_{{base64url:31}}'],
  ['Supabase anon key', `apiKey: "${jwt({ iss: 'supabase', role: 'anon' })}"`],
  ['Supabase local key', `SERVICE_ROLE_KEY=${jwt({ iss: 'supabase-demo', role: 'service_role' })}`],
  ["jwt.io's sample", `token = "${jwt({ sub: '1234567890', name: 'John Doe' })}"`],
  ['an expired JWT', `token = "${jwt({ sub: 'ada', exp: 1_500_000_000 })}"`],
  ['Firebase web config', '{ apiKey: "AI{{}}za{{base64url:35}}", authDomain: "shop.example.com" }'],
  ['google-services.json', '"api_key": [{ "current_key": "AI{{}}za{{base64url:35}}" }]'],
  [
    'GoogleService-Info.plist',
    '<key>API_KEY</key>\n<string>AI{{}}za{{base64url:35}}</string>\n<key>GCM_SENDER_ID</key>',
  ],
  ['Sentry DSN', 'SENTRY_KEY=https://{{hex:32}}@o1.ingest.example.com/2'],
  ['PostHog project key', 'api_key="phc_{{alnum:43}}"'],
  ['Mapbox public token', 'accessToken = "pk.eyJ{{base64url:60}}.{{base64url:22}}"'],
  ['Datadog browser token', 'DATADOG_TOKEN: "pub{{hex:32}}"'],
  ['site keys', 'siteKey="6L{{base64url:38}}" data-sitekey="0x4AAAAAAA{{alnum:14}}"'],
  ['client ids', 'GITHUB_OAUTH_CLIENT_ID=Ov23li{{alnum:14}}\noauth_key: Iv1.{{hex:16}}'],
  ['Twilio sids', 'TWILIO_API_KEY=SK{{hex:32}}\nTWILIO_ACCOUNT_SID=AC{{hex:32}}'],
  ['AWS ids', '"UserId": "AIDA{{base32:17}}", "RoleId": "AROA{{base32:17}}"'],
  [
    "AWS's documented pair",
    'AK{{}}IAIOSFODNN7EXAMPLE\naws_secret_access_key = wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY',
  ],
  ["GitHub's documented token", '"access_token": "gh{{}}o_16C7e42F292c6912{{}}E7710c838347Ae178B4a"'],
  ["Stripe's documented key", 'Stripe("sk_{{}}test_4eC39HqLyjWD{{}}arjtT1zdp7dc")'],
  ["Slack's documented webhook", `https://hooks.example.com/services/T00000000/B00000000/${'X'.repeat(24)}`],
  [
    "the Cosmos DB emulator's key",
    'AccountKey=C2y6yDjf5/R+ob0N8A7Cgv30VRDJIWEHLM+4{{}}QDU5DE2nQ9nDuVTqobD4b8mGGyPMbIZnqyMsEcaGQy67XIw/Jw==',
  ],
  ["the RFC's Basic pair", `Authorization: Basic ${base64('Aladdin:open sesame')}`],
  ['a sentence in base64', `password: ${base64('this is only for show')}`],
  ["PyJWT's sample", jwt({ some: 'payload' })],
  ['a stock Basic pair', `Authorization: Basic ${base64('username:password123')}`],
  ['public halves', 'deploy_key: "ssh-rsa AAAAB3NzaC1yc2E{{base64:360}}"\nage_key: age1{{lower:58}}'],
  ['a certificate in base64', `tls.key: ${base64(fill('-----BEGIN CERTIFICATE-----\n{{base64:200}}'))}`],
  ['integrity values', 'golang.org/x/oauth2 v0.1.0 h1:{{base64:43}}=\nimage: shop/auth@sha256:{{hex:64}}'],
  ['hashes of files', '{ "src/token.ts": "{{hex:32}}", "secret.py": "{{hex:40}}" }'],
  ['UUIDs', 'key: "{{hex:8}}-{{hex:4}}-4{{hex:3}}-a{{hex:3}}-{{hex:12}}"'],
  ["a secret's hash", '"hashed_secret": "{{hex:40}}"'],
  ['the id of a password manager', 'LastPass = "{{hex:8}}-{{hex:4}}-4{{hex:3}}-a{{hex:3}}-{{hex:12}}"'],
  ["Django's hash", '"password": "md5$salt${{hex:32}}"'],
  ['a crypt hash', 'password: "$6${{alnum:16}}${{alnum:86}}"'],
  ['a Sealed Secret', 'spec:\n  encryptedData:\n    user: Ag{{base64:90}}\n    password: Ag{{base64:90}}'],
  ['an Ansible vault', 'password: !vault |\n  $ANSIBLE_VAULT;1.1;AES256\n  {{digits:80}}'],
  ['an Ethereum address', 'const token = "0x{{hex:40}}";'],
  ['a Compose host', 'postgres://shop:{{alnum:16}}@db:5432/shop'],
  ['a password that is the user', 'amqp://orders2027:orders2027@mq.corp.internal'],
  ['a local connection string', '"Server=localhost,1433;User Id=sa;Password={{alnum:16}};"'],
  ['a prefix inside base64', '{{base64:200}}AK{{}}IA{{base32:16}}{{base64:99}}/EAAA{{alnum:60}}+{{base64:200}}'],
  ['a prefix inside a name', 'task-{{alnum:48}} disk_live_{{alnum:24}} EURASIA{{base32:16}}'],
  ['words for a key', 'sk-ant-api03-put-the-key-from-the-console-in-this-place'],
])('passes %s', (_, text) => {
  expect(kindsIn(fill(text))).toEqual([]);
});
