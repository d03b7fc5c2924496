import { type Hit, hitAt, textAround, textBefore } from '../hit.ts';
import type { Word } from '../long-words.ts';
import { isPlaceholder } from '../placeholders.ts';
import { patternShare, wordShare } from '../randomness.ts';

// A key's lines may be written in many ways: indented, quoted and joined, with `\n` spelled out, behind line numbers or a
// search's file names. So a body is any series of long base64 runs with short gaps between them.

const FRAME = /PRIVATE KEY(?: BLOCK)?[- ]-{3,4}|Private-Lines: \d/g;
/** How a key's first line starts, where its frame was left out: PKCS#1, PKCS#8, SEC 1, Ed25519 and OpenSSH. */
const BARE_START =
  /MII.{2,3}I(?:BAAK[BC]|BADANBgkqhkiG9w0BAQEFAAS)|MHcCAQEEI|MIGHAgEAMBMG|MC4CAQAwBQYDK2V|b3BlbnNzaC1rZXktdjE/;
const LINE = /(?<!\\)[A-Za-z\d+/]{40}(?:[A-Za-z\d+/]|\\\/){0,16000}={0,2}/g;
const LAST_LINE =
  /(?<![\\A-Za-z\d+/])(?:\\n)?((?:[A-Za-z\d+/]{4}){0,9}[A-Za-z\d+/]{2}[A-Za-z\d+/=]{2})(?=\\[rn]|["'`\r\n]| *-{5}END)/;
const ENDING = /-{4} ?END|Private-MAC/;
const MOST_BEFORE_BODY = 400;
const MOST_BETWEEN_LINES = 240;
const LONGEST_KEY = 20_000;

const endOf = ({ start, text }: Word): number => start + text.length;

function linesIn(text: string, from: number, to: number): Word[] {
  const runs = [...text.slice(from, to).matchAll(LINE)].filter(([run]) => wordShare(run) < 0.6);
  return runs.map(({ 0: run, index }) => ({ start: from + index, text: run }));
}

/** The lines that follow on from `edge`, forwards or backwards, up to the first wide gap. */
function adjoining(lines: Word[], edge: number): Word[] {
  const gapAt = (line: Word, place: number): number => {
    const other = lines[place - 1] ?? { start: edge, text: '' };
    return Math.max(line.start - endOf(other), other.start - endOf(line));
  };
  const wide = lines.findIndex((line, place) => gapAt(line, place) > (place ? MOST_BETWEEN_LINES : MOST_BEFORE_BODY));
  return wide < 0 ? lines : lines.slice(0, wide);
}

/** Documentation shows the start of a key and dots, tests fill a frame with one letter, and code names a frame. */
function isRealBody(lines: Word[], last: Word, rest: string): boolean {
  // OpenSSH's first two lines are nearly the same in every key.
  if (patternShare((lines[2] ?? last).text.slice(-64)) >= 0.6) return false;
  if (lines.length <= 2 && /^(?:\s|\\n){0,12}(?:\.\.\.|…)/.test(rest)) return false;
  const isDer = last.text.startsWith('M');
  return lines.length > 1 || (isDer ? last.text.length >= 64 : last.text.length >= 44 && ENDING.test(rest));
}

function keyOf(text: string, lines: Word[]): Hit[] {
  const last = lines.at(-1);
  if (!last) return [];
  const rest = text.slice(endOf(last), endOf(last) + MOST_BETWEEN_LINES);
  if (!isRealBody(lines, last, rest)) return [];
  const ending = rest.search(ENDING);
  const short = last.text.endsWith('=') || ending < 0 ? null : LAST_LINE.exec(rest.slice(0, ending + 8));
  const tail = short?.[1] && { start: endOf(last) + short.index + short[0].length - short[1].length, text: short[1] };
  const all = tail ? [...lines, tail] : lines;
  const value = all.map((line) => line.text.replaceAll('\\', '')).join('');
  return all.map((line) => ({ ...hitAt(line.start, line.text, 'private-key', 'certain'), value }));
}

/** Where the text that may belong to a key ends: at the next frame of any kind. */
function limitAfter(text: string, from: number): number {
  const rest = text.slice(from, from + LONGEST_KEY);
  const frame = rest.search(/-{4} ?(?:END|BEGIN)|PRIVATE KEY|Private-(?:MAC|Lines)/);
  return from + (frame < 0 ? rest.length : frame);
}

function framedKeys(text: string): Hit[] {
  const hits: Hit[] = [];
  let judgedUpTo = 0;
  for (const { 0: frame, index } of text.matchAll(FRAME)) {
    const end = index + frame.length;
    if (/END [A-Z\d ]*$/.test(textBefore(text, index, 24))) {
      // An END line with no BEGIN line: the output starts in the middle of a key.
      const from = Math.max(judgedUpTo, index - LONGEST_KEY);
      const lines = linesIn(text, from + text.slice(from, index - 24).lastIndexOf('-----') + 1, index).reverse();
      const key = keyOf(text, adjoining(lines, index).reverse());
      if (/^[A-Za-z\d+/]{64,76}$/.test(lines[1]?.text ?? lines[0]?.text ?? '')) hits.push(...key);
      judgedUpTo = end;
    } else {
      judgedUpTo = limitAfter(text, end + 1);
      hits.push(...keyOf(text, adjoining(linesIn(text, end, judgedUpTo), end)));
    }
  }
  return hits;
}

function bareKeys(text: string, words: readonly Word[]): Hit[] {
  const hits: Hit[] = [];
  let judgedUpTo = 0;
  for (const word of words) {
    const start = word.start + word.text.search(BARE_START);
    if (start < Math.max(word.start, judgedUpTo)) continue;
    const limit = limitAfter(text, start);
    const lines = adjoining(linesIn(text, start, limit), start);
    if (lines[0]?.start === start) hits.push(...keyOf(text, lines));
    judgedUpTo = limit;
  }
  return hits;
}

/** The private fields of a JSON Web Key. */
function webKeys(text: string, words: readonly Word[]): Hit[] {
  const isPrivateField = ({ start, text: value }: Word): boolean =>
    /\b(?:[dpqk]|d[pq]|qi)\\?["']? ?: ?\\?["']$/.test(textBefore(text, start, 12)) &&
    textAround(text, start, 3000).includes('kty') &&
    !isPlaceholder(value);
  return words.filter(isPrivateField).map(({ start, text: value }) => hitAt(start, value, 'private-key', 'certain'));
}

/** PEM, OpenSSH, PGP, PuTTY and JSON private keys that have a real body. Each line of one is a hit. */
export function findPrivateKeys(text: string, words: readonly Word[]): Hit[] {
  const lines = words.filter((word) => word.text.length >= 40 && /^[\w-]+$|[A-Za-z\d+/]{40}/.test(word.text));
  return lines.length === 0 ? [] : [...framedKeys(text), ...bareKeys(text, lines), ...webKeys(text, lines)];
}
