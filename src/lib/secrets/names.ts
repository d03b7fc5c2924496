import { lazy } from '../memoize.ts';

const words = (list: string): RegExp => new RegExp(`^(?:${list.replaceAll(' ', '|')})$`);

const vocabulary = lazy(() => ({
  password: words(
    '\\w*passw(?:or)?d passphrase passcode (?:db|ssh|smtp|require|store|key)?pass identified \\w{0,5}pwd pw psw(?:r?d)?',
  ),
  secret: words('\\w*secret credentials? creds authorization auth bearer pat mnemonic psk pepper priv'),
  token: words('\\w*token tok tkn'),
  key: words(
    '(?:\\w*(?:api|access|secret|private|signing|encryption)|app|priv|auth|master|license|account|admin|s)?key',
  ),
  /** Words that mark a token or a key as certainly a credential. */
  opener: words(
    'api app application consumer access auth admin bearer refresh secret private master license account signing encryption sub subscription',
  ),
  /** After a word such as `password`, these mean that the value describes the secret and is not the secret. */
  about: words(
    'ids? sid names? hash(?:es|ed)? sha\\d* md5 digest checksum fingerprint thumbprint address(?:es)? addr mint contract ' +
      'file(?:name)? path dir ur[il] arn ref chars? charset characters alphabet pattern regexp? prefix format type version ' +
      'salt iv label hint length program commit rev(?:ision)? uuid guid signature ciphertext blob [cm]?[jt]sx? py rb go rs php html css md json ya?ml txt png svg',
  ),
  /** Anywhere in the name, these make it public or harmless. */
  open: words(
    'public pub publishable anon hashed encrypted sealed [cx]srf\\w* authenticity antiforgery idempotency checksum',
  ),
  /** Kinds of token and key that grant no access. */
  plainToken: words(
    '(?:re|h)?captcha form reset invit(?:e|ation) confirm(?:ation)? unsubscribe page next prev previous continuation pagination cursor sync resume start starting change cancel(?:lation)? ' +
      'postman request client action grant term device push lock task upload verification eos bos pad from to in out base quote',
  ),
  plainKey: words(
    'cache primary foreign partition sort row range hash storage object s3 file routing dedupe? dedup\\w+ unique lookup ' +
      'index map item node entity project issue asset message translation i18n locale gpg pgp host ssh apt recv search ' +
      'restore query state store group record content data event lock next start last kms vapid socket websocket instrumentation',
  ),
}));

export function wordsOf(name: string): string[] {
  return (name.match(/[A-Z]?[a-z]+\d*|[A-Z]+\d*(?![a-z])/g) ?? []).map((word) => word.toLowerCase());
}

/** `site` makes only a key public, as a CAPTCHA's is, a hash's name only a password, and `pub sub` is a message queue. */
function isOpenAt(parts: string[], at: number): boolean {
  const [part = '', next] = [parts[at], parts[at + 1]];
  if (part === 'site') return next === 'key';
  if (/^(?:sha\d*|md5|bcrypt)$/.test(part)) return next === 'password';
  return vocabulary().open.test(part) && !(part === 'pub' && next === 'sub');
}

/**
 * What a variable's, field's or flag's name says of its value. `weak` is a key or token of no known
 * kind: names that identifiers have too.
 */
export function classifyName(name: string): 'password' | 'secret' | 'weak' | undefined {
  const known = vocabulary();
  const parts = wordsOf(name.replace(/(?<=api.?key|password)s$/i, '')).map((word) =>
    known.about.test(word) ? word : word.replace(/(?<=\w\w)\d+$/, ''),
  );
  const kinds = [known.password, known.secret, known.token, known.key];
  const place = parts.findLastIndex((word) => kinds.some((kind) => kind.test(word)));
  const [word, qualifier = ''] = [parts[place], parts[place - 1]];
  if (!word || parts.slice(place + 1).some((later) => known.about.test(later))) return undefined;
  // A name with a public prefix or purpose can still hold a secret.
  const isOpen = (part: string, at: number): boolean =>
    isOpenAt(parts, at) && !(word === 'secret' && /^(?:public|[cx]srf)$/.test(part));
  if (parts.some(isOpen)) return undefined;
  if (/^(?:auth|priv|pat|pass|pw|key|credentials?)$/.test(word) && parts.length > place + 2) return undefined;
  if (known.password.test(word)) return 'password';
  if (word === 'auth') return 'weak';
  if (!/^(?:token|tok|tkn|key)$/.test(word))
    return known.plainToken.test(word.replace(/token$/, '')) ? undefined : 'secret';
  if ((word === 'key' ? known.plainKey : known.plainToken).test(qualifier)) return undefined;
  return known.opener.test(qualifier) ? 'secret' : 'weak';
}

/** Whether a name says that its value is no secret, however random: `CLIENT_ID`, `NEXT_PUBLIC_MAPS_KEY`. */
export function isPublicName(name: string): boolean {
  const { about } = vocabulary();
  const parts = wordsOf(name);
  const last = parts.at(-1) ?? '';
  return (parts.some((_, at) => isOpenAt(parts, at)) && last !== 'secret') || (about.test(last) && last !== 'salt');
}
