import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../../../../src/lib/secrets/hit.ts';
import { markerFor } from '../../../../src/lib/secrets/markers.ts';
import { after, bash, before, prompt, send, sendInProcess, start } from '../../../support/events.ts';
import { fill, githubToken, randomRun } from '../../../support/placeholders.ts';
import { sandbox } from '../../../support/sandbox.ts';
import { bodyLinesOf, privateKey } from '../../../support/secrets/keys.ts';

const token = githubToken();
const marker = markerFor('github-token');
const hear = (box, event) => sendInProcess(box, event, { only: ['redact'] });
const printed = (stdout, command = 'make') => after('Bash', { command }, { stdout, stderr: '' });
const replacementOf = ({ reply }) => reply.hookSpecificOutput?.updatedToolOutput;
const shown = async (box, stdout, command) =>
  replacementOf(await hear(box, printed(stdout, command)))?.stdout ?? stdout;

describe('output', () => {
  test('keeps its shape, and its images', async () => {
    const image = { type: 'image', data: token, mimeType: 'image/png' };
    const result = (text) => [{ type: 'text', text: `a ${text} b` }, image, { n: 1, none: null, [text]: [[text]] }];
    const reply = await send(sandbox(), after('mcp__db__query', {}, result(token)), { script: 'redact' });
    expect(replacementOf(reply)).toEqual(result(marker));
  });

  test('with nothing in it gets no reply', async () => {
    expect((await hear(sandbox(), printed(fill('ok\nrequest_id = "{{alnum:20}}"')))).reply).toEqual({});
  });

  test('loses only the password of a URL', async () => {
    expect(await shown(sandbox(), fill('postgres://app:{{alnum:20}}@pg.corp.internal/shop'))).toBe(
      `postgres://app:${markerFor('url-password')}@pg.corp.internal/shop`,
    );
  });

  test('is explained once to each agent, and again after a compaction', async () => {
    const box = sandbox();
    const isTold = async (more) => (await hear(box, { ...printed(token), ...more })).toAgent !== undefined;
    expect([await isTold(), await isTold(), await isTold({ agent_id: 'a1' })]).toEqual([true, false, true]);
    await hear(box, start('compact'));
    expect(await isTold()).toBe(true);
  });

  test('is redacted when state cannot be kept, and withheld when a pattern runs away', async () => {
    const box = sandbox();
    box.write(box.state, 'a file where the folder should be');
    expect(await shown(box, token)).toBe(marker);
    box.settings({ 'secrets-scan': { patterns: ['(a+)+$'] } });
    expect(await shown(box, `${'a'.repeat(60)}! ${token}`)).toBe(markerFor('withheld'));
  });

  test('keeps what is allowed by fingerprint, path or comment', async () => {
    const box = sandbox();
    const [byPath, byComment] = [githubToken('path'), githubToken('comment')];
    box.settings({ 'secrets-scan': { allow: [fingerprintOf(token)], allowPaths: ['keys/'] } });
    box.write('keys/a.txt', byPath);
    box.write('b.py', `${byComment} # gitleaks:allow`);
    const search = `${token}\nkeys/a.txt:1:${byPath}\nb.py:1:${byComment} # gitleaks:allow`;
    expect(await shown(box, search)).toBe(search);
    expect(await shown(box, byPath, 'cat keys/a.txt')).toBe(byPath);
    expect(await shown(box, `${githubToken('own')} # gitleaks:allow`)).toContain(marker);
  });
});

