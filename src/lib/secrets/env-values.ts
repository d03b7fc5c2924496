import { lazy } from '../memoize.ts';
import { isSecretLiteral } from './detectors/named-values.ts';
import { parseEnvFile } from './env-file.ts';
import type { Hit } from './hit.ts';
import { classifyName, isPublicName } from './names.ts';
import { isCommonPassword, isMadeUp, isRealPassword, isReference } from './placeholders.ts';
import { isPublicValue } from './public-values.ts';
import { spellingFinder } from './spellings.ts';

/** Where a value counts as a secret. One that ordinary code could hold too counts only beside its variable's name. */
export type MatchScope = 'everywhere' | 'beside-name' | 'nowhere';

/** A variable's value, or a part of it. Judging takes time, so it waits until the value turns up in a text. */
export interface EnvValue {
  name: string;
  value: string;
  matchScope(): MatchScope;
  find(text: string): Hit[];
}

export type Variable = readonly [name: string, value: string];

export const SHORTEST_VALUE = 6;
const SECRET_NAME = /(?:pass\w*d|pass|phrase|pwd?|secret|token|key|key_base|credentials?)_?\d*$/i;
/** Whatever else a name says, as `SITE_PASSWORD` does, these endings make its value a secret that a person may choose. */
const PASSWORD_NAME = /(?:password|passwd|passphrase|mnemonic|(?:seed|recovery)_?(?:phrase|words))_?\d*$/i;
/** The name of a queue, a key in a cache or a Kubernetes Secret: `queue:jobs`, `api-tls-2024`. */
const RESOURCE_NAME = /^(?=.{0,24}$)[a-z]+\d{0,2}(?:[-_:./]+(?:[a-z]+\d{0,2}|\d{1,4}))+:?$/;
/** What an application signs or logs in with is the secret itself, however much it looks like a name. */
const USED_AS_IS = /(?:jwt|session|cookie|sign|crypt|client|webhook|auth|api|token).*secret|secret.?key|^secret$/i;
const THREE_WORDS = /^(?=.{16})[a-z]+(?:[-_.][a-z]+){2}$/;
/** Words that say what a password is for, as in `local-dev-password`. */
const DESCRIBES = /pass|secret|local|dev|test|admin|root|user|docker|postgres|sql|redis|mongo|db|app/;
const COMMIT_ID = /(?:^|[@+:-])[\da-f]{40}$/;
const PASSWORD_PART = /:\/\/[^\s/:@]{0,128}:([^\s/]{1,256})@|\b(?:password|pwd)=([^\s;&]+)/gi;

export function envValue(name: string, value: string, matchScope: () => MatchScope): EnvValue {
  const finder = lazy(() => spellingFinder(value, name));
  return { name, value, matchScope: lazy(matchScope), find: (text) => finder()(text) };
}

export function isSecretName(name: string): boolean {
  return PASSWORD_NAME.test(name) || classifyName(name) !== undefined;
}

function isMeantToBeSeen(name: string, value: string): boolean {
  if (isPublicName(name) && !PASSWORD_NAME.test(name)) return true;
  if (COMMIT_ID.test(value) && !isSecretName(name)) return true;
  // A person's password can have the shape of a file or a generated name.
  return isPublicValue(value) && (value.includes('/') || !/(?:pass\w*|secret)$/i.test(name));
}

/** Whether a secret's value is one that ordinary text would not hold. */
function isDistinctive(name: string, value: string, isPassword: boolean): boolean {
  if (isPassword && THREE_WORDS.test(value) && !DESCRIBES.test(value)) return true;
  const isChosen = isPassword || (USED_AS_IS.test(name) && !DESCRIBES.test(value));
  return isRealPassword(value) && /\D/.test(value) && (isChosen || !RESOURCE_NAME.test(value));
}

function matchScopeOf(name: string, value: string): MatchScope {
  if (isMeantToBeSeen(name, value) || isReference(value)) return 'nowhere';
  if (value.length >= 16 && isSecretLiteral(value)) return 'everywhere';
  const isPassword = PASSWORD_NAME.test(name) || classifyName(name) === 'password';
  if (!(PASSWORD_NAME.test(name) || (SECRET_NAME.test(name) && classifyName(name))) || isMadeUp(value))
    return 'nowhere';
  if (isDistinctive(name, value, isPassword)) return 'everywhere';
  const isCommonWord =
    /^(?:localhost|disabled|enabled)$/i.test(value) || (/^[a-z]{0,11}$/i.test(value) && isCommonPassword(value));
  return isCommonWord ? 'nowhere' : 'beside-name';
}

