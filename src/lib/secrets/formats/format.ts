/** A credential that is recognised by a fixed prefix or marker. */
export interface Format {
  kind: string;
  /** Literal texts, separated by spaces. */
  prefixes: string;
  /** A pattern for what follows the prefix. Only its last part may be unbounded, which keeps the scan linear. */
  body: string;
  /** A bounded pattern for what comes first, where the "prefix" is a marker in the middle. */
  lead?: string;
  /** Where the shape alone is too common: what must stand near it. */
  needs?: RegExp;
  /** Recognises the public keys and samples that have the same shape. */
  isHarmless?(token: string, near: string): boolean;
}

/** `least` characters, then the rest of the run or up to `most`. V8 needs stack for `{n,}` and none for `*`. */
function runOf(alphabet: string, least: number, most?: number): string {
  return most ? `[${alphabet}]{${least},${most}}` : `[${alphabet}]{${least}}[${alphabet}]*`;
}

export const alnum = (least: number, most?: number): string => runOf('A-Za-z\\d', least, most);
export const lower = (least: number, most?: number): string => runOf('a-z\\d', least, most);
export const upper = (least: number, most?: number): string => runOf('A-Z\\d', least, most);
export const digits = (least: number, most?: number): string => runOf('\\d', least, most);
export const hex = (least: number, most?: number): string => runOf('a-fA-F\\d', least, most);
export const base64 = (least: number): string => `${runOf('A-Za-z\\d+/', least)}={0,2}`;
export const base64url = (least: number, most?: number): string => runOf('\\w-', least, most);
export const uuid = `${hex(8, 8)}(?:-${hex(4, 4)}){3}-${hex(12, 12)}`;
