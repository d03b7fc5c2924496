import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import type { ToolCall } from '../../core/call.ts';
import type { Context } from '../../core/context.ts';
import { composedBy } from '../../core/runtime/written.ts';
import { bytesIfReadable } from '../../core/state/originals.ts';
import { readRecord, sessionFolder, writeRecord } from '../../core/state/records.ts';
import { statOf } from '../../lib/files.ts';
import { digest } from '../../lib/text.ts';
import type { Job } from './job.ts';

/** The last time in a session that Belay changed a file: digests of the text before and after. */
interface Reformat {
  before: string;
  after: string;
  isReverted?: true;
}

const digestOf = (text: Buffer | undefined): string => digest(text?.toString() ?? '');
const recordOf = (realFile: string, { place, session }: Context): string =>
  join(sessionFolder(place, session), 'format.reformats', digest(realFile));

export function noteFormatted(realFile: string, before: Buffer, after: Buffer, context: Context): void {
  writeRecord(recordOf(realFile, context), { before: digestOf(before), after: digestOf(after) } satisfies Reformat);
}

/** Before an edit, which would hide that its file has been put back as it was. */
export function noteReverts(call: ToolCall, context: Context): undefined {
  for (const file of composedBy(call).filter((path) => statOf(path))) {
    const record = recordOf(realpathSync(file), context);
    const last = readRecord<Reformat>(record);
    if (last?.before === digestOf(last && bytesIfReadable(file))) writeRecord(record, { ...last, isReverted: true });
  }
}

/**
 * A job that hands back unchanged a file whose formatting has been reverted, and then calls `onLeft`. An edit that only
 * took back some of the formatting shows in that the formatter would write the same text as last time.
 */
export function keepingReverts(job: Job, realFile: string, context: Context, onLeft: () => void): Job {
  const record = recordOf(realFile, context);
  const format: Job['format'] = async (text, timeoutMs) => {
    const last = readRecord<Reformat>(record);
    if (!last?.isReverted) {
      const product = await job.format(text, timeoutMs);
      if (!Buffer.isBuffer(product) || product.equals(text) || digestOf(product) !== last?.after) return product;
      writeRecord(record, { ...last, isReverted: true });
    }
    onLeft();
    return text;
  };
  return { ...job, format };
}
