import { realpathSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import { Originals } from '../../core/state/originals.ts';
import { readBytes, statOf } from '../../lib/files.ts';
import { foldersAbove } from '../../lib/process/project.ts';
import { isApproved } from './approval.ts';
import { configuredIn, formattersOfKind } from './detect.ts';
import { ignoredAmong } from './ignored.ts';
import { wasTold } from './notices.ts';
import { projectScope } from './scope/index.ts';
import { type FormatContext, hangKey, jobIn } from './select.ts';

/** A larger file would keep the formatter busy when an edit needs it. */
const MOST_BYTES = 200_000;

/** The configs and kinds of file for which this process has seen a read. */
const seen = new Set<string>();

/** Formats a file as it stands, and writes nothing. That loads the formatter, and shows whether the file is in its style. */
async function warmUp(realFile: string, context: FormatContext): Promise<void> {
  const { place, session, settings } = context;
  const job = jobIn(realFile, context);
  if (!job?.builtIn?.hasLibrary() || wasTold(hangKey(job, context), context)) return;
  const { formatter, target, code } = job.builtIn;
  if (!(await projectScope(place)(formatter, target)) || ignoredAmong([realFile], place)(realFile)) return;
  const isJudged = settings.restyle || new Originals(place, session).of(realFile).wasFormatted !== undefined;
  const isLarge = (statOf(realFile)?.size ?? 0) > MOST_BYTES;
  const text = (!isJudged && !isLarge && readBytes(realFile)) || Buffer.alloc(0);
  if (isApproved(code(), place)) await job.format(text, settings.timeoutSeconds * 1000);
}

/** Starts a formatter that can be kept running, since an agent reads a file before it edits it. */
export function warmUpOnRead(call: ToolCall, context: FormatContext): undefined {
  if (!context.staysRunning) return;
  const files = call
    .effects()
    .flatMap((effect) => (effect.kind === 'read' && effect.to === 'shown' ? effect.path : []));
  const libraryFormatters = (file: string) => formattersOfKind(file).filter(({ library }) => library);
  const file = files.find((each) => libraryFormatters(each).length > 0 && statOf(each)?.isFile());
  if (!file) return;
  const realFile = realpathSync(file);
  const [configured] = configuredIn(foldersAbove(dirname(realFile), context.place), libraryFormatters(realFile));
  if (!configured) return;
  // The edit that needs the formatter meets any failure again, and reports it.
  const work = (): void => void warmUp(realFile, context).catch(() => {});
  const kind = configured.config + extname(realFile);
  // The first start takes longer than the model thinks, so it does not wait for a pause.
  if (seen.has(kind)) context.whenIdle(work);
  else setTimeout(work);
  seen.add(kind);
}