function valuesOf(name: string, whole: string): EnvValue[] {
  const parts = (values: string[], isSecret: (part: string) => boolean): EnvValue[] =>
    values.map((value) => envValue(name, value, () => (isSecret(value) ? 'everywhere' : 'nowhere')));

  // Of a URL, a connection string or a document, all but the secret parts are for the agent to see.
  if (/^[\w+:]+:\/\/|^[{[]|;\w[\w ]{0,30}=/.test(whole)) {
    const runs = whole.replace(/^\w+:\/\/[^/]*/, '').match(/[\w+-]{20}[\w+-]*/g) ?? [];
    return [
      ...parts(passwordsIn(whole), isRealPassword),
      ...parts(runs, (run) => !/public/i.test(name) && isSecretLiteral(run)),
    ];
  }
  if (!whole.includes('\n')) return [envValue(name, whole, () => matchScopeOf(name, whole))];
  const isCertificate = whole.includes('-----BEGIN') && !whole.includes('PRIVATE');
  const lines = whole.split('\n').map((line) => line.trim());
  return parts(
    lines,
    (line) => !isCertificate && !line.startsWith('-----') && matchScopeOf(name, line) === 'everywhere',
  );
}

function passwordsIn(connection: string): string[] {
  return [...connection.matchAll(PASSWORD_PART)].map(([, inUrl, inField = '']) => inUrl ?? inField);
}

/** The users, databases and hosts that variables name, by themselves or in a connection. */
function namesGivenBy(variables: readonly Variable[]): Set<string> {
  const namesOf = ([name, value]: Variable): string[] => {
    if (passwordsIn(value).length > 0)
      return value.replace(PASSWORD_PART, (part) => part.replace(/:[^:]*@$|=.*/, '@')).split(/[:/@?;=&]/);
    return /(?:user|name|db|database|host|schema|bucket|project)$/i.test(name) ? [value] : [];
  };
  return new Set(variables.flatMap(namesOf));
}

export function valuesOfVariables(variables: readonly Variable[]): EnvValue[] {
  const names = lazy(() => namesGivenBy(variables));
  const narrowed = ({ value, matchScope }: EnvValue): MatchScope =>
    matchScope() === 'everywhere' && names().has(value) && !isSecretLiteral(value) ? 'beside-name' : matchScope();
  return variables
    .flatMap(([name, value]) => valuesOf(name, value))
    .filter(({ value }) => value.length >= SHORTEST_VALUE)
    .map((found) => ({ ...found, matchScope: lazy(() => narrowed(found)) }));
}

/** What a search would show and an application would not load: a comment, an overridden line, what follows a `#`. */
const RAW_LINE = /^[# \t]{0,8}(?:export )?([\w.-]{1,80}) ?= ?["'`]?([^\s"'`]+)["'`]?(?=[ \t]#|[ \t]?\r?$)/gm;

export function envValuesIn(text: string): EnvValue[] {
  const variables = parseEnvFile(text);
  const raw = [...text.matchAll(RAW_LINE)].map(([, name = '', value = '']) => [name, value] as const);
  return valuesOfVariables([...variables, ...raw.filter(([name, value]) => variables.get(name) !== value)]);
}

/** A shell's environment is full of ids and paths, so there only a secret's name or a URL's password counts. */
export function environmentValues(env: NodeJS.ProcessEnv): EnvValue[] {
  const variables = Object.entries(env).map(([name, value = '']) => [name, value] as const);
  const isPath = (value: string): boolean => /^(?:\/[^+=]*$|[A-Za-z]:\\)/.test(value) && !isSecretLiteral(value);
  const counts = ({ name, value }: EnvValue): boolean =>
    (isSecretName(name) && !/^(?:OLD)?PWD$|_SOCK$|^GIT_CONFIG_KEY_/.test(name) && !isPath(value)) ||
    passwordsIn(env[name] ?? '').includes(value);
  const candidates = variables.filter(
    ([name, value]) =>
      /pass|pw|secret|token|key|cred|auth|_pat$|mnemonic|seed|user|db/i.test(name) || /@|;/.test(value),
  );
  return valuesOfVariables(candidates).map((found) => ({
    ...found,
    matchScope: lazy(() => (counts(found) ? found.matchScope() : 'nowhere')),
  }));
}
