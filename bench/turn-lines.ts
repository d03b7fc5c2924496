import { readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { callOf } from '../src/cli/decision.ts';
import type { Effect } from '../src/core/effect.ts';
import type { Check } from '../src/core/turn.ts';
import { notesOn } from '../src/hooks/summary/calls.ts';
import { stillFailing, withOutcomes } from '../src/hooks/summary/check-results.ts';
import type { Edit } from '../src/hooks/summary/edits.ts';
import { failedChecks, findingsInEdits } from '../src/hooks/summary/findings.ts';
import { testChanges } from '../src/hooks/summary/test-changes.ts';
import { startOf } from '../src/hosts/claude-code/transcripts.ts';
import { withoutContents } from '../src/lib/command-contents.ts';
import { relativeInside, textIfReadable } from '../src/lib/files.ts';
import type { Place } from '../src/lib/paths/place.ts';
import { secretsFor } from '../src/lib/secrets/secrets.ts';
import { oneLine } from '../src/lib/text.ts';
import { orUndefined } from '../src/lib/values.ts';
import { printTable } from './support/figures.ts';
import { type EndedCall, turnsIn } from './support/past-turns.ts';
import { Replay } from './support/replay.ts';

// Works out the lines that the end of each turn would have had, in folders of Claude Code transcripts. No call is run.
// The arguments are pairs: a folder of transcripts, and a checkout of the repository that they were recorded in.
// It prints each line with its evidence, masked, so that a reader can say whether it is true, and each failed test run
// that was missed. A transcript holds only what Edit, Write and `rm` did to files, and nothing of git's state.

// The reference for "a test run failed" is kept apart from Belay's own table, and takes in too much rather than too little.
const NAMES_TESTS =
  /(?<![\w./-])(?:tests?|pytest|vitest|jest|mocha|rspec|unittest|gotestsum|nextest|e2e)(?![\w./])|tests?[\w-]*\.(?:sh|m?js|py)\b/;
const SHOWS_FAILURE =
  /^\s*(?:--- )?FAIL\b|\bFAILED\b|\b[1-9]\d* (?:tests? )?(?:failed|failing|fail|failures?)\b|[#ℹ] fail [1-9]/m;
/** A run that passes may log failures that its tests provoke. */
const ENDS_WELL = /^ *0 fail\n(?!.*^ *[1-9]\d* (?:fail|errors?)$)/ms;
const ONLY_LOOKS =
  /^(?:cd|ls|cat|curl|pip3?|echo|grep|rg|find|head|tail|wc|sed|awk|sort|uniq|sleep|git|gh|jq|test|true|cut|tr)$/;
const EVIDENCE = /fail|error|exit code|timed out|not found|rejected/i;

class Session {
  /** Each file's text as the transcript last showed it. */
  private readonly texts = new Map<string, string>();
  edits = new Map<string, Edit>();

  change(path: string, before: string | undefined, after: (text: string) => string, { project }: Place): void {
    const [name, text] = [relativeInside(project, path), before ?? this.texts.get(path)];
    if (!name || text === undefined) return;
    this.texts.set(path, after(text));
    this.edits.set(name, { name, before: this.edits.get(name)?.before ?? text, after: after(text) });
  }

  applyTool({ tool, response }: EndedCall, input: Record<string, unknown>, place: Place): void {
    const { originalFile, type, oldString, newString, replaceAll, content } = response;
    const before = type === 'create' ? '' : typeof originalFile === 'string' ? originalFile : undefined;
    const edited = (text: string): string =>
      text[replaceAll ? 'replaceAll' : 'replace'](String(oldString), () => String(newString));
    if (tool === 'Edit' || tool === 'Write')
      this.change(String(input.file_path), before, tool === 'Edit' ? edited : () => String(content), place);
  }

  applyRemovals(effects: Effect[], place: Place): void {
    for (const effect of effects) {
      if (effect.kind !== 'remove') continue;
      const text = this.texts.get(effect.path) ?? textIfReadable(effect.path);
      this.change(effect.path, text, () => '', place);
      if (effect.movedTo && text) this.change(effect.movedTo, '', () => text, place);
    }
  }
}

function isFailedTestRun({ input, text, isError }: EndedCall, effects: Effect[]): boolean {
  const runs = effects.flatMap((effect) => (effect.kind === 'run' && !ONLY_LOOKS.test(effect.program) ? effect : []));
  const typed = runs
    .filter(({ args }) => !args.some((arg) => /^--(?:version|co)$/.test(arg.text)))
    .map(({ program, args }) => [program, ...args.map((arg) => arg.text.replace(/\n.*/s, ''))].join(' '));
  const output = stripVTControlCharacters(text);
  if (!isError && ENDS_WELL.test(output)) return false;
  const isWholeCommand = isError && text.startsWith('Exit code') && !/[|;\n]|&&.*&&/.test(String(input.command));
  return typed.some((line) => NAMES_TESTS.test(line)) && (isWholeCommand || SHOWS_FAILURE.test(output));
}

function evidenceIn({ input, text }: EndedCall, shown: (text: string, length: number) => string): string {
  const lines = stripVTControlCharacters(text)
    .split('\n')
    .filter((line) => EVIDENCE.test(line));
  return `${shown(withoutContents(String(input.command)), 170)}\n      => ${shown([lines[0], ...lines.slice(1).slice(-2)].join(' / '), 200)}`;
}

const hasRun = ({ response, isError, text }: EndedCall): boolean =>
  !response.interrupted && (!isError || /^(?:Error: )?Exit code/.test(text));

function outcomesOf(checks: Check[], { response, isError, text }: EndedCall): Check[] {
  const { backgroundTaskId, stdout, stderr } = response;
  if (backgroundTaskId) return withOutcomes(checks, undefined, '');
  return withOutcomes(checks, isError, isError || stdout === undefined ? text : { stdout, stderr });
}

function measure(folder: string, checkout: string): (string | number)[] {
  const replay = new Replay(checkout);
  const counts = { turns: 0, single: 0, lines: 0, failedRuns: 0, caught: 0 };
  const seen = new Set<string>();

  function runShell(call: EndedCall, input: Record<string, unknown>, place: Place, session: Session) {
    const shown = (text: string, length: number): string => oneLine(secretsFor(place, {}).mask(text), length);
    const effects = orUndefined(() => callOf('Bash', input, place).effects()) ?? [];
    const planned = notesOn(effects, place.cwd, (text) => shown(text, 1000))?.checks ?? [];
    if (!hasRun(call)) return [];
    if (!call.isError) session.applyRemovals(effects, place);
    const checks = outcomesOf(planned, call);
    const evidence = (): string => evidenceIn(call, shown);
    if (isFailedTestRun(call, effects)) {
      const isCaught = checks.some(({ outcome }) => outcome === 'failed');
      counts.failedRuns++;
      counts.caught += Number(isCaught);
      if (!isCaught) console.log(`MISSED ${evidence()}`);
    }
    return checks.map((check) => ({ ...check, evidence }));
  }

  function runTurn(calls: EndedCall[], startedIn: string, session: Session): void {
    session.edits = new Map();
    const checks: (Check & { evidence(): string })[] = [];
    let mask = (text: string): string => text;
    for (const call of calls.filter(({ tool }) => /^(?:Bash|Edit|Write)$/.test(tool))) {
      const { input, place } = replay.enter(call, startedIn);
      mask = (text) => secretsFor(place, {}).mask(text);
      if (call.tool === 'Bash') checks.push(...runShell(call, input, place, session));
      else if (!call.isError) session.applyTool(call, input, place);
    }
    const edits = [...session.edits.values()];
    const findings = [...findingsInEdits(edits), ...failedChecks(checks)];
    counts.turns++;
    counts.single += Number(findings.length === 0);
    counts.lines += findings.length;
    for (const { kind, text } of findings) {
      console.log(`LINE ${kind}: ${mask(text)}`);
      for (const line of evidenceFor(kind, checks, edits)) console.log(`    ${mask(line)}`);
    }
  }

  const names = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  for (const file of names.sort().map((name) => join(folder, name))) {
    const [startedIn = '', session] = [startOf(file), new Session()];
    // A resumed session repeats the earlier turns.
    for (const calls of turnsIn(file).filter((turn) => !turn.some(({ id }) => seen.has(id)))) {
      for (const { id } of calls) seen.add(id);
      runTurn(calls, startedIn, session);
    }
  }
  return [basename(dirname(folder)), ...Object.values(counts)];
}

function evidenceFor(kind: string, checks: (Check & { evidence(): string })[], edits: Edit[]): string[] {
  if (kind === 'failed') {
    const failed = stillFailing(checks);
    return failed.slice(0, 3).map((check) => {
      const later = checks
        .slice(checks.indexOf(check) + 1)
        .filter((each) => each.outcome === 'passed' && each.kind === check.kind);
      return `${check.evidence()}${later.length > 0 ? `\n      later passed: ${later.at(-1)?.name}` : ''}`;
    });
  }
  if (kind !== 'tests') return [];
  const added = testChanges(edits.map(({ name, before, after }) => ({ name, before: after, after: before }))).removed;
  const { removed, skipped } = testChanges(edits);
  return Object.entries({ removed, skipped, added }).flatMap(([verb, tests]) =>
    tests.length > 0 ? oneLine(`${verb} ${tests.length}: ${tests.map(({ name }) => name).join(' | ')}`, 200) : [],
  );
}

const paths = process.argv.slice(2);
if (paths.length === 0 || paths.length % 2 === 1) throw new Error('Give pairs of folders: TRANSCRIPTS CHECKOUT');
const rows = paths.flatMap((folder, index) => (index % 2 === 0 ? [measure(folder, String(paths[index + 1]))] : []));
const head = ['Transcripts', 'Turns with a call', 'With a single line', 'Further lines', 'Failed test runs', 'Caught'];
const total = head.map((_, column) => (column === 0 ? 'All' : rows.reduce((sum, row) => sum + Number(row[column]), 0)));
printTable(
  'The end of real turns',
  head,
  [...rows, total].map((row) => row.map(String)),
);
