import { type Hit, hitAt, matchAt, textAround } from '../hit.ts';
import { isPlaceholder, isRealPassword, isReference } from '../placeholders.ts';
import { looksRandom } from '../randomness.ts';

const LOCAL_HOST =
  /^(?:127\.[\d.]+|0\.0\.0\.0|\[::1?\]|\.|[\w()\\-]*|.*\.(?:localhost|localdomain|docker\.internal))$/i;
const SAMPLE_HOST =
  /(?:^|\.)(?:example|test|invalid)$|(?:^|\.)(?:example|(?:my|your|some)?(?:host|domain|server))\.\w+$/i;

/** A host with no dot is the machine itself or a Compose service. */
function gradeOf(password: string, host: string): Hit['grade'] {
  const isUnknown = /[$%{<]/.test(host);
  if ((!isUnknown && LOCAL_HOST.test(host)) || !isRealPassword(password)) return 'harmless';
  if (looksRandom(password)) return isPlaceholder(password) ? 'harmless' : 'certain';
  return isUnknown || SAMPLE_HOST.test(host) ? 'harmless' : 'certain';
}

const percentDecoded = (text: string): string =>
  text.replace(/%([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

const URL_WITH_PASSWORD = /:\/\/([^\s/:?#"'`<>]{0,128}):([^\s/"`\\]{1,256})@(\[[\da-f:]{2,45}\]|[\w.${%<-]{1,255})/g;
/** A token in the user's place. A Sentry DSN has 32 hex digits there, and is public. */
const URL_WITH_TOKEN = /:\/\/(?![\da-f]{32}@)([A-Za-z\d]{20,128})(?::x-oauth-basic|:)?@/g;

export function findUrlPasswords(text: string): Hit[] {
  if (!text.includes('://')) return [];
  const hits: Hit[] = [];
  for (const { 1: token = '', index } of text.matchAll(URL_WITH_TOKEN)) {
    if (looksRandom(token) && !isPlaceholder(token)) hits.push(hitAt(index + 3, token, 'named-secret', 'likely'));
  }
  for (const { 1: user = '', 2: password = '', 3: host = '', index } of text.matchAll(URL_WITH_PASSWORD)) {
    // A port and then a query, or a string that ends before the at sign.
    if (/^\d{1,5}[?#,;')]|'[,;)+.]/.test(password)) continue;
    const isSecret = password !== user && !isReference(password);
    const grade = isSecret ? gradeOf(percentDecoded(password), host) : 'harmless';
    hits.push(hitAt(index + user.length + 4, password, 'url-password', grade));
  }
  return hits;
}

/** Go's `user:password@tcp(host)` and Oracle's `thin:user/password@host`. */
const DRIVER_SOURCE =
  /@(?:tcp\((?<=:([^\s:"'`]{1,128})@tcp\()|(?<=:thin:\w{1,64}\/([^\s/"'`]{1,128})@)\/{0,2})([\w.${%<-]{1,255})/y;

export function findDriverPasswords(text: string): Hit[] {
  const hits: Hit[] = [];
  for (let at = text.indexOf('@'); at >= 0; at = text.indexOf('@', at + 1)) {
    const [, inGo, inOracle, host = ''] = matchAt(DRIVER_SOURCE, text, at) ?? [];
    const password = inGo ?? inOracle;
    if (password) hits.push(hitAt(at - password.length, password, 'connection-password', gradeOf(password, host)));
  }
  return hits;
}

const SERVER =
  /(?:\b(?:server|data source|host|hostname|address|addr) ?= ?(?:tcp:)?|jdbc:[\w:]{2,30}(?:@(?:\/\/)?|\/\/))([^\s;,:/?"']{1,255})/i;

/** Judges a `password=` field of a JDBC, ADO.NET, ODBC or libpq connection string. Undefined outside of one. */
export function connectionPasswordAt(text: string, start: number, written: string): Hit | undefined {
  const near = textAround(text, start, 300);
  const at = Math.min(start, 300);
  const line = near.slice(near.lastIndexOf('\n', at) + 1).split('\n', 1)[0] ?? '';
  const host = SERVER.exec(line)?.[1];
  return host ? hitAt(start, written, 'connection-password', gradeOf(written, host)) : undefined;
}
