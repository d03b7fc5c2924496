import { decoded } from '../formats/encoded.ts';
import { type Hit, hitAt, textAround, textBefore } from '../hit.ts';
import { classifyName } from '../names.ts';
import { isCommonPassword, isPlaceholder, isRealPassword, isReference } from '../placeholders.ts';
import { isPublicValue, isUuid } from '../public-values.ts';
import { isScrambled, looksRandom, mayHoldRandom } from '../randomness.ts';
import { type Assignment, assignmentsIn } from './assignments.ts';
import { connectionPasswordAt } from './connections.ts';

/** Keys that have no prefix, and are known by their provider's name in the variable's. */
const UNPREFIXED = [
  { kind: 'aws-secret-key', name: /secret.?access.?key|aws.?secret/i, shape: /^[A-Za-z\d+/]{40}$/ },
  { kind: 'aws-session-token', name: /session.?token|security.?token/i, shape: /^[A-Za-z\d+/]{200}/ },
  { kind: 'mistral-key', name: /mistral/i, shape: /^[A-Za-z\d]{32}$/ },
  { kind: 'cohere-key', name: /cohere|^co_api/i, shape: /^[A-Za-z\d]{40}$/ },
  { kind: 'cloudflare-token', name: /cloudflare|^cf_api/i, shape: /^[\w-]{37,45}$/ },
  { kind: 'twilio-token', name: /twilio/i, shape: /^[A-Za-z\d]{32}$/ },
  { kind: 'datadog-key', name: /datadog|dd[_-]ap[ip]/i, shape: /^(?:[\da-f]{32}|[\da-f]{40})$/ },
];

const SHORTEST_TOKEN = 14;
/** Names that leave no doubt, so that less is asked of the value. */
const SURE_NAME = /passw|pwd|secret|mnemonic/i;

/** The plain text inside a base64 value, as a Kubernetes Secret or a Basic header holds it. */
function plainTextOf(value: string): string | undefined {
  const text = /^[A-Za-z\d+/]+={0,2}$/.test(value) ? decoded(value).trimEnd() : '';
  return /^[ -~]+$/.test(text) ? text : undefined;
}

/** Whether a literal could be a secret, whatever it is called. */
export function isSecretLiteral(value: string, isRandom = looksRandom(value)): boolean {
  if (!isRandom || isReference(value) || isPublicValue(value)) return false;
  const plain = plainTextOf(value);
  if (plain !== undefined && (/ .* /.test(plain) || !isRealPassword(plain.slice(plain.indexOf(':') + 1)))) return false;
  return !isCommonPassword(value) && !isPlaceholder(value);
}

/** Without quotes a value may be code, and after a mere space it may be prose. */
function isLiteral({ name, link, quoted, value }: Assignment): boolean {
  if (quoted) return true;
  const isMember = /^[!~+*&@-]*[A-Za-z_$][\w$]*[?!]?\.[A-Za-z_$]/.test(value) && !/(?:\d[A-Za-z]+){3}/.test(value);
  if (isMember || value.includes('&&') || link.includes('||')) return false;
  return (
    link.trim() !== '' || /^-|(?:_|^x-).*(?:key|token|secret|pass\w*)$|^(?:password|requirepass|bearer)$/i.test(name)
  );
}

/** Some values are random enough only for their name: a long number, or letters that could otherwise be an identifier. */
function isRandomFor({ name, link, quoted, value }: Assignment): boolean {
  if (looksRandom(value)) return true;
  if (/^\d{24,64}$/.test(value)) return /(?:secret|token|password|api.?key)$/i.test(name);
  const isText = quoted || !/[a-z]/.test(name) || (link.trim() !== '' && /^[a-z\d]+$/.test(value));
  return isText && SURE_NAME.test(name) && isScrambled(value);
}

function fitsName({ name, link, value }: Assignment): boolean {
  // The second of `auth=("user", "…")` is a password.
  const meaning = /auth$/i.test(name) && link.startsWith('=(') ? 'password' : classifyName(name);
  if (meaning === 'password') return !isUuid(value);
  if (meaning !== 'weak') return meaning === 'secret' && value.length >= (/secret$/i.test(name) ? 10 : SHORTEST_TOKEN);
  if (/token$/i.test(name)) return value.length >= SHORTEST_TOKEN;
  // A record's key is often its kind and its id: `order:UUID`.
  if (value.split(/[:/]/).some(isUuid) || value.length < 20) return false;
  // In a field called `key` or `auth`, hex is a cache key or a commit far more often than a credential.
  const isMixedCase = /^[A-Za-z\d+/]{24,88}={0,2}$/.test(value) && /[a-z]/.test(value) && /[A-Z]/.test(value);
  return isMixedCase || / :?= /.test(link) || !/(?:^|\.)-*(?:key|auth)$/i.test(name);
}

