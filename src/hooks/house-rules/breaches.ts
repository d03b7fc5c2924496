import { basename, dirname, join } from 'node:path';
import type { Context } from '../../core/context.ts';
import { textIfReadable } from '../../lib/files.ts';
import { checkoutOf } from '../../lib/git/checkout.ts';
import { askGit } from '../../lib/git/query.ts';
import { statusIn } from '../../lib/git/status.ts';
import { isSamePath } from '../../lib/paths/paths.ts';
import type { Place } from '../../lib/paths/place.ts';
import { shownPath } from '../../lib/paths/shown.ts';
import { firstFew } from '../../lib/text.ts';
import { orUndefined } from '../../lib/values.ts';
import { type Change, verbOf } from '../../workspace/history/step.ts';
import { Store } from '../../workspace/store/store.ts';
import { addedMatch } from './added-lines.ts';
import { isCommitted, isSource, selects } from './files.ts';
import { quoted } from './forbid.ts';
import type { Prohibition } from './settings.ts';

/** Whether a change leaves a file as the last commit has it, as a checkout, a pull or taking a change back does. */
function restoresCommit({ path, after }: Change, place: Place): boolean {
  const root = checkoutOf(path)?.root;
  if (!root) return false;
  if (after.kind === 'absent' || !isCommitted(path, place)) return after.kind === 'absent' && !isCommitted(path, place);
  const status = statusIn(root, { cwd: root, env: place.env }, 'tracked');
  return status?.entries.every((entry) => !isSamePath(join(root, entry.path), path)) ?? false;
}

/** Without a copy from undo, the committed text stands in. */
function textBefore({ path, before }: Change, context: Context): string {
  if (before.kind === 'absent') return '';
  const saved = before.kind === 'file' ? Store.of(context).read(before)?.toString() : undefined;
  const git = { cwd: dirname(path), env: context.place.env };
  return saved ?? orUndefined(() => askGit(git, ['cat-file', 'blob', `HEAD:./${basename(path)}`])) ?? '';
}

function addedLine(pattern: string, changes: readonly Change[], context: Context): string | undefined {
  const { place } = context;
  // A file that was renamed brings no new line.
  const removed = changes.filter(({ after }) => after.kind === 'absent').map((change) => textBefore(change, context));
  for (const change of changes) {
    const [text, root] = [textIfReadable(change.path), checkoutOf(change.path)?.root];
    if (!text || text.includes('\0')) continue;
    const found = addedMatch(pattern, [textBefore(change, context), ...removed].join('\n'), text);
    if (found === 'slow') throw new Error(`the pattern /${pattern}/ is too slow to check ${change.path}`);
    // Build output repeats the lines of its sources.
    if (found && (!root || isSource(change.path, root, place)))
      return `${quoted(found.text, context)} was added to ${shownPath(change.path, place)}`;
  }
}

/** How a call's changes break a rule, as the start of a sentence. `hasCommitted`: the call made a commit of its own. */
export function breachOf(
  entry: Prohibition,
  all: readonly Change[],
  hasCommitted: boolean,
  context: Context,
): string | undefined {
  const { place } = context;
  const wasCommitted = ({ path, before }: Change): boolean =>
    before.kind !== 'absent' && (isCommitted(path, place) || (before.kind === 'file' && before.git !== undefined));
  const changes = all
    .filter((change) => selects(entry, change.path, place) && (!entry.tracked || wasCommitted(change)))
    .filter((change) => hasCommitted || !restoresCommit(change, place));
  if (entry.add !== undefined) return addedLine(entry.add, changes, context);
  const clauses = changes.map((change) => `${shownPath(change.path, place)} was ${verbOf(change)}`);
  return clauses.length > 0 ? firstFew(clauses) : undefined;
}
