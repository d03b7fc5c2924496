import { lazy } from '../../memoize.ts';
import type { Format } from '../formats/format.ts';
import { allFormats } from '../formats/index.ts';
import { type Hit, hitAt, matchAt, textAround, textBefore } from '../hit.ts';
import type { Word } from '../long-words.ts';
import { isPlaceholder } from '../placeholders.ts';
import { looksRandom } from '../randomness.ts';

/** A format's patterns are compiled when one of its prefixes is first met. */
interface Rule extends Format {
  ahead(): RegExp;
  behind(): RegExp;
}

const rulesByPrefix = lazy(() => {
  const rules = new Map<string, Rule[]>();
  for (const format of allFormats()) {
    const ahead = lazy(() => new RegExp(`(?:${format.body})(?![A-Za-z\\d])`, 'y'));
    const rule = { ...format, ahead, behind: lazy(() => new RegExp(`(?<=(${format.lead}))`, 'y')) };
    for (const prefix of format.prefixes.split(' ')) rules.set(prefix, [...(rules.get(prefix) ?? []), rule]);
  }
  return rules;
});

const anyPrefix = lazy(() => {
  // Backwards, so that a prefix comes before the shorter ones that it starts with.
  const prefixes = [...rulesByPrefix().keys()].sort().reverse();
  return new RegExp(prefixes.join('|').replace(/[.+]/g, '\\$&'), 'g');
});

/** Whether a token could start here, rather than in the middle of a name or of encoded data. */
function isBoundary(text: string, index: number, prefix: string): boolean {
  const before = textBefore(text, index, 32);
  // An escape such as `\n`, `%3D` or a terminal's colour ends in a letter too, and so does a flag such as `-p`.
  if (/[a-z\d]$/i.test(before)) return /(?:\\[nrt]|\\u\w{4}|%[\dA-F]{2}|\[[\d;]*[mK]| -[a-z])$/.test(before);
  const couldBeChance = !/^.{3,}[-_.]/.test(prefix);
  return !(couldBeChance && /^[\w+/-]{32}$/.test(before) && /[a-z][A-Z]/.test(before) && looksRandom(before));
}

/** What a tutorial has people try: a real prefix, a word such as `test`, and a long run of digits. */
function tutorialTail(text: string, index: number): string | undefined {
  const pattern = /(?:[a-z]{3}\d\d-)?(?:(?:test|real|live|secret|key)[-_]?){1,3}(\d{10,80})[a-z\d]{0,80}/iy;
  const [tail, number = ''] = matchAt(pattern, text, index) ?? [];
  return new Set(number).size > 2 ? tail : undefined;
}

function tokenAt(rule: Rule, text: string, prefix: string, prefixAt: number): Hit | undefined {
  const bodyAt = prefixAt + prefix.length;
  // A prefix that ends in `=` or starts with `/` is the token's surroundings.
  const isLabel = /^\/|=$/.test(prefix);
  const lead = rule.lead ? matchAt(rule.behind(), text, prefixAt)?.[1] : '';
  if (lead === undefined) return undefined;
  const start = prefixAt - lead.length;
  if (!isLabel && !isBoundary(text, start, prefix)) return undefined;
  const tutorial = !rule.lead && !rule.needs && /[-_]$|^A/.test(prefix) ? tutorialTail(text, bodyAt) : undefined;
  const body = tutorial ?? matchAt(rule.ahead(), text, bodyAt)?.[0];
  if (body === undefined || (rule.needs && !rule.needs.test(textAround(text, start, 300)))) return undefined;

  const token = isLabel ? body : text.slice(start, bodyAt + body.length);
  const isHarmless =
    !tutorial && (isPlaceholder(lead + body) || rule.isHarmless?.(token, textAround(text, start, 500)));
  return hitAt(isLabel ? bodyAt : start, token, rule.kind, isHarmless ? 'harmless' : 'certain');
}

/** Keys and tokens that are recognised by a prefix or marker. */
export function findTokens(text: string, words: readonly Word[]): Hit[] {
  const hits: Hit[] = [];
  for (const { start, text: word } of words) {
    for (let found = matchAt(anyPrefix(), word, 0); found; ) {
      const [prefix] = found;
      let hit: Hit | undefined;
      for (const rule of rulesByPrefix().get(prefix) ?? []) hit ??= tokenAt(rule, text, prefix, start + found.index);
      if (hit) hits.push(hit);
      found = matchAt(anyPrefix(), word, hit ? hit.end - start : found.index + 1);
    }
  }
  return hits;
}