describe('a private key', () => {
  const pem = privateKey();
  const lines = pem.trimEnd().split('\n');
  const expectHidden = (text, key = pem) => expect(bodyLinesOf(key).filter((line) => text.includes(line))).toEqual([]);

  test.each([
    ['with line numbers', lines.map((line, at) => `${at + 1}\t${line}`).join('\n')],
    ['in a search, with CRLF', lines.map((line, at) => `deploy/certs/server.pem-${at}-${line}`).join('\r\n')],
    ['in JSON', JSON.stringify({ key: pem })],
    ['in joined strings', lines.map((line) => `  "${line}\\n" +`).join('\n')],
    ['on one line', lines.join(' ')],
    ['without its end', lines.slice(0, 9).join('\n')],
    ['without its beginning', lines.slice(9).join('\n')],
    ['without its frame', lines.slice(1, -2).join('\n')],
  ])('is hidden %s, and lines keep their numbers', async (_, text) => {
    const result = await shown(sandbox(), text);
    expectHidden(result);
    expect(result.split('\n').length).toBe(text.split('\n').length);
  });

  test.each([
    ['rsa', 'pkcs1', {}],
    ['rsa', 'pkcs1', { cipher: 'aes-128-cbc', passphrase: 'x' }],
    ['ec', 'sec1', {}],
    ['ed25519', 'pkcs8', {}],
  ])('of type %s in %s %o is hidden', async (type, form, more) => {
    const key = privateKey(type, form, more);
    expectHidden(await shown(sandbox(), key), key);
  });

  test('is hidden where only its middle is shown, going by the file', async () => {
    const box = sandbox();
    box.write('src/key.txt', pem);
    expectHidden(await shown(box, lines.slice(5, 9).join('\n'), 'sed -n 6,9p src/key.txt'));
    expectHidden(await shown(box, `src/key.txt:7:${lines[6]}`));
  });

  test('leaves the certificate after it', async () => {
    const certificate = fill('-----BEGIN CERTIFICATE-----\n{{base64:64}}\n{{base64:64}}\n-----END CERTIFICATE-----');
    expect(await shown(sandbox(), pem + certificate)).toContain(certificate);
  });
});

describe("an env file's value", () => {
  const value = randomRun('alnum', 20);
  const file = `# Local\r\nexport WHATEVER="${value}" # note\r\nPORT=3000\r\n`;

  test.each([
    ['UTF-8 with a BOM', `\ufeff${file}`],
    ['UTF-16', Buffer.from(`\ufeff${file}`, 'utf16le')],
    ['a comment', `# WHATEVER=${value}`],
    ['a line that a later one overrides', `WHATEVER=${value}\nWHATEVER=`],
    ['several lines', `WHATEVER="first\n${value}\nlast"`],
    ['a local URL', `WHATEVER=postgres://app:${value}@localhost/shop`],
  ])('is hidden when it stands in %s', async (_, content) => {
    const box = sandbox();
    box.write('.env', content);
    expect(await shown(box, `using ${value} on 3000`)).toBe(`using ${markerFor('WHATEVER')} on 3000`);
  });

  test('that a person chose is hidden, also as a URL writes it', async () => {
    const box = sandbox();
    box.write('.env', 'SMTP_PASS="Harbour gull #7"\nPIN_SECRET=493817');
    expect(await shown(box, 'Harbour gull #7, Harbour%20gull%20%237')).toBe(
      `${markerFor('SMTP_PASS')}, ${markerFor('SMTP_PASS')}`,
    );
    expect(await shown(box, 'PIN_SECRET=493817, 493817 bytes')).toBe(
      `PIN_SECRET=${markerFor('PIN_SECRET')}, 493817 bytes`,
    );
  });

  test('that ordinary code holds too is left', async () => {
    const box = sandbox();
    const ordinary = fill(`DEBUG=true\nHOST=localhost\nNODE_ENV=development\nDB_PASSWORD=postgres\nJWT_SECRET=changeme
      AUTH_DOMAIN=shop-2027.auth.example.com\nTOKEN_ISSUER=shop-api-v2\nAPI_URL=https://api.example.com/v1/orders
      CLIENT_ID={{alnum:24}}\nNEXT_PUBLIC_MAPS_KEY={{alnum:32}}\nMODEL=claude-sonnet-4-5-20250929\nBUCKET=shop-uploads-eu1
      SSH_KEY=~/.ssh/deploy\nCACHE_KEY=orders:v2\nDATABASE_URL=postgres://shop:shop@localhost:5432/shop_dev`);
    box.write('.env', ordinary);
    box.write('.env.example', `SAMPLE=${value}`);
    expect(await shown(box, `${ordinary} ${value}`)).toBe(`${ordinary} ${value}`);
  });

  test('is found in a far package of a large repository, and a change is seen at once', async () => {
    const box = sandbox({ setup: 'mkdir -p packages/p{100..400}/src' });
    const far = box.write('packages/p400/.env', `STORE=${value}\nDB_PASSWORD=HarbourGull7`);
    expect(await shown(box, value)).toBe(markerFor('STORE'));
    expect(await shown(box, 'DB_PASSWORD=HarbourGull7')).toBe(`DB_PASSWORD=${markerFor('DB_PASSWORD')}`);
    rmSync(far);
    expect(await shown(box, value)).toBe(value);
  });

  test('is found beside a FIFO, a link loop and a virtualenv of that name', async () => {
    const box = sandbox({ setup: 'mkfifo a.env && ln -s b.env b.env && mkdir -p src/.env/bin' });
    box.write('z.env', `Z=${value}`);
    expect(await shown(box, value)).toBe(markerFor('Z'));
  });
});

