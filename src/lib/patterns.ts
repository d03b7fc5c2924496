import { orUndefined } from './values.ts';

/** A regular expression from somebody's text, or undefined where JavaScript cannot read it. */
export function regExpOf(source: string, flags = ''): RegExp | undefined {
  return orUndefined(() => new RegExp(source, flags));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The source of a regular expression for a shell pattern, in which `*` matches a slash too. */
export function wildcardSource(pattern: string): string {
  return pattern.replace(/\\(.)|\*+|\[[!^]?\]?[^[\]]{0,200}\]|./gs, (token, escaped?: string) => {
    if (token.startsWith('*')) return '.*';
    if (token === '?') return '.';
    if (token.length <= 2 || !token.startsWith('[')) return escapeRegExp(escaped ?? token);
    const literal = token.replaceAll('\\', '\\\\').replace(/\](?!$)/, '\\]');
    const set = literal.replace(/^\[!/, '[^');
    return regExpOf(set) ? set : escapeRegExp(token);
  });
}

/** Matches a whole text against a shell pattern. */
export function wildcard(pattern: string, flags = ''): RegExp {
  return new RegExp(`^${wildcardSource(pattern)}$`, `s${flags}`);
}
