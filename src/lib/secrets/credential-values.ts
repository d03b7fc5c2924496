import { basename } from 'node:path';
import { isSecretLiteral } from './detectors/named-values.ts';
import { isEnvFileName } from './env-file.ts';
import { type EnvValue, envValue, envValuesIn, isSecretName, type Variable, valuesOfVariables } from './env-values.ts';
import { isReference } from './placeholders.ts';

/** A setting in INI, TOML, YAML or JSON. An `.npmrc` has a registry's address in front of the name. */
const SETTING = /(?<![\w.-])([\w.-]{1,80})["']?[ \t]*[=:][ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|(?=([^\s"'/]\S*))[^\s:]*)/g;
const NETRC_PASSWORD = /\b(?:password|account)\s+(?:"([^"\n]+)"|(\S+))/g;
const PGPASS_LINE = /^(?:(?:[^:\\\n]|\\.)*:){4}(.+?)\r?$/gm;
/** A key or a token that has a line to itself, or a URL as git stores it. */
const BARE_LINE = /^[ \t]*([\w+/.-]{16,}={0,2}|\w+:\/\/\S+)\r?$/gm;

/** A file that is only named like a credential file may hold a form's words: "Password is required". */
const MESSAGE = /^(?=.*\b(?:passwords?|secret|token|key)\b)\p{L}+(?:,? [\p{L}\d'{}]+)+[.!?:]?$/iu;

/** The formats in which a value is a password by its position, so that even a weak one is known. */
function passwordsIn(name: string, text: string): string[] | undefined {
  if (/^[._]netrc$/i.test(name))
    return [...text.matchAll(NETRC_PASSWORD)].map(([, quoted, bare = '']) => quoted ?? bare);
  return /pgpass/i.test(name) ? [...text.matchAll(PGPASS_LINE)].map(([, password = '']) => password) : undefined;
}

function settingsIn(text: string): Variable[] {
  const settings = [...text.matchAll(SETTING)].map(
    ([, name = '', ...values]): Variable => [name, values.find(Boolean) ?? ''],
  );
  // The scanner finds a PEM key by itself, and a certificate's lines are no secret.
  const bare = text.includes('-----BEGIN')
    ? []
    : [...text.matchAll(BARE_LINE)].filter(([, line = '']) => line.includes('://') || isSecretLiteral(line));
  return [
    ...settings.filter(([name, value]) => isSecretName(name) && !MESSAGE.test(value)),
    ...bare.map(([, line = '']): Variable => ['credential', line]),
  ];
}

/** The values in a secret file: an env file, or one in which a tool keeps credentials. */
export function valuesInFile(path: string, text: string): EnvValue[] {
  if (isEnvFileName(basename(path))) return envValuesIn(text);
  const passwords = passwordsIn(basename(path), text)?.filter((password) => !isReference(password));
  if (!passwords) return valuesOfVariables(settingsIn(text));
  const isPgpass = /pgpass/i.test(basename(path));
  const lines = isPgpass ? (text.match(/^[^#\n].*:.*[^\r\n]/gm) ?? []) : [];
  return [
    ...valuesOfVariables(passwords.map((password) => ['password', password])),
    // A weak password has no name beside it there, so its line goes as a whole.
    ...lines.map((line) => envValue('password', line, () => (isHiddenAnyway(line) ? 'nowhere' : 'everywhere'))),
  ];
}

function isHiddenAnyway(line: string): boolean {
  const variables = (passwordsIn('pgpass', line) ?? []).map((password): Variable => ['password', password]);
  return valuesOfVariables(variables).some(({ matchScope }) => matchScope() === 'everywhere');
}
