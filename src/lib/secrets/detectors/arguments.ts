import { memoize } from '../../memoize.ts';
import { type Hit, hitAt, matchAt, textBefore } from '../hit.ts';
import type { Word } from '../long-words.ts';
import { isSecretLiteral } from './named-values.ts';

/** Calls that take a secret, by the text in front of the literal and the literal's shape. */
const CALLS = [
  {
    kind: 'wallet-key',
    before:
      /(?:(?:wallet|signer|signingkey|(?:priv(?:ate)?|secret)_?key\w{0,20}(?:(?:\.|::)\w{1,20})?|from_?key|hexToECDSA|wallet\.add|credentials\.create)\(|\baccounts: ?\[|(?:deployer|wallet|signer|owner|admin|eth)_?pk\W? ?[=:])\s*$/i,
    shape: /^(?:0x)?[\da-f]{64}$/i,
  },
  {
    kind: 'named-secret',
    before:
      /(?:\b(?:jwt|jsonwebtoken)(?:\.|::)(?:sign|verify|encode|decode)|createHmac|hash_hmac|\.login|(?:Basic|Digest)_?Auth\w*|(?:Network|Password|Secret|AWS|Static)Credentials?|getConnection|mysqli?_connect|new (?:PDO|mysqli))\((?:[^();]|\([^()]*\))+,\s*$/i,
    shape: /^.{16}/,
  },
  {
    kind: 'named-secret',
    before:
      /(?:\bhmac\.new|\bHMAC\d{3}|cookieParser|\bFernet|SignedString|SecretKeySpec|\b[HT]OTP(?:\.new)?|NewCipher|\bAES\.new|SecurityKey)\((?:\[\]byte\(|[\w.]+GetBytes\()?\s*$|-SecureString $/,
    shape: /^.{16}/,
  },
  // A client's id has no prefix, and most providers' keys have one.
  {
    kind: 'named-secret',
    before: /(?:Client|Api|API|SDK)(?:\.new)?\(\s*$/,
    shape: /^(?!client|app|proj|org|pk)[a-z][a-z\d]{1,11}[-_.](?:[a-z\d]{1,8}[-_.])?[A-Za-z\d]{28}/,
  },
];

/** Matched from its end, a pattern fails at once where a search would try every start. */
const backwards = memoize(({ source, flags }: RegExp) => new RegExp(`(?<=${source})`, `${flags}y`));

const ARGUMENT = /(?<=(?:[(,[=:]|-SecureString)\s{0,40}(b?["'`]))[^\s"'`\\]{16,512}(?=["'`])/y;

/** Random literals that have no name, and are given to a function that takes a secret: `jwt.sign(claims, '…')`. */
export function findSecretArguments(text: string, words: readonly Word[]): Hit[] {
  const hits: Hit[] = [];
  for (const { start } of words) {
    const [value, quote = ''] = matchAt(ARGUMENT, text, start) ?? [];
    if (!value) continue;
    const lead = textBefore(text, start - quote.length, 200);
    const call = CALLS.find(({ before, shape }) => shape.test(value) && matchAt(backwards(before), lead, lead.length));
    if (call && isSecretLiteral(value)) hits.push(hitAt(start, value, call.kind, 'likely'));
  }
  return hits;
}
