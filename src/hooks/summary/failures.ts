import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import { subjectOf } from '../../core/call-subject.ts';
import type { Context } from '../../core/context.ts';
import { readRecord, sessionFolder, writeRecord } from '../../core/state/records.ts';
import { namesIn } from '../../lib/files.ts';
import { unique } from '../../lib/values.ts';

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

/** The words of a command's first line, without quoted text and the shell's own `test -f`. */
function kindsOf(command: string): string[] {
  const line = command.slice(0, 1000).replace(/\n.*|"[^"]*"|'[^']*'|(?:^|[;&|]\s*)test\s+[-!]/gs, ' ');
  const words = line.split(/[\s;&|():]+/);
  return Object.entries(KINDS).flatMap(([kind, names]) =>
    words.some((word) => names.exec(word)?.[0] === word) ? kind : [],
  );
}

const folderOf = ({ place, session }: Context): string => join(sessionFolder(place, session), 'failed');

/** Only the latest run of each kind counts, so a test that was fixed is not reported. */
export function noteResult(call: ToolCall, failed: boolean, context: Context): void {
  for (const kind of kindsOf(call.command ?? '')) {
    const file = join(folderOf(context), kind);
    if (failed) writeRecord(file, { v: 1, time: Date.now(), subject: subjectOf(call, context) } satisfies Failure);
    else rmSync(file, { force: true });
  }
}

export function failedSince(since: number, context: Context): string[] {
  const failures = namesIn(folderOf(context)).flatMap(
    (kind) => readRecord<Failure>(join(folderOf(context), kind)) ?? [],
  );
  return unique(failures.filter(({ time }) => time >= since).map(({ subject }) => subject));
}
