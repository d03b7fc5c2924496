import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { subjectOf } from '../../core/call-subject.ts';
import type { Context } from '../../core/context.ts';
import type { Events } from '../../core/events.ts';
import { readRecord, sessionFolder, writeRecord } from '../../core/state/records.ts';
import { namesIn } from '../../lib/files.ts';
import { isFields, unique } from '../../lib/values.ts';

interface Failure {
  v: 1;
  time: number;
  subject: string;
}

/** The kinds of command whose failure is news. Most others are an agent looking around. */
const KINDS = {
  test: /tests?|pytest|unittest|vitest|jest|mocha|rspec|phpunit|tox/,
  build: /build|compile|make/,
  check: /check|typecheck|tsc|mypy|pyright/,
  lint: /lint|eslint|clippy|ruff/,
  commit: /commit/,
  push: /push/,
  deploy: /deploy|publish/,
};

/** Programs to which `test` or `build` is only a word or a folder's name. */
const LOOKS_AROUND =
  /^(?:cd|ls|cat|echo|grep|rg|find|head|tail|wc|mkdir|rm|test\s+[-!]\w?|git\s+(?:add|diff|log|show|status))(?:\s|$)/;

/** How test runners, compilers, package managers and git sum up a failure. */
const FAILURE =
  /(?<![\w.])[1-9]\d* (?:failed|failing|failures?|errors?)\b(?! \w)|^ *FAIL(?:ED)?\b|^[#ℹ] fail [1-9]|^npm (?:error|ERR!)|ELIFECYCLE|^make\S*: \*\*\*|\berror TS\d|BUILD FAIL|^error: (?:could not compile|failed to push)|^Found [1-9]\d* error|\d failed in \d/m;
const TAIL_CHARACTERS = 20_000;

interface Run {
  kind: string;
  isPiped: boolean;
  /** The line's exit status is that of a later command. */
  isHidden: boolean;
}

/** The commands of interest in the first line, without quoted text. */
function runsIn(command: string): Run[] {
  const line = command.slice(0, 1000).replace(/\n.*|"[^"]*"|'[^']*'|[<>]&|&>/gs, ' ');
  const parts = line.split(/(&&|\|\||[;&|])/);
  return parts.flatMap((part, at) => {
    if (LOOKS_AROUND.test(part.trim())) return [];
    const words = part.split(/[\s():]+/);
    const isPiped = parts[at + 1] === '|' && !line.includes('pipefail');
    const isHidden = isPiped || parts.slice(at).some((later) => later === ';' || later === '||');
    return Object.entries(KINDS).flatMap(([kind, names]) =>
      words.some((word) => names.exec(word)?.[0] === word) ? { kind, isPiped, isHidden } : [],
    );
  });
}

function showsFailure(output: unknown): boolean {
  const texts = isFields(output) ? Object.values(output) : [output];
  return texts.some(
    (text) => typeof text === 'string' && FAILURE.test(stripVTControlCharacters(text.slice(-TAIL_CHARACTERS))),
  );
}

const folderOf = ({ place, session }: Context): string => join(sessionFolder(place, session), 'failed');

/** Only the latest run of each kind counts, so a test that was fixed is not reported. */
export function noteResult({ call, failed, output }: Events['ended'], context: Context): void {
  for (const { kind, isPiped, isHidden } of runsIn(call.command ?? '')) {
    // `npm test | grep FAIL` fails when the tests pass.
    if (failed && isPiped) continue;
    const file = join(folderOf(context), kind);
    if (failed || (isHidden && showsFailure(output)))
      writeRecord(file, { v: 1, time: Date.now(), subject: subjectOf(call, context) } satisfies Failure);
    else rmSync(file, { force: true });
  }
}

export function failedSince(since: number, context: Context): string[] {
  const failures = namesIn(folderOf(context)).flatMap(
    (kind) => readRecord<Failure>(join(folderOf(context), kind)) ?? [],
  );
  return unique(failures.filter(({ time }) => time >= since).map(({ subject }) => subject));
}
