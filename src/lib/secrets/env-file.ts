import { parse } from 'dotenv';

const ENV_FILE = /^\.env[._-]|\.env$|^\.envrc(?:[._-]|$)|^\.dev\.vars(?:\.|$)/i;
const TEMPLATE = /(?:^|[._-])(?:example|sample|template|dist)(?=[._-]|$)/i;

/** Whether a file's name, without its folder, is that of an env file. A template such as `.env.example` is not. */
export function isEnvFileName(name: string): boolean {
  return ENV_FILE.test(name) && !TEMPLATE.test(name);
}

/** Whether one file, going by the names alone, is a template for another. Any env file may start from `.env.example`. */
export function isTemplateFor(template: string, name: string): boolean {
  if (!TEMPLATE.test(template)) return false;
  const rest = template.replace(TEMPLATE, '');
  return isEnvFileName(name) ? ENV_FILE.test(rest) || ENV_FILE.test(`.${rest}`) : rest === name;
}

/** An env file's variables. The default parser is a pattern that backtracks on blank lines. */
export function parseEnvFile(text: string): Map<string, string> {
  return new Map(Object.entries(parse(text, { fast: true })));
}

/** One line of an env file that gives a value to a name, or did so before it was commented out. */
export interface EnvLine {
  name: string;
  /** Without its quotes. Loaders disagree on a `#` that follows no space, so that stays in the value. */
  value: string;
  isActive: boolean;
  /** The comment at the end of the line. */
  comment: string;
}

export const linesOfEnvFile = (text: string): string[] => text.split(/\r\n?|\n/);

export function parseEnvLine(line: string): EnvLine | undefined {
  const [start, hash, name] = /^\s*(#[#\s]*)?(?:export\s+)?([\w.-]+)\s*=/.exec(line) ?? [];
  if (!start || !name) return undefined;
  const rest = line.slice(start.length).trimEnd();
  const [, , quoted, afterQuote = ''] = /^\s*(["'`])(.*?)\1(?:\s*(#.*))?$/.exec(rest) ?? [];
  if (quoted !== undefined) return { name, value: quoted, isActive: !hash, comment: afterQuote };
  const end = rest.search(/\s#|$/);
  return { name, value: rest.slice(0, end).trim(), isActive: !hash, comment: rest.slice(end).trim() };
}
