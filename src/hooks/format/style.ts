import { basename, dirname } from 'node:path';
import type { Context } from '../../core/context.ts';
import { Originals } from '../../core/state/originals.ts';
import { bytesFromGit } from '../../lib/git/query.ts';
import { findProgram } from '../../lib/process/programs.ts';
import type { Job } from './job.ts';
import type { FormatFailure } from './product.ts';

function textAtHead(file: string, { place }: Context): Buffer | undefined {
  const cwd = dirname(file);
  if (!findProgram(['git'], cwd, place)) return undefined;
  return bytesFromGit({ cwd, env: place.env }, ['cat-file', 'blob', `HEAD:./${basename(file)}`]);
}

/** Whether a text is in the formatter's style. Undefined for one with a syntax error or a merge conflict. */
async function isInStyle(text: Buffer, job: Job, timeoutMs: number): Promise<boolean | FormatFailure | undefined> {
  if (text.length === 0) return true;
  const product = await job.format(text, timeoutMs);
  if (Buffer.isBuffer(product)) return product.length === 0 || product.equals(text);
  return product.status === 'failed' ? undefined : product;
}

/** Whether the file is new, or was in the formatter's style before the agent's first edit. */
async function judge(file: string, job: Job, timeoutMs: number, context: Context): Promise<boolean | FormatFailure> {
  const { bytes } = new Originals(context.place, context.session).of(file);
  const answer = bytes === undefined ? undefined : await isInStyle(Buffer.from(bytes, 'base64'), job, timeoutMs);
  if (answer !== undefined) return answer;
  const committed = textAtHead(file, context);
  if (!committed) return bytes === undefined;
  return (await isInStyle(committed, job, timeoutMs)) ?? false;
}

/**
 * A job that hands back unchanged a file that was never in the formatter's style, and calls `onLeft` when it finds that
 * out. The question is put only once the formatter wants a change, so most edits cost no second run.
 */
export function keepingStyle(job: Job, file: string, context: Context, onLeft: () => void): Job {
  const originals = new Originals(context.place, context.session);
  const format: Job['format'] = async (text, timeoutMs) => {
    const { wasFormatted } = originals.of(file);
    if (wasFormatted === false) return text;
    const product = await job.format(text, timeoutMs);
    if (wasFormatted || !Buffer.isBuffer(product) || product.length === 0 || product.equals(text)) return product;
    const answer = await judge(file, job, timeoutMs, context);
    if (typeof answer !== 'boolean') return answer;
    originals.settle(file, answer);
    if (!answer) onLeft();
    return answer ? product : text;
  };
  return { ...job, format };
}
