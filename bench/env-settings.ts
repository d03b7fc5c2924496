// What a denial would show of real env templates, once every value that is no setting is refilled with a made-up secret.
// Usage: npx tsx bench/env-settings.ts GIT_FOLDER...
import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { describeSettings } from '../src/hooks/env-guard/env-listing.ts';
import { isTemplateFor, linesOfEnvFile, parseEnvLine } from '../src/lib/secrets/env-file.ts';
import { randomRun } from '../test/support/placeholders.ts';

const WEAK = ['Sommer2026!', 'hunter2', 'sunshine', 'Bello', '482913', '7391', 'blue-fish-lamp', 'qzvk wjxh bmrt ydpf'];
const SECRETS = [...WEAK, 'p@ss/w#rd', '12/34', randomRun('hex', 32), randomRun('alnum', 24), randomRun('lower', 12)];

/** On purpose wider than Belay's own test of a name, and with no part in common. */
const SECRET_NAME = /pass|pw|secret|token|key|cred|salt|private|dsn|sid\b|pin\b|seed|sign|cert|hook|licen/i;
const SLOT = /your|change|replace|example$|xxx|<.*>|\.\.\.|todo/i;

/** A secret goes where the name or a placeholder calls for one, and into each URL's password, path and query. */
function refills(name: string, value: string, secret: string): string[] {
  const [, scheme, host] = /^(\w[\w+]*:\/\/)(?:.*@)?([^/?]*)/.exec(value) ?? [];
  if (!scheme) return SECRET_NAME.test(name) || (SLOT.test(value) && !value.includes('.')) ? [secret] : [];
  return [`${scheme}ana:${secret}@${host}/a`, `${scheme}${host}/in/${secret}`, `${scheme}${host}?k=${secret}`];
}

function templatesIn(folder: string): string[] {
  const git = (...args: string[]): string =>
    execFileSync('git', ['-C', folder, ...args], { maxBuffer: 2 ** 28, stdio: 'pipe' }).toString();
  const files = git('ls-tree', '-rz', '--name-only', 'HEAD').split('\0');
  return files.filter((file) => isTemplateFor(basename(file), '.env')).map((file) => git('show', `HEAD:${file}`));
}

const templates = [...new Set(process.argv.slice(2).flatMap(templatesIn))];
const settings = templates.flatMap((text) => linesOfEnvFile(text).flatMap((line) => parseEnvLine(line) ?? []));
const described = (name: string, value: string): string => describeSettings(`${name}=${value}\n`).join();

let tried = 0;
const leaks = new Set<string>();
for (const { name, value } of settings) {
  for (const secret of SECRETS) {
    const written = refills(name, value, secret).flatMap((refill) => [refill, `"${refill}"`]);
    tried += written.length;
    const shown = written
      .map((each) => described(name, each))
      .find((line) => line.slice(name.length).includes(secret.slice(0, 5)));
    if (shown) leaks.add(shown);
  }
}

const wanted = settings.filter(
  ({ name, value }) =>
    value && /(?:^|_)(?:PORT|HOST|URL|ENV|MODE|LEVEL|REGION|PROVIDER|MODEL|DEBUG|ENABLED)$/.test(name),
);
const masked = wanted.filter(({ name, value }) => !described(name, value).includes('='));
console.log(`${templates.length} templates, ${settings.length} settings, ${tried} refills, ${leaks.size} shown`);
for (const leak of leaks) console.log(`  shown: ${leak}`);
console.log(`${wanted.length - masked.length} of ${wanted.length} settings of a harmless kind are shown`);
for (const { name, value } of masked) console.log(`  masked: ${name}=${value.replace(/\/\/.*@/, '//…@').slice(0, 60)}`);
