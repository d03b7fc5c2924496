import { fingerprintOf } from './hit.ts';
import { patternShare, wordShare } from './randomness.ts';

/** Fingerprints of values that look random and are in everybody's documentation, less any prefix. */
const DOCUMENTED = [
  ...['7e498f91828a193c', '86007eb367696d32', '8c029ad8efa12979'], // GitHub
  ...['153a182586451358', '74e11884b07b1d51', 'c1c45784935eda01', '740ff49af25d70c2'], // Stripe
  ...['0011cc25eb432071', 'aa6547439583c3a2'], // Azurite, the Cosmos DB emulator
  ...['6c96130f130ab0d6', '00cf4c781dc37003', 'ca7459e2b26776de', '15cef4b629cc2d07'], // RFC 6749, RFC 6455
  '1771c2baae978eb4', // Supabase's local stack
  '8be5d113c0871ce1', // The sample secret for one-time passwords
  ...['60a09e4357868c1e', '095101cf732c298a', 'bb4978fbe7638de8', 'f02322197a196ceb', '5de22089c247b9b2'], // Hardhat's first accounts
  ...['1bbb9293c38acc5e', 'df452eef23e8cf2c'], // MinIO's public playground
  'f5e95c9954635b65', // reCAPTCHA's test secret
];

// Short words count only as people write them: in any mix of cases they would turn up in real keys.
const SHORT_WORD = /[Yy]our|YOUR|[Ff]ake|FAKE|[Mm]ock|MOCK|TODO|x{5}|X{5}/;
const LONG_WORD = /example|sample|dummy|placeholder|change.?(?:me|it|this)|replace|redacted|not.?(?:a.?)?real/i;
const COUNTING = /abc|def|ghi|jkl|mno|pqr|stu|vwx|xyz|012|123|345|456|678|789|qwe|rty|uio|asd|fgh|zxc|vbn/gi;

/** Whether a value says that it is not real, or is a pattern such as `xxxx` or `abcd1234`. */
export function isMadeUp(value: string): boolean {
  const isCounting = value.replace(COUNTING, '').length < value.length / 2;
  return isCounting || SHORT_WORD.test(value) || LONG_WORD.test(value) || patternShare(value) >= 0.45;
}

/** Whether the secret part of a key was made up, or copied from the documentation. */
export function isPlaceholder(secret: string): boolean {
  return isMadeUp(secret) || wordShare(secret) >= 0.8 || DOCUMENTED.includes(fingerprintOf(secret));
}

/** Whether a value is a variable, a template's slot or a mask, in any of the usual syntaxes. */
export function isReference(value: string): boolean {
  return (
    (/^(?:\$(?:\w+:)?[A-Za-z_.]+\d?|![A-Za-z_]+!)$/.test(value) && wordShare(value) >= 0.6) ||
    /^(?:<.*>|\[.*\]|\{.*\}|%\w+%|@\w+@|__\w+__|:\w+|%(?:\(\w+\))?[sv])$/.test(value) ||
    /^\$(?:env:)?(?:[A-Z_\d]+|[a-z_]+\d*(?:[A-Z][a-z]+\d*)*)$|\$[A-Z]+_[A-Z]/.test(value) ||
    /[$#%]\{\w[^{}]{0,80}\}|^[$#%]?\{|\{\{|\$\(\$?\w|<%|\*{3}|\.{3}|…|•|belay-redacted/.test(value)
  );
}

const STOCK_WORD =
  /pas+(?:w(?:or)?d|phrase)?|pwd?|secret|token|key|api|auth|basic|bearer|access|user(?:name)?|admin|root|guest|test(?:ing)?|dev(?:elopment)?|local|demo|default|foo|bar|baz|qwerty|letmein|hunter|troubador|sesame|open|super|very|strong|secure|some|here|my|the|db|postgres|mysql|mongo|redis|rabbit|minio|proxy|personal|github|gitlab|encoded|string|value/g;
const LEET: Record<string, string> = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', '@': 'a', $: 's' };

/** Whether a password is of the kind that documentation and local setups use: `s3cr3t`, `myPassword123`. */
export function isCommonPassword(password: string): boolean {
  const letters = password
    .slice(0, 200)
    .toLowerCase()
    .replace(/(?<=[a-z])[01345@$]{1,2}(?=[a-z])/g, (run) => run.replace(/./g, (sign) => LEET[sign] ?? sign))
    .replace(/[^a-z]/g, '');
  const rest = letters.replace(STOCK_WORD, '');
  return rest.length < letters.length && rest.length <= Math.min(4, letters.length * 0.4);
}

/** Whether a password, which a person may have chosen, seems to be somebody's real one. */
export function isRealPassword(password: string): boolean {
  if (password.length < 8 || isReference(password) || isCommonPassword(password) || isMadeUp(password)) return false;
  // A plain word or two, or a variable's name, describes a password rather than is one.
  const isLabel = /^[A-Z]+(?:_[A-Z\d]+)+$|^[a-z]+(?:[-_.][a-z]+){1,2}$|^[A-Za-z]{8,15}$/.test(password);
  return !isLabel || wordShare(password) < 0.45;
}