describe('the real value', () => {
  test.each([
    ['deny', `cat > b.ts <<'EOF'\nconst t = '${marker}';\nEOF`],
    ['deny', `sed -i 's/TODO/${marker.replace('[', '\\[')}/' src/app.ts`],
    ['deny', `python3 -c "open('b.ts','w').write('${marker}')"`],
    ['deny', `git apply <<'EOF'\n+const t = '${marker}';\nEOF`],
    ['deny', `npm config set token '${marker}'`],
    ['deny', `grep -qF '${marker}' a.ts || echo '${marker}' >> a.ts`],
    ['deny', `echo '{"token":"${marker}"}' | python3 -m json.tool > a.json`],
    ['deny', `echo '${marker}' | gh secret set TOKEN`],
    ['deny', `printf 'token: %s' '${marker}' | kubectl apply -f -`],
    ['deny', `echo '${marker}'; kubectl apply -f - <<'EOF'\ntoken: ${marker}\nEOF`],
    ['deny', `grep -c '${marker}' a.ts; npm config set token '${marker}'`],
    ['deny', `t='${marker}'; echo "$t"; npm config set token "$t"`],
    ['deny', `npm config set token "$(echo '${marker}')"`],
    ['deny', `echo '${marker}' > "$(mktemp)"`],
    ['deny', `echo '${marker}' > >(gh secret set TOKEN)`],
    ['deny', `ssh shop "echo '${marker}' > token"`],
    ['deny', `docker exec api sh -c "echo '${marker}' > token"`],
    ['deny', `exec > token; echo '${marker}'`],
    ['deny', `rg TODO --passthru -r '${marker}' a.ts > b.ts`],
    ['pass', `echo 'Looking for ${marker}'; grep -rF '${marker}' src 2>/dev/null | head`],
    ['pass', `git grep -nF '${marker}' > found.txt`],
    ['pass', `find src -type f | xargs grep -lF '${marker}' || echo none`],
  ])('%s: %s', async (decision, command) => {
    expect((await hear(sandbox(), bash(command))).decision).toBe(decision);
  });

  test('is safe from a marker in an edit or a cell, unless the file had that marker', async () => {
    const box = sandbox();
    const decisionOn = async (tool, input) => (await hear(box, before(tool, input))).decision;
    const edit = (file) => ({ file_path: file, old_string: `a ${marker}`, new_string: `b ${marker}` });
    expect(await decisionOn('Edit', edit(box.write('real.txt', `a ${token}`)))).toBe('deny');
    expect(await decisionOn('Edit', edit(box.write('doc.txt', `a ${marker}`)))).toBe('pass');
    expect(await decisionOn('NotebookEdit', { notebook_path: box.path('a.ipynb'), new_source: marker })).toBe('deny');
  });

  test('is not dropped by a rewrite unasked, once hidden and while no commit holds it', async () => {
    const box = sandbox();
    const file_path = box.write('src/client.ts', `const t = '${token}';\n`);
    const rewrite = async () => (await hear(box, before('Write', { file_path, content: "const t = '';\n" }))).decision;
    expect(await rewrite()).toBe('pass');
    await hear(box, printed(token));
    expect(await rewrite()).toBe('ask');
    box.sh('git add src/client.ts && git commit -qm Client');
    expect(await rewrite()).toBe('pass');
  });
});

describe('a prompt with a credential', () => {
  test('is held back with a message that does not repeat it', async () => {
    const { reply } = await hear(sandbox(), prompt(`Use ${token}`));
    expect(reply).toMatchObject({ decision: 'block', reason: expect.stringContaining('belay:allow') });
    expect(JSON.stringify(reply)).not.toContain(token);
  });

  test('is rewritten where that is possible', async () => {
    const { reply, toUser } = await hear(sandbox(), { ...prompt(`Use ${token}`), belay_can_rewrite: true });
    expect(reply.hookSpecificOutput.updatedPrompt).toBe(`Use ${marker}`);
    expect(toUser).toContain('belay:allow');
  });

  test("goes through on purpose, but not for quoting Belay's advice", async () => {
    const box = sandbox();
    const { reason } = (await hear(box, prompt(token))).reply;
    expect((await hear(box, prompt(`${token} belay:allow`))).reply).toEqual({});
    expect((await hear(box, prompt(`${token} ${reason} /belay:allow`))).decision).toBe('deny');
  });
});
