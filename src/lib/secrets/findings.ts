import { digest } from '../text.ts';
import { fingerprintOf, type Hit } from './hit.ts';

/** A secret, described without its value. */
export interface Finding {
  kind: string;
  line: number;
  /** A known format. Otherwise it was found only by its name and its randomness. */
  certain: boolean;
  fingerprint: string;
  /** Set where the line has an allow comment. It stays the same when only the value is changed. */
  excusedAs?: string;
}

/** With a slash in front, `belay:allow` is the user's command, as Belay's own messages quote it. */
export function hasAllowComment(text: string): boolean {
  return /(?<!\/)belay:allow|gitleaks:allow|pragma: ?allowlist secret/.test(text);
}

/** `hits` are in order. The lines of one private key make one finding. */
export function findingsOf(text: string, hits: readonly Hit[]): Finding[] {
  const findings: Finding[] = [];
  const line = { number: 0, start: 0, end: -1 };
  let isExcused = false;
  for (const [place, { kind, start, value, grade }] of hits.entries()) {
    if (kind === 'private-key' && value === hits[place - 1]?.value) continue;
    const isNewLine = start > line.end;
    while (start > line.end) {
      const end = text.indexOf('\n', line.end + 1);
      Object.assign(line, { number: line.number + 1, start: line.end + 1, end: end < 0 ? text.length : end });
    }
    if (isNewLine) isExcused = hasAllowComment(text.slice(line.start, line.end));
    const excusedAs = isExcused ? digest(text.slice(Math.max(line.start, start - 80), start).trim()) : undefined;
    const certain = grade === 'certain';
    findings.push({ kind, line: line.number, certain, fingerprint: fingerprintOf(value), excusedAs });
  }
  return findings;
}

/**
 * What a file gains. An allow comment counts only where it excused a finding before, so one that is written together
 * with a key, ahead of it or after it excuses nothing.
 */
export function newFindings(before: readonly Finding[], after: readonly Finding[]): Finding[] {
  const held = new Set(before.map(({ fingerprint }) => fingerprint));
  const excused = new Set(before.flatMap(({ excusedAs, fingerprint }) => (excusedAs ? [excusedAs, fingerprint] : [])));
  return after.filter(({ excusedAs, fingerprint }) =>
    excusedAs ? !excused.has(excusedAs) && !excused.has(fingerprint) : !held.has(fingerprint),
  );
}
