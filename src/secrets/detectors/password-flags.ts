import { type Hit, hitAt, textBefore } from '../hit.ts';
import { isSecretLiteral } from './named-values.ts';

/** The programs for which a short flag gives a password. */
const TAKERS: Record<string, RegExp> = {
  '-p': /\b(?:mysql\w*|mariadb|mongo\w*|sshpass|login)\b/,
  '-P': /\b(?:sqlcmd|bcp|mosquitto_\w+)\b/,
  '-a': /\b(?:redis-cli|http)\b/,
  '-w': /\bldap\w+/,
  '-u': /\bcurl\b/,
  '--user': /\bcurl\b/,
};

const FLAG = / (-[pPawu]|--user) ?["']?(?:[\w.@-]{0,64}:)?([^\s"'`:\\]{12,256})/g;

/** Random literals that a command line passes as a password: `mysql -p…`, `curl -u user:…`. */
export function findPasswordFlags(text: string): Hit[] {
  return [...text.matchAll(FLAG)].flatMap(({ 0: whole, 1: flag = '', 2: value = '', index }) => {
    const command =
      textBefore(text, index, 300)
        .split(/(?<!\\)\n|[;|&]/)
        .at(-1) ?? '';
    const isPassword = TAKERS[flag]?.test(command) && isSecretLiteral(value);
    return isPassword ? hitAt(index + whole.length - value.length, value, 'named-secret', 'likely') : [];
  });
}
