// The scanner's speed, by CPU time, and findings on folders of real code, beside secretlint's recommended preset.
// Usage: pnpm exec tsx bench/scanner.ts FOLDER...
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findingsOf } from '../src/lib/secrets/findings.ts';
import { findCredentials } from '../src/lib/secrets/scanner.ts';
import { printMachine, printTable, Samples } from './support/figures.ts';

/** The last release that runs on Node 20. */
const SECRETLINT = '12.0.0';
const PRESET = '@secretlint/secretlint-rule-preset-recommend';
const ROUNDS = Number(process.env.ROUNDS ?? 3);

interface File {
  path: string;
  text: string;
}

interface Report {
  action: 'deny' | 'ask';
  what: string;
}

type Scanner = (file: File) => Report[] | Promise<Report[]>;

/** As for git, a file is text unless it has a zero byte near its start. */
function textFilesIn(folder: string): File[] {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.flatMap(({ parentPath, name }) => {
    const path = join(parentPath, name);
    const bytes = readFileSync(path);
    return bytes.subarray(0, 8000).includes(0) ? [] : { path, text: bytes.toString() };
  });
}

const belay: Scanner = ({ path, text }) =>
  findingsOf(text, findCredentials(text)).map(({ kind, line, certain }) => ({
    action: certain ? 'deny' : 'ask',
    what: `${kind} in ${path}:${line}`,
  }));

async function installSecretlint(folder: string): Promise<Scanner> {
  const packages = ['@secretlint/core', PRESET];
  const pinned = packages.map((name) => `${name}@${SECRETLINT}`);
  execFileSync('npm', ['install', '--silent', '--ignore-scripts', '--prefix', folder, ...pinned], { stdio: 'inherit' });
  const { resolve } = createRequire(join(folder, 'package.json'));
  const [{ lintSource }, { creator }] = await Promise.all(
    packages.map((name) => import(pathToFileURL(resolve(name)).href)),
  );
  // Its profiler keeps a mark for each rule and file, and would slow it down more with every round.
  performance.mark = () => undefined as never;
  const options = { config: { rules: [{ id: PRESET, rule: creator }] } };
  return async ({ path, text }) => {
    const source = { content: text, filePath: path, ext: extname(path), contentType: 'text' };
    const { messages } = await lintSource({ source, options });
    return messages.map(({ messageId, loc }) => ({
      action: 'deny',
      what: `${messageId} in ${path}:${loc.start.line}`,
    }));
  };
}

const files = process.argv.slice(2).flatMap(textFilesIn);
if (files.length === 0) throw new Error('Name one or more folders that hold text files.');
const megabytes = files.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6;
const folder = mkdtempSync(join(tmpdir(), 'belay-bench-'));
const speeds = new Samples();
const reports: Record<string, Report[]> = {};
try {
  const scanners = { Belay: belay, [`secretlint ${SECRETLINT}`]: await installSecretlint(folder) };
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, scan] of Object.entries(scanners)) {
      const found: Report[] = [];
      const before = process.cpuUsage();
      for (const file of files) found.push(...(await scan(file)));
      const { user, system } = process.cpuUsage(before);
      speeds.add(name, megabytes / ((user + system) / 1e6));
      reports[name] = found;
    }
  }
} finally {
  rmSync(folder, { recursive: true });
}

printMachine();
const count = (found: Report[], action: string): string => String(found.filter((one) => one.action === action).length);
printTable(
  `${megabytes.toFixed(1)} MB in ${files.length} files, median of ${ROUNDS} rounds`,
  ['Scanner', 'MB/s', 'Denials', 'Questions'],
  Object.entries(reports).map(([name, found]) => [
    name,
    speeds.median(name),
    count(found, 'deny'),
    count(found, 'ask'),
  ]),
);
for (const [name, found] of Object.entries(reports)) {
  for (const { action, what } of found) console.log(`${name}: ${action}, ${what}`);
}
