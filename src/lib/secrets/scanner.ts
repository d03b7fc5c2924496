import { findSecretArguments } from './detectors/arguments.ts';
import { findAwsSecrets } from './detectors/aws-secrets.ts';
import { findByteLists } from './detectors/byte-lists.ts';
import { findDriverPasswords, findUrlPasswords } from './detectors/connections.ts';
import { findBasicPairs, findNamedValues } from './detectors/named-values.ts';
import { findPasswordFlags } from './detectors/password-flags.ts';
import { findPrivateKeys } from './detectors/private-keys.ts';
import { findTableValues } from './detectors/tables.ts';
import { findTokens } from './detectors/tokens.ts';
import { type Hit, mergeHits } from './hit.ts';
import { keywordsIn } from './keywords.ts';
import { bytesOf, longWordsIn } from './long-words.ts';

/** The credentials in a text, in order, in time linear in its length. Where detectors overlap, the earlier one wins. */
export function findCredentials(text: string): Hit[] {
  const bytes = bytesOf(text);
  const words = longWordsIn(text, bytes);
  const keywords = keywordsIn(text, bytes);
  const tokens = findTokens(text, words);
  const layers = [
    findPrivateKeys(text, words),
    tokens,
    findAwsSecrets(text, tokens),
    findUrlPasswords(text),
    findDriverPasswords(text),
    findBasicPairs(text),
    findNamedValues(text, keywords),
    findByteLists(text, keywords),
    findPasswordFlags(text),
    findSecretArguments(text, words),
    findTableValues(text, words, keywords),
  ];
  return layers.reduce<readonly Hit[]>(mergeHits, []).filter(({ grade }) => grade !== 'harmless');
}
