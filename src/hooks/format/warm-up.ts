import { realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Events } from '../../core/events.ts';
import { composedBy } from '../../core/runtime/written.ts';
import { Originals } from '../../core/state/originals.ts';
import { readBytes, statOf } from '../../lib/files.ts';
import { foldersAbove } from '../../lib/process/project.ts';
import { isApproved } from './approval.ts';
import { configuredIn, formattersOfKind } from './detect.ts';
import type { Formatter } from './formatter.ts';
import { ignoredAmong } from './ignored.ts';
import { wasTold } from './notices.ts';
import { projectScope } from './scope/index.ts';
import { type FormatContext, hangKey, jobIn } from './select.ts';

/** A larger file would keep the formatter busy when an edit needs it. */
const MOST_BYTES = 200_000;
const MOST_FILES = 4;

const libraryFormatters = (file: string): Formatter[] => formattersOfKind(file).filter(({ library }) => library);

/**
 * Formats a file as it stands, and writes nothing. The formatter's library is then loaded, and remembers the result.
 * Unless `isWanted`, it is only loaded. The edit that needs the formatter meets any failure again, and reports it.
 */
async function warmUp(realFile: string, isWanted: () => boolean, context: FormatContext): Promise<void> {
  const { place, settings } = context;
  const job = jobIn(realFile, context);
  if (!job?.builtIn?.hasLibrary() || wasTold(hangKey(job, context), context)) return;
  const { formatter, target, code } = job.builtIn;
  if (!(await projectScope(place)(formatter, target)) || ignoredAmong([realFile], place)(realFile)) return;
  const isLarge = (statOf(realFile)?.size ?? 0) > MOST_BYTES;
  const text = (isWanted() && !isLarge && readBytes(realFile)) || Buffer.alloc(0);
  if (isApproved(code(), place)) await job.format(text, settings.timeoutSeconds * 1000);
}

const styleOf = (realFile: string, { place, session }: FormatContext): boolean | undefined =>
  new Originals(place, session).of(realFile).wasFormatted;

/** An agent reads a file before it edits it. The result shows whether the file is in the formatter's style. */
export function warmUpOnRead(call: ToolCall, context: FormatContext): undefined {
  if (!context.staysRunning) return;
  const files = call
    .effects()
    .flatMap((effect) => (effect.kind === 'read' && effect.to === 'shown' ? effect.path : []));
  const file = files.find((each) => libraryFormatters(each).length > 0 && statOf(each)?.isFile());
  if (!file) return;
  const realFile = realpathSync(file);
  if (configuredIn(foldersAbove(dirname(realFile), context.place), libraryFormatters(realFile)).length === 0) return;
  const needsJudging = (): boolean => !context.settings.restyle && styleOf(realFile, context) === undefined;
  context.whenIdle(() => void warmUp(realFile, needsJudging, context).catch(() => {}));
}

/** Where an edit's formatting has to wait, as for the debounce, works out the result while the model thinks. */
export function warmUpOnEdit({ call }: Events['ended'], context: FormatContext): undefined {
  if (!context.staysRunning) return;
  const files = call.command ? Object.keys(context.turns.recordOf(call)?.composes ?? {}) : composedBy(call);
  for (const file of files.filter((each) => libraryFormatters(each).length > 0).slice(0, MOST_FILES)) {
    const editedAt = statOf(file)?.mtimeMs;
    context.whenIdle(() => {
      if (statOf(file)?.mtimeMs !== editedAt) return;
      const realFile = realpathSync(file);
      warmUp(realFile, () => styleOf(realFile, context) !== false, context).catch(() => {});
    });
  }
}
