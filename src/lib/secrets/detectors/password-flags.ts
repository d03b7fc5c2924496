import { type Hit, hitAt, matchAt, textBefore } from '../hit.ts';
import { isSecretLiteral } from './named-values.ts';

/** The programs for which a short flag gives a password. */
export const PASSWORD_FLAGS: Record<string, RegExp> = {
  '-p': /\b(?:mysql\w*|mariadb[\w-]*|mongo(?:sh|dump|restore|import|export)?|sshpass|login|7za?|unrar|useradd|twine|cqlsh|cypher-shell|supabase link|(?:unlock|create)-keychain)\b/,
  '-P': /\b(?:sqlcmd|bcp|mosquitto_\w+|(?:un)?zip|ipmitool)\b/,
  '-a': /\b(?:(?:redis|valkey)-cli|https?(?= ))\b/,
  '-w': /\b(?:ldap\w+|add-(?:generic|internet)-password)/,
  '-N': /\bssh-keygen\b/,
  '-u': /\bcurl\b/,
  '--user': /\bcurl\b/,
};

const FLAG = /(-[pPawNu]|--user) ?["']?(?:[\w.@-]{0,64}["']?:["']?)?((?:[a-z]{4} ){3}[a-z]{4}\b|[^\s"'`:\\]{8,256})/y;

const PIPED = /\b(?:echo|printf) (?:\S{1,8} )?["']?([^\s"'`\\]{12,256})["']? ?\|[^|;&\n]*$/;

/** Literals that a command line passes as a password: `mysql -p…`, `curl -u user:…`. By default, only random ones. */
export function findPasswordFlags(text: string, isSecret: (value: string) => boolean = isSecretLiteral): Hit[] {
  const hits: Hit[] = [];
  for (let at = text.indexOf('-'); at >= 0; at = text.indexOf('-', at + 1)) {
    const match = text[at - 1] === ' ' && matchAt(FLAG, text, at);
    if (!match) continue;
    const [whole, flag = '', value = ''] = match;
    const commands = textBefore(text, at, 300).split(/(?<!\\)\n|[;|&]/);
    if (PASSWORD_FLAGS[flag]?.test(commands.at(-1) ?? '') && isSecret(value)) {
      hits.push(hitAt(at + whole.length - value.length, value, 'named-secret', 'likely'));
    }
  }
  for (let at = text.indexOf('--password-stdin'); at >= 0; at = text.indexOf('--password-stdin', at + 1)) {
    const before = textBefore(text, at, 400);
    const value = PIPED.exec(before)?.[1];
    if (value && isSecret(value))
      hits.push(hitAt(at - before.length + before.lastIndexOf(value), value, 'named-secret', 'likely'));
  }
  return hits.sort((one, other) => one.start - other.start);
}