/** The less indented line that a YAML or JSON entry stands under. */
function headingOf(text: string, start: number): string {
  const lines = textBefore(text, start, 4000).split('\n');
  const depthOf = (line = ''): number => line.search(/\S/);
  const depth = depthOf(lines.at(-1));
  return lines.findLast((line) => depthOf(line) >= 0 && depthOf(line) < depth) ?? '';
}

const LOOPBACK_LINK =
  /\bhttps?:\/\/(?:(?:[\w.-]+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])[:/]\S*[?&#;][\w-]+=$/;

/** The token in a link to this machine, as a development server sends one to log in with. */
function isOneTimeToken(text: string, { name, start }: Assignment): boolean {
  return /^(?!access|api|refresh|private).*token$/i.test(name) && LOOPBACK_LINK.test(textBefore(text, start, 300));
}

/** A Sealed Secret's ciphertext, an entry in a list of checksums, a form's or a badge's token, and DocSearch's key for browsers. */
function isPublicByPlace(text: string, { name, start }: Assignment): boolean {
  const near = textAround(text, start, 200);
  const isDocSearch = /\bindexName\b/.test(near) && /\bappId\b/.test(near);
  const isFormField =
    /<input [^<>]*type=\W{0,2}hidden[^<>]*$/i.test(textBefore(text, start, 200)) && /token$/i.test(name);
  const isBadge = /https:\/\/\S*(?:badge|\.svg)\S*token=$/.test(textBefore(text, start, 200));
  return (
    isDocSearch ||
    isFormField ||
    isBadge ||
    /(?:encryptedData|checksums|hashes|digests)["']?:\W*$/i.test(headingOf(text, start))
  );
}

/** The phrases that development tools ship with repeat one word. */
function isRecoveryPhrase({ name, value }: Assignment): boolean {
  const words = value.split(' ');
  return /mnemonic(?:.?phrase)?$/i.test(name) && words.length % 3 === 0 && new Set(words).size >= 11;
}

/** Many APIs take their key as `?key=`, a name that says too little anywhere else. */
function isKeyOfApi(text: string, { name, value, start }: Assignment): boolean {
  return name === 'key' && value.length >= 20 && /https:\/\/\S*api\S*[?&]key=$/.test(textBefore(text, start, 200));
}

function hitOf(text: string, assignment: Assignment): Hit | undefined {
  const { name, link, quoted, scheme, value, start } = assignment;
  if (!quoted && /^ ?= ?$/.test(link) && /^(?:password|pwd)$/i.test(name)) {
    const hit = connectionPasswordAt(text, start, value);
    if (hit) return hit;
  }
  if (isRecoveryPhrase(assignment)) return hitAt(start, value, 'wallet-key', 'likely');
  if (!isRandomFor(assignment) || !isLiteral(assignment)) return undefined;
  if (!fitsName(assignment) && !isKeyOfApi(text, assignment)) return undefined;
  if (!isSecretLiteral(value, true) || isPublicByPlace(text, assignment) || isOneTimeToken(text, assignment))
    return undefined;
  if (scheme && /authorization$/i.test(name)) return hitAt(start, value, 'authorization-header', 'certain');
  const known = UNPREFIXED.find((format) => format.name.test(name) && format.shape.test(value));
  return { ...hitAt(start, value, known?.kind ?? 'named-secret', known ? 'certain' : 'likely'), name };
}

/** Random literals under a name such as `password`, `secret` or `api_key`. */
export function findNamedValues(text: string, keywords: readonly number[]): Hit[] {
  // The pattern for assignments takes longer to compile than an ordinary call takes to scan.
  if (!mayHoldRandom(text) && !SURE_NAME.test(text)) return [];
  const hits = Array.from(assignmentsIn(text, keywords), (assignment) => hitOf(text, assignment));
  return hits.filter((hit) => hit !== undefined);
}

/** A Basic header's pair shows what it is under any name, and its password is judged as one in a URL is. */
export function findBasicPairs(text: string): Hit[] {
  if (!text.includes('Basic ')) return [];
  return [...text.matchAll(/Basic ([A-Za-z\d+/]{12,512}={0,2})/g)]
    .filter(([, pair = '']) => isRealPassword(/^[^\s:]*:(\S+)$/.exec(plainTextOf(pair) ?? '')?.[1] ?? ''))
    .map(({ 1: pair = '', index }) => hitAt(index + 'Basic '.length, pair, 'authorization-header', 'certain'));
}
