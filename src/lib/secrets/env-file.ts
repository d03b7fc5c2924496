import { parse } from 'dotenv';

const ENV_FILE = /^\.env[._-]|\.env$|^\.envrc(?:[._-]|$)|^\.dev\.vars(?:\.|$)/i;
const TEMPLATE = /(?:^|[._-])(?:example|sample|template|dist)(?:[._-]|$)/i;

/** Whether a file's name, without its folder, is that of an env file. A template such as `.env.example` is not. */
export function isEnvFileName(name: string): boolean {
  return ENV_FILE.test(name) && !TEMPLATE.test(name);
}

/** An env file's variables. The default parser is a pattern that backtracks on blank lines. */
export function parseEnvFile(text: string): Map<string, string> {
  return new Map(Object.entries(parse(text, { fast: true })));
}
