import { expect, test } from 'vitest';
import { withDeadline } from '../../../../src/lib/deadline.ts';
import { valuesOfVariables } from '../../../../src/lib/secrets/env-values.ts';
import { mergeHits } from '../../../../src/lib/secrets/hit.ts';
import { markerFor, withMarkers } from '../../../../src/lib/secrets/markers.ts';
import { classifyName } from '../../../../src/lib/secrets/names.ts';
import { findByPosition } from '../../../../src/lib/secrets/positions.ts';

const masked = (text) => withMarkers(text, mergeHits([], findByPosition(text)));

const FORMS = String.raw`PGPASSWORD='§' psql -h db
export DB_PASS=§ && npm start
SITE_PASSWORD="§" make
bash -c "MYSQL_PWD=\"§\" mysql shop"
docker run -e POSTGRES_PASSWORD=§ -p 5432:5432 postgres
docker run -e "API_TOKEN=§" -e "A=b" app
$env:API_KEY = '§'
mysql -u root -p§ shop
mysqldump -p'§' shop
mysqladmin -u root password §
sshpass -p § ssh -p 22 host
curl -u admin:§ localhost
curl --user 'admin:§' localhost
curl -H "Authorization: Bearer §" localhost
curl -H 'X-Api-Key: §' localhost
curl -d '{"user":"a","password":"§"}' localhost
curl -d "{\"password\": \"§\"}" localhost
curl 'localhost/?access_token=§&page=2'
wget --password § localhost
deploy --api-key § --force
aws ssm put-parameter --name /db --value '§' --type SecureString
aws secretsmanager create-secret --name db --secret-string §
aws configure set aws_secret_access_key §
gh secret set DB --body "§"
kubectl create secret generic db --from-literal=url=§
redis-cli -a § ping
redis-cli -h cache AUTH §
docker login -u me -p § registry
echo § | docker login --password-stdin
printf '%s' "§" | gh auth login --with-token
echo '§' | sudo -S ls
sudo -S ls <<< §
htpasswd -bc users me §
keytool -list -storepass §
openssl rsa -passin pass:§ -in a.pem
login(user, password="§")
zip -P § a.zip a
psql -c "ALTER USER shop WITH PASSWORD '§'"
mysql -e "CREATE USER a IDENTIFIED BY '§'"
ConvertTo-SecureString '§' -AsPlainText
sqlplus scott/§@orcl
smbclient //srv/share -U admin%§
lftp -u deploy,§ ftp.example.com
curl -su admin:§ localhost
curl --proxy-user me:§ localhost
az sql server create -n s -u admin -p §
aws ssm put-parameter --cli-input-json '{"Name":"db","Value":"§"}'
vault kv put -mount=secret db value=§
vault operator unseal §
fly secrets set STRIPE=§ --stage
pulumi config set --secret dbUrl §
pulumi config set dbUrl § --secret
npm publish --otp §
cargo login §
twine upload -p § dist/*
dotnet nuget push a.nupkg -k §
ansible-vault encrypt_string '§' --name db
mc alias set local http://localhost:9000 minio §
nmcli dev wifi connect Home password §
security unlock-keychain -p § login.keychain
ngrok authtoken §
[Environment]::SetEnvironmentVariable("API_TOKEN", "§", "User")
python -c "u.set_password('§')"
echo "machine a.example.com login me password §" >> netrc
snmpwalk -v3 -u a -A § host
plink -pw § host
xfreerdp /u:me /p:§ /v:host
net use Z: \\srv\a /user:me §
echo -n 'admin:§' | base64
caddy hash-password --plaintext §
  password: §`;

test.each(FORMS.split('\n'))('masks the secret, and no more, in %s', (form) => {
  for (const secret of ['Tiger42!lamp', 'cat']) {
    expect(masked(form.replace('§', secret))).toBe(form.replace('§', markerFor('named-secret')));
  }
});

test('masks a phrase, and a local password in a URL', () => {
  expect(masked('MNEMONIC="one two three" run')).toBe(`MNEMONIC="${markerFor('named-secret')}" run`);
  expect(masked('psql postgres://a:b@localhost/c')).toBe(`psql postgres://a:${markerFor('url-password')}@localhost/c`);
});

test('masks cookies, and a password in a here-document', () => {
  const marker = markerFor('named-secret');
  expect(masked("curl -b 'id=cat; b=c' localhost")).toBe(`curl -b '${marker}' localhost`);
  expect(masked('sudo -S ls <<EOF\ncat\nEOF')).toBe(`sudo -S ls <<EOF\n${marker}\nEOF`);
});

test.each([
  'docker run -u node -p 8080:80 app',
  'journalctl -u nginx -p err',
  'sudo -u shop mkdir -p build',
  'pulumi config set region eu-west-1',
  'cat <<EOF\nhello\nEOF',
  'PGPASSWORD="$DB_PASSWORD" psql',
  'TOKEN=$(gh auth token) make',
  'mysql -u root -p shop',
  'openssl req -newkey rsa:2048 -keyout a.pem',
  'get(api_key=self.key)',
  'mkdir -p build && ssh -p 22 host',
  'docker login --password-stdin registry',
  'sort --key 2 --key=3 TOKEN_FILE=a.txt',
  'open http://localhost:3000/@me',
  "Property 'password' is missing in type '{ token: string; }'",
  'SyntaxError: Unexpected token: name',
  '  const token = await read();',
  'This would write a credential: github-token in a.ts:1',
])('leaves %s', (text) => {
  expect(masked(text)).toBe(text);
});

test('tells the names of secrets from those of public keys and resources', () => {
  for (const name of ['SITE_PASSWORD', 'PUB_SUB_KEY', 'MNEMONIC'])
    expect(classifyName(name)).toMatch(/password|secret/);
  expect(classifyName('RECAPTCHA_SITE_KEY')).toBeUndefined();
  const isHiddenAlone = (name, value) => valuesOfVariables([[name, value]])[0].matchScope() === 'everywhere';
  expect(isHiddenAlone('REDIS_KEY', 'queue:jobs')).toBe(false);
  expect(isHiddenAlone('TLS_SECRET', 'api-tls-2024')).toBe(false);
  expect(isHiddenAlone('DB_PASSWORD', 'blue-horse-2024')).toBe(true);
  expect(isHiddenAlone('JWT_SECRET', 'blue-horse-2024')).toBe(true);
});

// The deadline is no measure of speed: a search that backtracks takes minutes here.
test.each([
  'key',
  'token=',
  'token="a"',
  'curl ',
  'echo "',
  "password: '",
  'mysql -p',
  '://a:',
  'user a ',
  ' --key',
  '<<<',
  '<<a\n',
  ' -u a -p ',
  'kv put a=',
  'setenv("key',
])('a long run of %s does not hang', (unit) => {
  expect(withDeadline(20_000, () => findByPosition(unit.repeat(100_000 / unit.length)))).toBeInstanceOf(Array);
});
