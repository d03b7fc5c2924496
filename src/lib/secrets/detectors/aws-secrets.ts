import { type Hit, hitAt } from '../hit.ts';
import { isPlaceholder } from '../placeholders.ts';
import { looksRandom } from '../randomness.ts';

const REACH = 240;

/** An AWS secret key has no prefix. It is recognised by the key id beside it. */
export function findAwsSecrets(text: string, tokens: readonly Hit[]): Hit[] {
  const ids = tokens.filter(({ kind, grade }) => kind === 'aws-access-key-id' && grade === 'certain');
  return ids.flatMap(({ start, end }) => {
    const from = Math.max(0, start - REACH);
    const runs = [...text.slice(from, end + REACH).matchAll(/(?<!\\)[A-Za-z\d+/]+/g)];
    return runs
      .filter(({ 0: run }) => run.length === 40 && /[A-Z]/.test(run) && looksRandom(run) && !isPlaceholder(run))
      .map(({ 0: run, index }) => hitAt(from + index, run, 'aws-secret-key', 'certain'));
  });
}
