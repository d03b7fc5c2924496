import { lazy } from '../memoize.ts';

// Shannon entropy cannot tell `utf8ToBase64Url` from a key of its length. What can is how much of a text reads as
// words, and how much of it follows from what came before.

/** Each letter, then those that often follow it: a third of all pairs, and 95% of the pairs in words of code. */
const FOLLOWERS =
  'abcdgilmnprstuvy baeilosu cacehiklortu daeiorsu eacdefgilmnpqrstvwxy faefiloru gaehinrsu haeiot iabcdefglmnoprstvz ' +
  'kei ladeilostuy mabeimopsuy nacdefgiknostuv oabcdfgiklmnoprstuvw paehiloprstu qu racdegikmnorstuvy sacehiopstuw ' +
  'tacehiorstuy uabcdeilmnprst vaeio waehio xpt yop ze';

/** Only the start of a long text is examined. */
const SAMPLE_LENGTH = 200;

const followers = lazy(() => new Map(FOLLOWERS.split(' ').map((entry) => [entry[0], entry.slice(1)])));

function lettersInWords(segment: string): number {
  let total = 0;
  let chain = 1;
  for (let at = 1; at < segment.length; at++) {
    const likely = followers().get(segment[at - 1]);
    chain = likely?.includes(segment.charAt(at)) ? chain + 1 : 1;
    if (chain >= 3) total += chain === 3 ? 3 : 1;
  }
  return total;
}

/** The share of a text's letters and digits that lie in something like a word. */
export function wordShare(text: string): number {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const segments = sample.match(/[A-Z]?[a-z]{2,}|[A-Z]{3,}(?![a-z])/g) ?? [];
  const inWords = segments.reduce((sum, segment) => sum + lettersInWords(segment.toLowerCase()), 0);
  return inWords / (sample.replace(/[^a-z\d]/gi, '').length || 1);
}

/** The share of a text's characters that repeat or form a sequence: `xxxx`, `abcd`, `a1b2c3`, `deadbeefdeadbeef`. */
export function patternShare(text: string): number {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const stepAt = (at: number, lag: number): number => sample.charCodeAt(at) - sample.charCodeAt(at - lag);
  const countsOn = (at: number, lag: number): boolean =>
    Math.abs(stepAt(at, lag)) <= 1 && stepAt(at, lag) === stepAt(at - lag, lag);
  const repeats = (at: number): boolean => at > 3 && sample.indexOf(sample.slice(at - 3, at + 1)) < at - 3;
  let foreseen = 0;
  for (let at = 2; at < sample.length; at++) {
    if (countsOn(at, 1) || countsOn(at, 2) || countsOn(at, 3) || repeats(at)) foreseen++;
  }
  return foreseen / sample.length;
}

/** Whether a letter follows a digit somewhere, or a capital stands where no word starts. Random text does this. */
function hasIrregularCase(text: string): boolean {
  return /\d[A-Za-z]|[A-Z][A-Z][a-z]|[a-z][A-Z][a-z]?[A-Z\d]/.test(text);
}

/** Letters of one case, as in an app password from Google. It takes this many to tell them from words. */
const LETTERS = /^(?:[a-z]{16}[a-z]*|[A-Z]{16}[A-Z]*|(?:[a-z]{4} ){3}[a-z]{4})$/;

/** A quick test of whether a text can hold a value that `looksRandom`. */
export function mayHoldRandom(text: string): boolean {
  return hasIrregularCase(text) || /[a-z]{16}|[A-Z]{16}|\d{24}|["'](?:[a-z]{4} ){3}/.test(text);
}

/** The share of neighbouring letters that are rare in words. It is two thirds in random letters. */
function rarePairShare(text: string, fewestPairs: number): number {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  const pairs = [...sample.matchAll(/([a-z])(?=([a-z]))/g)];
  const rare = pairs.filter(([, first, second = '']) => !followers().get(first)?.includes(second));
  return pairs.length < fewestPairs ? 0 : rare.length / pairs.length;
}

/** Whether a value's letters are far from any word. Abbreviations, which come in pieces, take more letters to rule out. */
export function isScrambled(value: string): boolean {
  // A capital in front marks a label, perhaps in another language.
  if (/^[A-Z][a-z]+\W*$|[^!-~]|pwd|jwt|qaz|wsx/.test(value) || patternShare(value) >= 0.35) return false;
  return /[a-z]{8}/.test(value) && rarePairShare(value, /^[a-z\d]+$/.test(value) ? 7 : 11) > 0.5;
}

/** As a licence key is written. */
function isInEqualGroups(value: string): boolean {
  const groups = value.split('-');
  return groups.length >= 4 && groups.every((group) => /^\w{4,7}$/.test(group) && group.length === groups[0]?.length);
}

/** Whether a machine, rather than a person, seems to have made a value. */
export function looksRandom(value: string): boolean {
  if (LETTERS.test(value)) return rarePairShare(value.replaceAll(' ', ''), 15) > 0.45 && patternShare(value) < 0.35;
  if (value.length < 10 || !hasIrregularCase(value) || /[^!-~]/.test(value)) return false;
  // Names such as `aes-256-gcm-v2` are neither words nor patterns, but they come in short pieces.
  if (!/(?!\d{8})[^-_./:,]{8}/.test(value) && !isInEqualGroups(value)) return false;
  // Letters of one case make more words by chance.
  const mostInWords = /[a-z]/.test(value) && /[A-Z]/.test(value) ? 0.48 : 0.6;
  return wordShare(value) < mostInWords && patternShare(value) < 0.35;
}
