import type { ToolCall } from '../../core/call.ts';
import { pathsChangedBy } from '../../core/changed-paths.ts';
import type { Context } from '../../core/context.ts';
import { journalFile } from '../../core/state/journal.ts';
import { appendToLog, logFolder } from '../../core/state/log.ts';
import { strictestOf } from '../../core/verdict.ts';
import { withoutContents } from '../../lib/command-contents.ts';
import { readTail, sizeOf } from '../../lib/lines.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shortened } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';

const LONGEST_TEXT = 2000;
const MOST_PATHS = 100;
/** How far back to look for a call that is tried again. */
const RECENT_BYTES = 256 * 1024;

function isLogged({ id }: ToolCall, session: string, place: Place): boolean {
  const file = journalFile(logFolder(place));
  const recent = readTail(file, Math.max(0, sizeOf(file) - RECENT_BYTES));
  const mark = JSON.stringify({ id, session }).slice(1, -1);
  return recent.includes(mark);
}

/** Adds a call to the log, with what the hooks before this one decided. */
export function logCall(call: ToolCall, { place, session, host, agent, verdicts, secrets }: Context): void {
  if (call.retried && isLogged(call, session, place)) return;
  const safe = (text: string): string => shortened(secrets().mask(text), LONGEST_TEXT);
  const { command, file } = call;
  const decided = strictestOf(verdicts);
  // An analysis that has failed once is not tried again.
  const isAnalysed = (command || !file) && !verdicts.some(({ failure }) => failure);
  const { writes, removes } = pathsChangedBy((isAnalysed && orUndefined(call.effects)) || []);
  const listed = (paths: string[]): string[] | undefined =>
    paths.length > 0 ? paths.slice(0, MOST_PATHS).map(safe) : undefined;
  appendToLog(place, {
    // `isLogged` looks for these two side by side.
    id: call.id || undefined,
    session,
    host: host.id,
    agent,
    tool: shortened(call.tool, LONGEST_TEXT),
    file: file && safe(file),
    command: command && safe(withoutContents(command)),
    writes: listed(writes),
    removes: listed(removes),
    outcome: decided?.action ?? 'pass',
    rule: decided?.rule,
    approved: listed(verdicts.flatMap(({ approved }) => approved ?? [])),
    approvals: listed(verdicts.flatMap(({ approvals }) => approvals ?? [])),
  });
}
