import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { lazy, memoize } from '../memoize.ts';
import { matchesGlobs } from '../paths/globs.ts';
import type { Place } from '../paths/place.ts';
import { type Fields, unique } from '../values.ts';
import { isEnvFileName } from './env-file.ts';
import { type Finding, findingsOf } from './findings.ts';
import { fingerprintOf, type Hit, mergeHits } from './hit.ts';
import { findMarkers, withMarkers } from './markers.ts';
import { findByPosition } from './positions.ts';
import { findPrintedValues } from './printed-values.ts';
import { type DefaultTest, envValueFinder } from './project-env.ts';
import { findCredentials } from './scanner.ts';
import { filesNamedIn, findKeyLines, sourceText } from './sources.ts';
import { UserPatterns } from './user-patterns.ts';

export interface Redaction {
  text: string;
  findings: Finding[];
}

export type LikelyValue = Pick<Hit, 'value' | 'name' | 'kind'>;

/** What is known of where a text comes from. */
export interface Origin {
  /** The files that the text shows. */
  sources?(): string[];
  /** Secret files whose values may be in the text, besides the nearest env files. */
  secretFiles?(): string[];
  /** Without it, every secret value of those files is hidden. */
  isDefault?: DefaultTest;
  /** Picks, of the values that are merely likely, those to hide. Without it none is hidden. */
  likelyToHide?(likely: LikelyValue[]): string[];
}

export interface Secrets {
  /** Credentials in a text, less those that the user allows. `path` is the file that holds or would hold it. */
  scan(text: string, path?: string): Finding[];
  /** The same, and also those that an allow comment excuses. */
  scanAll(text: string, path?: string): Finding[];
  /** The same, and what only redaction looks for, such as a person's password. */
  scanStrictly(text: string, path?: string): Finding[];
  /** For the model: known kinds, and the values of secret files and of the environment, become markers. */
  redact(text: string, origin?: Origin): Redaction;
  /** The text with every secret replaced, the merely likely ones too, for all that Belay itself writes. Never throws. */
  mask(text: string): string;
  patterns: Pick<UserPatterns, 'problems' | 'overrun'>;
  /** What `env-guard.protectedPaths` and `env-guard.allowedPaths` say. Hooks ask `classify`, which reads this. */
  paths: { protectedGlobs: readonly string[]; isProtected(path: string): boolean; isAllowed(path: string): boolean };
}

interface Lists {
  patterns?: string[];
  allow?: (string | { fingerprint: string })[];
  allowPaths?: string[];
}

/** Replacing one key can reveal another that was joined to it. */
const MOST_PASSES = 8;

const isCertain = ({ grade }: Hit): boolean => grade === 'certain';

/** The one scanner, set up with the user's `secrets-scan` and `env-guard` settings. It serves one event. */
export function secretsFor(place: Place, settings: Fields, pathSettings: Fields = {}): Secrets {
  const { patterns: sources = [], allow: entries = [], allowPaths = [] } = settings as Lists;
  const allow = entries.map((entry) => (typeof entry === 'string' ? entry : entry.fingerprint));
  const patterns = new UserPatterns(sources);
  const isAllowedPath = (path: string): boolean => matchesGlobs(path, allowPaths, place);
  // Several hooks ask about the text of one Write.
  const credentialsIn = memoize(findCredentials);
  const findEnvValues = envValueFinder(place, isAllowedPath);
  const without = (fingerprints: readonly string[], hits: readonly Hit[]): readonly Hit[] =>
    fingerprints.length === 0 ? hits : hits.filter(({ value }) => !fingerprints.includes(fingerprintOf(value)));

  const printedValuesIn = (text: string): readonly Hit[] => without(allow, findPrintedValues(text));

  /** The user's patterns and `known` values come after the built-in formats, and before what is only likely. */
  function hitsIn(text: string, known: Hit[] = []): readonly Hit[] {
    const found = credentialsIn(text);
    const others = [...found.filter(isCertain), ...patterns.find(text), ...known];
    if (found.length + others.length === 0) return found;
    const all = mergeHits(mergeHits(findMarkers(text), others), found);
    return without(allow, all).filter(({ grade }) => grade !== 'harmless');
  }

  function scanAll(text: string, path?: string): Finding[] {
    const hits = hitsIn(text);
    if ((hits.length > 0 || patterns.overrun) && path && isAllowedPath(path)) return [];
    if (patterns.overrun) throw patterns.overrun;
    return findingsOf(text, hits);
  }

  function scanStrictly(text: string, path?: string): Finding[] {
    if (path && isAllowedPath(path)) return [];
    return findingsOf(text, mergeHits(hitsIn(text), printedValuesIn(text)));
  }

  function allowedIn(file: string): string[] {
    const text = sourceText(file);
    const findings = scanStrictly(text);
    const allowed = isAllowedPath(file) ? findings : findings.filter(({ excusedAs }) => excusedAs);
    return allowed.map(({ fingerprint }) => fingerprint);
  }

  function replaceAll(original: string, find: (text: string) => readonly Hit[]): Redaction {
    let redaction: Redaction = { text: original, findings: [] };
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      const { text, findings } = redaction;
      const hits = find(text);
      if (hits.length === 0) break;
      redaction = { text: withMarkers(text, hits), findings: [...findings, ...findingsOf(text, hits)] };
    }
    return redaction;
  }

  function redactPlain(original: string, { sources, secretFiles, isDefault, likelyToHide }: Origin): Redaction {
    const files = lazy(() => unique([...(sources?.() ?? []), ...filesNamedIn(original, place.cwd)]));
    const allowed = lazy(() => files().flatMap(allowedIn));
    const secret = secretFiles?.() ?? sources?.().filter((file) => isEnvFileName(basename(file))) ?? [];
    return replaceAll(original, (text) => {
      const known = [
        ...findEnvValues(text, secret, isDefault),
        ...findKeyLines(text, () => unique([...files(), ...secret])),
      ];
      const found = mergeHits(hitsIn(text, known), likelyToHide ? printedValuesIn(text) : []);
      const hits = likelyToHide ? found : found.filter(isCertain);
      if (hits.length === 0) return hits;
      const kept = without(allowed(), hits);
      const likely = kept.filter((hit) => !isCertain(hit));
      const hidden = new Set(likely.length > 0 ? likelyToHide?.(likely) : []);
      return kept.filter((hit) => isCertain(hit) || hidden.has(hit.value));
    });
  }

  /** Colour codes can split a secret, so a text that has one loses its colours. */
  function redact(original: string, origin: Origin = {}): Redaction {
    const plain = original.includes('\x1b') && redactPlain(stripVTControlCharacters(original), origin);
    return plain && plain.findings.length > 0 ? plain : redactPlain(original, origin);
  }

  /** A message that cannot be scanned is left out, so that the verdict that it explains still goes out. */
  function mask(original: string): string {
    try {
      return replaceAll(original, (text) => hitsIn(text, [...findEnvValues(text), ...findByPosition(text)])).text;
    } catch {
      return 'Belay withheld a text, because its secret scanner failed. The user can run its doctor command.';
    }
  }

  const scan: Secrets['scan'] = (text, path) => scanAll(text, path).filter(({ excusedAs }) => !excusedAs);
  const { protectedPaths = [], allowedPaths = [] } = pathSettings as Record<string, string[] | undefined>;
  const paths: Secrets['paths'] = {
    protectedGlobs: protectedPaths,
    isProtected: (path) => matchesGlobs(path, protectedPaths, place),
    isAllowed: (path) => matchesGlobs(path, allowedPaths, place),
  };
  return { scan, scanAll, scanStrictly, redact, mask, patterns, paths };
}
