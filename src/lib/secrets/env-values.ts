import { lazy } from '../memoize.ts';
import { isSecretLiteral } from './detectors/named-values.ts';
import { parseEnvFile } from './env-file.ts';
import { classifyName, isPublicName } from './names.ts';
import { isCommonPassword, isMadeUp, isRealPassword, isReference } from './placeholders.ts';
import { isPublicValue } from './public-values.ts';

/** Where a value counts as a secret. One that ordinary code could hold too counts only as `NAME=value`. */
type Reach = 'everywhere' | 'beside-name' | 'nowhere';

/** A variable's value, or a part of it. Judging takes time, so it waits until the value turns up in a text. */
export interface EnvValue {
  name: string;
  value: string;
  reach(): Reach;
}

export const SHORTEST_VALUE = 6;
const SECRET_NAME = /(?:pass\w*d|pass|phrase|pwd?|secret|token|key|key_base|credentials?)_?\d*$/i;

function reachOf(name: string, value: string): Reach {
  // A person's password can have the shape of a file or a generated name.
  const isPublic = isPublicValue(value) && (value.includes('/') || !/(?:pass\w*|secret)$/i.test(name));
  if (isPublicName(name) || isPublic || isReference(value)) return 'nowhere';
  if (value.length >= 16 && isSecretLiteral(value)) return 'everywhere';
  if (!SECRET_NAME.test(name) || !classifyName(name) || isMadeUp(value)) return 'nowhere';
  if (isRealPassword(value) && /\D/.test(value)) return 'everywhere';
  const isCommonWord =
    /^(?:localhost|disabled|enabled)$/i.test(value) || (/^[a-z]{0,11}$/i.test(value) && isCommonPassword(value));
  return isCommonWord ? 'nowhere' : 'beside-name';
}

function valuesOf(name: string, whole: string): EnvValue[] {
  const parts = (values: string[], isSecret: (part: string) => boolean): EnvValue[] =>
    values.map((value) => ({ name, value, reach: lazy(() => (isSecret(value) ? 'everywhere' : 'nowhere')) }));

  // Of a URL, a connection string or a document, all but the secret parts are for the agent to see.
  if (/^[\w+:]+:\/\/|^[{[]|;\w[\w ]{0,30}=/.test(whole)) {
    const found = [...whole.matchAll(/:\/\/[^\s/:@]{0,128}:([^\s/]{1,256})@|\b(?:password|pwd)=([^\s;&]+)/gi)];
    const passwords = found.map(([, inUrl, inField = '']) => inUrl ?? inField);
    const runs = whole.replace(/^\w+:\/\/[^/]*/, '').match(/[\w+-]{20}[\w+-]*/g) ?? [];
    return [
      ...parts(passwords, isRealPassword),
      ...parts(runs, (run) => !/public/i.test(name) && isSecretLiteral(run)),
    ];
  }
  if (!whole.includes('\n')) return [{ name, value: whole, reach: lazy(() => reachOf(name, whole)) }];
  const isCertificate = whole.includes('-----BEGIN') && !whole.includes('PRIVATE');
  const lines = whole.split('\n').map((line) => line.trim());
  return parts(lines, (line) => !isCertificate && !line.startsWith('-----') && reachOf(name, line) === 'everywhere');
}

/** What a search would show and an application would not load: a comment, an overridden line, what follows a `#`. */
const RAW_LINE = /^[# \t]{0,8}(?:export )?([\w.-]{1,80}) ?= ?["'`]?([^\s"'`]+)["'`]?(?=[ \t]#|[ \t]?\r?$)/gm;

export function envValuesIn(text: string): EnvValue[] {
  const variables = parseEnvFile(text);
  const raw = [...text.matchAll(RAW_LINE)].map(([, name = '', value = '']) => [name, value] as const);
  return [...variables, ...raw.filter(([name, value]) => variables.get(name) !== value)]
    .flatMap(([name, value]) => valuesOf(name, value))
    .filter(({ value }) => value.length >= SHORTEST_VALUE);
}
