import type { Arg, Content, Read } from '../../core/effect.ts';
import { textIfReadable } from '../../lib/files.ts';
import { memoize } from '../../lib/memoize.ts';
import { shellPath, tempVariable } from '../../lib/paths/paths.ts';
import { parseEnvFile } from '../../lib/secrets/env-file.ts';
import { classifyName } from '../../lib/secrets/names.ts';
import { carriedBy } from '../content.ts';
import { joinedArgs, literal, unknown } from '../values.ts';
import type { Variable } from '../variables.ts';
import type { Shell } from './analysis.ts';

const SECRET_ENDING = /(?:TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|APIKEY|_KEY|_KEY_BASE|_PASS|_PAT)$/i;

const isSecretName = (name: string): boolean => SECRET_ENDING.test(name) && classifyName(name) !== undefined;

const plain = (text: string | undefined): Variable | undefined =>
  text === undefined ? undefined : { values: [literal(text)] };

function positional(name: string, { scope }: Shell): Variable {
  const { positional: args } = scope;
  if (!args) return { values: [unknown(`$${name}`)] };
  if (name === '#') return { values: [args.every(({ known }) => known) ? literal(`${args.length}`) : unknown('$#')] };
  if (name === '*') return { values: [joinedArgs(args)] };
  return /\d/.test(name) ? { values: [args[Number(name) - 1] ?? literal('')] } : { values: args, isArray: true };
}

function credentialIn(name: string, { analysis, scope }: Shell): Content {
  const credential: Content = { kind: 'credential', command: `$${name}`, to: 'used' };
  analysis.emit(credential, scope);
  return credential;
}

function inherited(name: string, shell: Shell): Variable | undefined {
  const { analysis, scope } = shell;
  const { place } = analysis;
  if (name === 'HOME') return plain(scope.flow.elsewhere ? '/root' : shellPath(place.home));
  if (scope.flow.elsewhere || name === 'OLDPWD' || name === '_') return undefined;
  if (name === 'TMPDIR') return plain(shellPath(tempVariable(place)));
  const value = Object.hasOwn(place.env, name) ? place.env[name] : undefined;
  return value && isSecretName(name) ? { values: [unknown(`$${name}`, [credentialIn(name, shell)])] } : plain(value);
}

/** A variable's value. Undefined where neither the line nor Claude Code's environment sets it; a profile still may. */
export function lookUp(name: string, shell: Shell): Variable | undefined {
  const { scope } = shell;
  if (name === '0' || name === 'BASH_SOURCE') return plain(scope.name);
  if (/^(?:\d+|[@*#])$/.test(name)) return positional(name, shell);
  // A process id or a random number is in no name that exists already, so any stand-in will do.
  if (name === '$' || name === 'RANDOM') return { values: [{ ...literal(`$${name}`), predicted: true }] };
  if (/^(?:[?!-]|SECONDS)$/.test(name)) return { values: [unknown(`$${name}`)] };
  if (name === 'PWD') return plain(scope.cwd && shellPath(scope.cwd)) ?? { values: [unknown('$PWD')] };
  return scope.get(name) ?? inherited(name, shell);
}

const namesSetBy = memoize(({ path }: Read) => {
  const text = textIfReadable(path);
  return text === undefined ? undefined : new Set(parseEnvFile(text).keys());
});

/** Whether something that was loaded may have set a variable. An env file on disk says which it sets. */
function maySet(name: string, content: Content): boolean {
  return content.kind !== 'read' || isSecretName(name) || (namesSetBy(content)?.has(name) ?? true);
}

/** A variable that is not set may have come from an env file that was loaded, or from the user's profile. */
export function variableNamed(name: string, shell: Shell, typed = `$${name}`): Variable {
  const variable = lookUp(name, shell);
  if (variable) return variable;
  const loaded = shell.scope.loaded.filter((each) => maySet(name, each));
  // A script's lower-case names are its own, and start out empty.
  const isCredential = isSecretName(name) && !(shell.analysis.script && name === name.toLowerCase());
  return { values: [unknown(typed, loaded.length === 0 && isCredential ? [credentialIn(name, shell)] : loaded)] };
}

export function exportedBy({ scope }: Shell): Record<string, Arg> {
  return Object.fromEntries(scope.exported().flatMap((name) => scope.get(name)?.values.map((v) => [name, v]) ?? []));
}

export function secretsIn(name: string | undefined, shell: Shell): Content[] {
  if (name !== undefined) return carriedBy(variableNamed(name, shell).values);
  return carriedBy([{ carries: shell.scope.loaded }, ...Object.values(exportedBy(shell))]);
}

/** Forgets the values of the variables that arithmetic may change. */
export function forgetCounters(expression: string, { scope }: Shell): void {
  if (/\+\+|--|(?<![=!<>])=(?!=)/.test(expression)) scope.forget(expression.match(/[A-Za-z_]\w*/g) ?? []);
}
