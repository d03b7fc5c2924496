import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hooks } from '#generated/hooks';
import { callOf, type Decision, decisionOn } from '../src/cli/decision.ts';
import { readSetup } from '../src/core/runtime/setup.ts';
import { claudeCode } from '../src/hosts/claude-code/host.ts';
import { callsIn, type PastCall, startOf } from '../src/hosts/claude-code/transcripts.ts';
import { placeOf } from '../src/lib/paths/place.ts';
import { oneLine } from '../src/lib/text.ts';
import { printTable } from './support/figures.ts';
import { SCRATCH } from './support/project.ts';

// Judges every call in folders of Claude Code transcripts, and lists the stops. No call is run.
// The arguments are pairs: a folder of transcripts, and a checkout of the repository that they were recorded in.

const HOME = /^\/(?:Users|home)\/[^/]+/;

/** A copy of the checkout in a scratch home, on which calls are judged with the default settings. */
function copyOf(checkout: string) {
  const home = mkdtempSync(join(SCRATCH, 'home-'));
  const project = join(home, 'code/project');
  cpSync(checkout, project, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
  const env = { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: home };
  const git = (...args: string[]) => execFileSync('git', args, { cwd: project, env, encoding: 'utf8' }).trim();
  git('status', '--short');
  const commit = git('rev-parse', 'HEAD');
  let current: string | undefined;

  /** Only the name changes: the files of the day are not known. */
  function switchTo(branch: string): void {
    if (branch === current) return;
    if (current) git('update-ref', '-d', `refs/heads/${current}`);
    git('update-ref', `refs/heads/${branch}`, commit);
    git('symbolic-ref', 'HEAD', `refs/heads/${branch}`);
    git('update-ref', 'refs/heads/main', commit);
    current = branch;
  }

  return function judge({ tool, input, cwd, branch }: PastCall, recordedIn: string): Decision {
    const theirHome = HOME.exec(recordedIn)?.[0] ?? recordedIn;
    const moved = (text: string): string =>
      text
        .split(recordedIn)
        .map((part) => part.replaceAll(theirHome, home))
        .join(project);
    if (tool === 'Bash') switchTo(branch && branch !== 'HEAD' ? branch : 'work');
    mkdirSync(moved(cwd).startsWith(home) ? moved(cwd) : home, { recursive: true });
    const place = placeOf(moved(cwd), env, project);
    const call = callOf(tool, JSON.parse(moved(JSON.stringify(input))), place);
    return decisionOn(call, readSetup(hooks, claudeCode, place));
  };
}

/** Each call once, since a resumed session repeats the earlier ones. */
function* callsUnder(folder: string): Generator<[PastCall, string]> {
  const seen = new Set<string>();
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.jsonl'));
  for (const file of names.sort().map((name) => join(folder, name))) {
    const project = startOf(file);
    for (const call of project ? callsIn({ file, project }) : []) {
      if (!seen.has(call.id)) yield [call, String(project)];
      seen.add(call.id);
    }
  }
}

function measure(folder: string, checkout: string): string[] {
  const judge = copyOf(checkout);
  const counts = { shell: 0, shellStops: 0, other: 0, otherStops: 0, undecided: 0 };
  for (const [call, project] of callsUnder(folder)) {
    const kind = call.tool === 'Bash' ? 'shell' : 'other';
    const { verdict, rule, reasons } = judge(call, project);
    counts[kind]++;
    if (verdict === 'pass') continue;
    counts[verdict === 'failure' ? 'undecided' : (`${kind}Stops` as const)]++;
    const subject = call.input.command ?? call.input.file_path ?? JSON.stringify(call.input);
    console.log(`${verdict} ${rule ?? ''} ${call.tool}: ${oneLine(String(subject), 300)}`);
    console.log(`    ${oneLine(reasons[0] ?? '', 160)}`);
  }
  const rate = ((1000 * counts.shellStops) / counts.shell).toFixed(1);
  const { shell, shellStops, other, otherStops, undecided } = counts;
  return [basename(dirname(folder)), shell, shellStops, rate, other, otherStops, undecided].map(String);
}

const paths = process.argv.slice(2);
if (paths.length === 0 || paths.length % 2 === 1) throw new Error('Give pairs of folders: TRANSCRIPTS CHECKOUT');
const rows = paths.flatMap((folder, index) => (index % 2 === 0 ? [measure(folder, String(paths[index + 1]))] : []));
const head = ['Transcripts', 'Shell calls', 'Stops', 'Per 1,000', 'Other calls', 'Stops', 'No verdict'];
printTable('Calls from real sessions', head, rows);
