import { createHash } from 'node:crypto';

const small = 'abcdefghijklmnopqrstuvwxyz';
const capitals = small.toUpperCase();
const digits = '0123456789';
const alnum = small + capitals + digits;
const alphabets = {
  alnum,
  digits,
  alpha: small + capitals,
  lower: small + digits,
  upper: capitals + digits,
  hex: `${digits}abcdef`,
  base32: `${capitals}234567`,
  base64: `${alnum}+/`,
  base64url: `${alnum}-_`,
};

/** Random-looking characters that are the same for the same seed. */
export function randomRun(alphabet, length, seed = '') {
  const letters = alphabets[alphabet];
  const bytes = createHash('shake256', { outputLength: length }).update(seed).digest();
  return [...bytes].map((byte) => letters[byte % letters.length]).join('');
}

/** Fills `{{alnum:36}}`, `{{home}}` and the empty `{{}}` in every string, so that no file holds a key. */
export function fill(value, paths = {}) {
  const fillText = (text) =>
    text.replace(/\{\{(?:(\w+):(\d+)|(home|project|plugin|))\}\}/g, (whole, alphabet, length, path, offset) => {
      if (!alphabet) return paths[path] ?? '';
      return alphabet in alphabets ? randomRun(alphabet, Number(length), `${offset}:${text}`) : whole;
    });
  return JSON.parse(JSON.stringify(value), (_, item) => (typeof item === 'string' ? fillText(item) : item));
}

export const githubToken = (seed = '') => fill(`gh{{}}p_${randomRun('alnum', 36, seed)}`);
