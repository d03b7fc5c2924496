import { isSecretLiteral } from './detectors/named-values.ts';
import { parseEnvFile } from './env-file.ts';
import { isOpenName, meaningOf } from './names.ts';
import { isMadeUp, isRealPassword, isReference, isStockPassword } from './placeholders.ts';
import { isPublicValue } from './public-values.ts';

export interface EnvSecret {
  name: string;
  value: string;
  /** A value that ordinary code could hold too counts only as `NAME=value`. */
  onlyBesideName: boolean;
}

/** Also what a search would show and an application would not load: comments, overridden lines, a `#` in a value. */
function variablesIn(text: string): [name: string, value: string][] {
  const lines = text.matchAll(
    /^[# \t]{0,8}(?:export )?([\w.-]{1,80}) ?= ?["'`]?([^\s"'`]+)["'`]?(?=[ \t]#|[ \t]?\r?$)/gm,
  );
  return [...parseEnvFile(text), ...[...lines].map(([, name = '', value = '']): [string, string] => [name, value])];
}

/** Of a URL, a connection string or a document, the parts that are secret. The rest is for the agent to see. */
function secretParts(value: string): string[] {
  const passwords = value.matchAll(/:\/\/[^\s/:@]{0,128}:([^\s/]{1,256})@|\b(?:password|pwd)=([^\s;&]+)/gi);
  const pieces = value.replace(/^\w+:\/\/[^/]*/, '').match(/[\w+-]{20}[\w+-]*/g) ?? [];
  return [
    ...[...passwords].map(([, inUrl, field = '']) => inUrl ?? field).filter(isRealPassword),
    ...pieces.filter(isSecretLiteral),
  ];
}

function secretsOf(name: string, value: string): EnvSecret[] {
  const everywhere = (secret: string): EnvSecret => ({ name, value: secret, onlyBesideName: false });
  if (/^[\w+:]+:\/\/|^[{[]|;\w[\w ]*=/.test(value))
    return /public/i.test(name) ? [] : secretParts(value).map(everywhere);
  if (value.includes('\n')) {
    const isPublic = isOpenName(name) || (value.includes('-----BEGIN') && !value.includes('PRIVATE'));
    const lines = isPublic ? [] : value.split('\n').map((line) => line.trim());
    const isSecret = (line: string): boolean =>
      !line.startsWith('-----') && (meaningOf(name) ? isRealPassword : isSecretLiteral)(line);
    return lines.filter(isSecret).map(everywhere);
  }
  if (value.length < 6 || isOpenName(name) || isPublicValue(value) || isReference(value)) return [];
  if (value.length >= 16 && isSecretLiteral(value)) return [everywhere(value)];
  const isNamedSecret =
    /(?:pass\w*d|pass|phrase|pwd?|secret|token|key|key_base|credentials?)_?\d*$/i.test(name) && meaningOf(name);
  if (!isNamedSecret || isMadeUp(value) || /^(?:localhost|disabled|enabled|undefined)$/i.test(value)) return [];
  if (isRealPassword(value) && /\D/.test(value)) return [everywhere(value)];
  return isStockPassword(value) && /^[a-z]{0,11}$/i.test(value) ? [] : [{ name, value, onlyBesideName: true }];
}

/** The secret-looking values of an env file. */
export function envSecretsIn(text: string): EnvSecret[] {
  const variables = new Map(variablesIn(text).map(([name, value]) => [`${name}=${value}`, { name, value }]));
  return [...variables.values()].flatMap(({ name, value }) => secretsOf(name, value));
}
