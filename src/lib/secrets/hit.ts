import { digest } from '../text.ts';

/** A stretch of text that a detector has judged. Hits hold values, so they stay inside this folder. */
export interface Hit {
  kind: string;
  start: number;
  end: number;
  /** The secret. The lines of a private key are hits of their own, with one value. */
  value: string;
  /** The name that it stands under, where that is how it was found. */
  name?: string;
  /** `harmless` claims a placeholder or a public key, so that no later detector reports it. */
  grade: 'certain' | 'likely' | 'harmless';
}

export function hitAt(start: number, value: string, kind: string, grade: Hit['grade']): Hit {
  return { kind, start, end: start + value.length, value, grade };
}

/** Each place where a text spells out a secret that is known already, or a part of it. */
export function occurrencesOf(spelling: string, text: string, kind: string, value: string): Hit[] {
  const hits: Hit[] = [];
  for (let at = text.indexOf(spelling); at >= 0; at = text.indexOf(spelling, at + spelling.length)) {
    hits.push({ ...hitAt(at, spelling, kind, 'certain'), value });
  }
  return hits;
}

/** Names a value without showing it. */
export function fingerprintOf(value: string): string {
  return digest(value).slice(0, 16);
}

/** Runs a sticky or global pattern from one place. */
export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

export function textBefore(text: string, index: number, width: number): string {
  return text.slice(Math.max(0, index - width), index);
}

export function textAround(text: string, index: number, width: number): string {
  return text.slice(Math.max(0, index - width), index + width);
}

/** Joins two lists of hits into one that is in order and has no overlaps. `firm` is such a list, and wins. */
export function mergeHits(firm: readonly Hit[], others: readonly Hit[]): readonly Hit[] {
  if (others.length === 0) return firm;
  const kept: Hit[] = [];
  let next = 0;
  for (const hit of others.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    while ((firm[next]?.end ?? Infinity) <= hit.start) next++;
    if (hit.start >= (kept.at(-1)?.end ?? 0) && hit.end <= (firm[next]?.start ?? Infinity)) kept.push(hit);
  }
  return [...firm, ...kept].sort((a, b) => a.start - b.start);
}
